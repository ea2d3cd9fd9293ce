// The editor's part for gaps: brackets around the selected word, and spare words only for a bank.
const button = document.getElementById("make-gap");
const { text: field, filling } = button.form.elements;

// A double click selects the space after a word too.
const bracketed = (words) => words.replace(/^(\s*)(.*?)(\s*)$/s, "$1[$2]$3");

// Keeps the selection in the text.
button.addEventListener("mousedown", (event) => event.preventDefault());
button.addEventListener("click", () => {
  if (field.richField) return field.richField.insert(bracketed(field.richField.selected()));
  field.setRangeText(bracketed(field.value.slice(field.selectionStart, field.selectionEnd)), field.selectionStart, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.focus();
});

function showSpareWords() {
  document.getElementById("spare-words").hidden = filling.value !== "bank";
}

button.form.addEventListener("input", showSpareWords);
addEventListener("pageshow", showSpareWords);
showSpareWords();
