// The question editor: the chosen kind's fields, and a fresh line after the last filled one.
const form = document.getElementById("question-form");

const lineAfter = (input) => input.closest("[data-grows] .line")?.nextElementSibling;

form.addEventListener("input", ({ target }) => {
  lineAfter(target)?.removeAttribute("hidden");
  if (target.name === "passage_of") showPassage(target.selectedOptions[0]);
  if (target.name !== "kind") return;
  showKind();
  carryTheKey();
});

// Back and Reload may put another kind back into the form.
addEventListener("pageshow", showKind);

function showKind() {
  for (const part of form.querySelectorAll("[data-for]")) part.hidden = !part.dataset.for.split(" ").includes(form.elements.kind.value);
}

// What she typed under one choice is still there when she comes back to it.
let lastChoice = form.elements.passage_of?.selectedOptions[0];

function showPassage(choice) {
  const box = form.elements.passage;
  lastChoice.dataset.text = box.value;
  box.value = (lastChoice = choice).dataset.text ?? "";
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

// Kinds that share their options also share a single mark.
function carryTheKey() {
  const marked = form.querySelectorAll(".line .tick :checked");
  const tick = marked.length === 1 && marked[0].closest(".line").querySelector(".tick:not([hidden]) input");
  if (tick) tick.checked = true;
}

// In a list of options Enter means "next", not "save".
form.addEventListener("keydown", (event) => {
  const box = event.target.richField?.input ?? event.target;
  if (event.key !== "Enter" || event.defaultPrevented || !box.matches("[data-grows] .line [type=text]")) return;
  event.preventDefault();
  const boxes = [...box.closest("[data-grows]").querySelectorAll("[type=text], textarea")];
  const next = boxes[boxes.indexOf(box) + 1];
  (next?.richField ?? next)?.focus();
});
