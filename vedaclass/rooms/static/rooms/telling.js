// Tells what a snapshot has brought, and nothing that was there before it:
// data-announce to a screen reader, and data-aloud to the room if the switch is on.
import { read, readable, showVoiceControls } from "../ui/aloud.js";
import { passagesOf } from "../ui/passages.js";

const readsAloud = () => document.documentElement.dataset.voice === "on";

// Give an element a new id to have the same words told again.
function newcomers() {
  let known = new Set();
  return (elements) => {
    const keyOf = (each) => ("keep" in each.dataset ? each.id : `${each.id} ${each.textContent}`);
    const fresh = elements.filter((each) => !known.has(keyOf(each)));
    known = new Set(elements.map(keyOf));
    return fresh;
  };
}

const unannounced = newcomers();
const unread = newcomers();

function announce(elements) {
  const spans = elements
    .flatMap((each) => passagesOf(each))
    .map(({ text, lang }) => Object.assign(document.createElement("span"), { textContent: `${text} `, lang }));
  if (spans.length) document.getElementById("announcer").replaceChildren(...spans);
}

export function tell() {
  showVoiceControls();
  announce(unannounced([...document.querySelectorAll("[data-announce]:not([data-announce] *)")]));
  const fresh = unread(readable());
  if (readsAloud() && fresh.length) read(fresh);
}

// On the window, to come after the switch has flipped.
addEventListener("click", ({ target }) => {
  if (target.closest("[data-switch=voice]")) read(readsAloud() ? readable() : []);
});
