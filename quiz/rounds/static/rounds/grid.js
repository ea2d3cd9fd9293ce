// The grid of names. The first answer tapped is the commonest; a later one is a brush for names.
// Which brush is in hand lives in aria-pressed, which a snapshot leaves alone.
import { csrfToken, showNotice } from "../ui/page.js";

const RETRY_AFTER = 1000;
const queue = [];
let sending = false;
let heldStep = null;
let beganOnName = false;

// One request at a time, repeated until it arrives, so no tap is lost or overtaken.
async function send() {
  if (sending) return;
  sending = true;
  while (queue.length) {
    const [{ url, round, failed }] = queue;
    const other = queue.findIndex((each) => each.url !== url || each.round !== round);
    const taps = queue.slice(0, other < 0 ? undefined : other).map((each) => each.tap);
    const body = new URLSearchParams({ round, taps: JSON.stringify(taps) });
    const answer = await fetch(url, { method: "POST", body, headers: { "X-CSRFToken": csrfToken() }, keepalive: true }).catch(() => null);
    if (!answer || answer.status >= 502) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
      continue;
    }
    queue.splice(0, taps.length);
    if (answer.status === 204) continue;
    heldStep = null;
    const told = answer.headers.has("X-Notice") && (await answer.text().catch(() => ""));
    showNotice(told || failed);
  }
  sending = false;
  if (heldStep?.isConnected) heldStep.click();
  heldStep = null;
}

function enter(grid, who, entry) {
  queue.push({ ...grid.dataset, tap: [who, entry] });
  send();
}

function press(grid, chosen) {
  for (const each of grid.querySelectorAll('.brushes :is([value], [data-grid="most"])')) each.setAttribute("aria-pressed", each === chosen);
  dispatchEvent(new Event("resize"));
}

const firstBrush = (grid, but) => [...grid.querySelectorAll(".brushes .when-open[value]")].find((each) => each.value !== but);

function tapped(grid, button) {
  const pressed = grid.querySelector('.brushes [aria-pressed="true"]');
  const act = button.dataset.grid;
  if (button.closest(".seats")) {
    if (!pressed?.value) return;
    enter(grid, button.value, pressed.value);
    button.animate({ opacity: [0.25, 1] }, 300);
  } else if (act) {
    press(grid, { most: pressed === button ? firstBrush(grid) : button, open: firstBrush(grid) }[act]);
  } else if (pressed?.value) {
    press(grid, button);
  } else {
    enter(grid, "all", button.value);
    press(grid, firstBrush(grid, button.value));
  }
}

document.addEventListener("click", ({ target, detail }) => {
  const button = target.closest(".grid button:not([data-opens])");
  if (!button) return;
  // A double tap on the commonest opens the names under her finger, and its second half must mark no child.
  const isName = Boolean(button.closest(".seats"));
  if (detail < 2) beganOnName = isName;
  if (detail < 2 || (isName && beganOnName)) tapped(button.closest(".grid"), button);
  // Left in focus, a name would stay marked on the wall.
  if (detail) button.blur();
});

// A step waits for the taps before it.
document.addEventListener("click", (event) => {
  const step = sending && event.target.closest("button[name=step]");
  if (!step) return;
  event.preventDefault();
  event.stopPropagation();
  heldStep = step;
}, true);

document.addEventListener("htmx:afterRequest", ({ target, detail }) => detail.xhr.status === 204 && target.closest("#counts")?.close());
