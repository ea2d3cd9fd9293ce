// Between one question and the next: the focus, a half-made answer, its sound, and the second tap of two.
import { play } from "../rooms/sound.js";

const SECOND_TAP_MS = 350;
const DRAFT = "practice-draft";
const session = () => document.getElementById("session");
const fields = () => [...session().querySelectorAll("[name=given]:not(button)")];
const isTick = (field) => field.type === "checkbox" || field.type === "radio";

function saveDraft() {
  const given = fields().filter((field) => !isTick(field) || field.checked).map((field) => field.value);
  sessionStorage.setItem(DRAFT, JSON.stringify({ step: session().elements.step.value, given }));
}

// Sorting and labelling keep their state in the page, so the pupil's two taps are made again.
function placeAgain(field, at, value) {
  if (!value || field.value === value) return;
  const table = field.closest(".placing");
  const [piece, place] = table.dataset.parts === "places" ? [value, at] : [at, value];
  table.querySelector(`[data-piece="${piece}"]`).click();
  table.querySelector(`[data-place="${place}"] [data-target]`).click();
}

function restoreDraft() {
  const { step, given } = JSON.parse(sessionStorage.getItem(DRAFT)) ?? {};
  if (step !== session().elements.step.value) return sessionStorage.removeItem(DRAFT);
  const all = fields();
  all.forEach((field, at) => {
    if (isTick(field)) field.checked = given.includes(field.value);
    else if (field.type !== "hidden") field.value = given[at] ?? "";
    else if (field.closest(".placing")) placeAgain(field, at, given[at]);
    else field.closest("ol").append(all.find((item) => item.value === given[at]).closest("li"));
  });
}

function arrive() {
  restoreDraft();
  const first = session().querySelector("[data-focus], [data-next]") ?? document.getElementById("shown");
  first.focus({ preventScroll: !first.closest(".copy") });
}

for (const name of ["input", "change"]) document.addEventListener(name, saveDraft);
// On the window, to come after the click has moved an item.
addEventListener("click", ({ target }) => target.closest("[data-moves]") && saveDraft());

// Enter in a drill's gap goes on to the next empty one.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".gaps input")) return;
  const next = fields().slice(fields().indexOf(event.target) + 1).find((field) => !field.value);
  if (next) event.preventDefault();
  next?.focus();
});

document.addEventListener("htmx:afterSwap", () => {
  const form = session();
  // Or a double tap would press whatever the new screen has under the finger.
  form.classList.add("settling");
  setTimeout(() => form.classList.remove("settling"), SECOND_TAP_MS);
  if (!form.querySelector("[role=alert]")) {
    scrollTo(0, 0);
    play(form.querySelector("[data-tune]")?.dataset.tune ?? (form.querySelector(".verdict.right") ? "star" : form.querySelector(".verdict") && "miss"));
  }
  arrive();
});

arrive();
