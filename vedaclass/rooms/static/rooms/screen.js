// A room's screen: shows each snapshot, and sends taps back. Fires "snapshot" after each one.
import { showSwitches } from "../ui/page.js";
import { connect } from "./connection.js";
import { fit } from "./fit.js";
import { keepingFocus } from "./focus.js";
import "./follow.js";
import "./keys.js";
import { morph } from "./morph.js";
import { tell } from "./telling.js";

const DOUBLE_TAP = 350;
const screen = document.getElementById("screen");
const panel = document.getElementById("panel");
let shown = null;
let tappedAt = -Infinity;

function show(html) {
  if (html === shown) return;
  shown = html;
  const template = document.createElement("template");
  template.innerHTML = html;
  dispatchEvent(new CustomEvent("morphing", { detail: template.content }));
  keepingFocus(screen, () => {
    morph(screen, template.content);
    tell();
  });
  window.htmx?.process(screen);
  settle();
}

async function settle() {
  showSwitches();
  fit();
  dispatchEvent(new Event("morphed"));
  // A game names its own scripts: <link data-module="…">.
  await Promise.all([...screen.querySelectorAll("[data-module]")].map((each) => import(each.dataset.module)));
  screen.dispatchEvent(new Event("snapshot", { bubbles: true }));
}

const connection = connect({
  onSnapshot: show,
  onConnection: (online) => (document.getElementById("offline").hidden = online),
});

// The second half of a double tap would land on whatever the first half brought up.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.timeStamp - tappedAt < DOUBLE_TAP && !event.target.closest("[data-repeats]")) {
    event.preventDefault();
    event.stopPropagation();
  }
  tappedAt = event.timeStamp;
}, true);

document.addEventListener("htmx:configRequest", ({ detail }) => (detail.headers["X-Screen"] = screen.dataset.screen));
document.addEventListener("htmx:afterOnLoad", ({ detail }) => detail.requestConfig.verb === "post" && connection.expectChange());
// hx-target="#panel-content" opens the panel, and an empty answer closes it.
document.addEventListener("htmx:afterSwap", ({ detail }) => {
  if (detail.target.id !== "panel-content" || detail.xhr.getResponseHeader("X-Notice")) return;
  if (!detail.target.firstElementChild) panel.close();
  else if (!panel.open) panel.showModal();
});
tell();
settle();
