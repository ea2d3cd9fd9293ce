// Building a word by tapping or typing. The server works out what it takes; this only shows it.
import { showNotice } from "../ui/page.js";

const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const hasMouse = matchMedia("(pointer: fine)");
const isGiving = () => Boolean(one("#give")?.offsetParent);
const refit = () => dispatchEvent(new Event("resize"));
let focusedFor;
// A half-typed word comes back after a question for everyone.
let unfinished = {};
const turnNow = () => `${one("[data-moves]")?.id} ${one("[data-moves]")?.dataset.moves}`;

function write(text) {
  const word = one("#word");
  word.value = text;
  word.dispatchEvent(new Event("input", { bubbles: true }));
}

function takeFocus() {
  if (one("dialog[open]") || !hasMouse.matches || (isGiving() && one("#give :focus"))) return;
  one(isGiving() ? "#give" : "#word")?.focus({ preventScroll: true });
}

// Presses down the keys that the word uses, and rings what it takes from the ribbon.
function markKeys() {
  const plan = one(".plan")?.dataset ?? {};
  const wanted = plan.cards?.split(" ") ?? [...(one("#word")?.value.toLowerCase() ?? "")];
  const take = (card) => wanted.includes(card) && Boolean(wanted.splice(wanted.indexOf(card), 1));
  all("#ribbon .card").forEach((card, place) => {
    const taken = Boolean(plan.place) && place >= Number(plan.place);
    card.classList.toggle("taken", taken);
    if (taken) take(card.dataset.letter);
  });
  for (const card of all("#hand .card")) card.classList.toggle("used", take(card.dataset.card));
}

function showMode() {
  one(".typewriter")?.classList.toggle("ending", Boolean(one('[data-ends-turn][aria-pressed="true"]')));
}

function switchMode(button) {
  button.setAttribute("aria-pressed", !isGiving());
  showMode();
  refit();
  takeFocus();
}

document.addEventListener("click", (event) => {
  const button = event.target.closest(".underwood button");
  if (!button) return;
  const { dataset } = button;
  if ("endsTurn" in dataset) return switchMode(button);
  if ("explains" in dataset) return showNotice(button.firstElementChild.title);
  if (isGiving() || !("letter" in dataset || "erases" in dataset)) return;
  const typed = one("#word").value;
  write(dataset.letter ? typed + dataset.letter : typed.slice(0, -1));
  if (event.detail) takeFocus();
});

document.addEventListener("input", ({ target }) => {
  if (target.id !== "word") return;
  unfinished = { turn: turnNow(), text: target.value };
  // What is on show is for the word as it was.
  for (const button of all("#draft button")) button.disabled = true;
});

document.addEventListener("keydown", (event) => {
  if (!one(".typewriter .paper") || one("dialog[open]") || event.ctrlKey || event.metaKey || event.altKey) return;
  const letter = /^\p{L}$/u.test(event.key) && event.key.toLowerCase().replace("ё", "е");
  if (isGiving()) {
    if (letter) one(`[data-gives="${letter}"]`)?.focus();
    if (event.key === "Escape") one("[data-ends-turn]")?.click();
  } else if (event.key === "Escape") write("");
  else if (event.key === "Enter" && event.target.id === "word") one("#lay")?.click();
  else if (letter || event.key === "Backspace") one("#word").focus();
});

document.addEventListener("htmx:afterSettle", ({ detail }) => {
  if (detail.target.id !== "draft") return;
  markKeys();
  refit();
  redraftIfStale();
});

function redraftIfStale() {
  const word = one("#word");
  const stale = Number(one(".plan")?.dataset.seen) < Number(one(".typewriter")?.dataset.seen);
  if (word?.value && stale) write(word.value);
}

addEventListener("snapshot", () => {
  showMode();
  markKeys();
  redraftIfStale();
  const typewriter = one(".typewriter");
  if (typewriter !== focusedFor) {
    if (one("#word") && unfinished.text && unfinished.turn === turnNow()) write(unfinished.text);
    takeFocus();
  }
  focusedFor = typewriter;
});
