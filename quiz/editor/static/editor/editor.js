// The question editor: the chosen kind's fields, and a fresh line after the last filled one.
const form = document.getElementById("question-form");

const lineAfter = (input) => input.closest("[data-grows] .line")?.nextElementSibling;

form.addEventListener("input", ({ target }) => {
  lineAfter(target)?.removeAttribute("hidden");
  if (target.name !== "kind") return;
  showKind();
  carryTheKey();
});

// Back and Reload may put another kind back into the form.
addEventListener("pageshow", showKind);

function showKind() {
  for (const part of form.querySelectorAll("[data-for]")) part.hidden = !part.dataset.for.split(" ").includes(form.elements.kind.value);
}

// Kinds that share their options also share a single mark.
function carryTheKey() {
  const marked = form.querySelectorAll(".line .tick :checked");
  const tick = marked.length === 1 && marked[0].closest(".line").querySelector(".tick:not([hidden]) input");
  if (tick) tick.checked = true;
}

// In a list of options Enter means "next", not "save".
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".line [type=text]")) return;
  event.preventDefault();
  const boxes = [...event.target.closest("[data-grows]").querySelectorAll("[type=text]")];
  boxes[boxes.indexOf(event.target) + 1]?.focus();
});
