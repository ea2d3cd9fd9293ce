// <div data-follows="address"> keeps itself current while it shows, without disturbing typing.
// Inside a snapshot it needs data-keep too.
import { morph } from "./morph.js";

const EVERY = 3000;
const shown = new WeakMap();
let busy = false;
let again = false;

async function refresh(box) {
  const response = await fetch(box.dataset.follows, { signal: AbortSignal.timeout?.(5000) });
  const html = await response.text();
  if (!response.ok || response.redirected || html === shown.get(box)) return;
  shown.set(box, html);
  const template = document.createElement("template");
  template.innerHTML = html;
  morph(box, template.content);
  window.htmx?.process(box);
}

async function follow() {
  again = busy;
  if (busy || document.hidden) return;
  busy = true;
  const boxes = [...document.querySelectorAll("[data-follows]")].filter((box) => !box.closest("dialog:not([open])"));
  // The screen itself says when there is no connection.
  await Promise.allSettled(boxes.map(refresh));
  busy = false;
  if (again) follow();
}

addEventListener("snapshot", follow);
document.addEventListener("htmx:afterOnLoad", ({ detail: { requestConfig, elt, xhr } }) => {
  if (requestConfig.verb !== "post") return;
  // <form data-clears> is emptied once what was typed has been taken.
  if (xhr.status === 204 && elt.matches("[data-clears]")) elt.reset();
  follow();
});
setInterval(follow, EVERY);
