// The question editor: a fresh line after the last filled one.
const form = document.getElementById("question-form");

const lineAfter = (input) => input.closest("[data-grows] .line")?.nextElementSibling;

form.addEventListener("input", ({ target }) => {
  lineAfter(target)?.removeAttribute("hidden");
  if (target.name === "kind") carryTheKey(target.value);
});

// One choice and several choices share their options, and a marked one stays marked.
function carryTheKey(kind) {
  const [from, to] = kind === "multi" ? ["right", "rights"] : ["rights", "right"];
  const marked = form.querySelectorAll(`[name=${from}]:checked`);
  if (marked.length !== 1 || form.querySelector(`[name=${to}]:checked`)) return;
  form.querySelector(`[name=${to}][value="${marked[0].value}"]`).checked = true;
}

// In a list of options Enter means "next", not "save".
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".line [type=text]")) return;
  event.preventDefault();
  const boxes = [...event.target.closest("[data-grows]").querySelectorAll("[type=text]")];
  boxes[boxes.indexOf(event.target) + 1]?.focus();
});
