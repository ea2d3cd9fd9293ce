// <button data-key="next"> is pressed by a key, or by a presenter's clicker.
const NAMES = { " ": "next", Enter: "next", PageDown: "next", ArrowRight: "next", PageUp: "back", ArrowLeft: "back" };

function nameOf(event) {
  // By the key's place, so that the keyboard's layout does not matter.
  if (event.ctrlKey || event.metaKey) return event.code === "KeyZ" ? "undo" : null;
  return NAMES[event.key] ?? event.key;
}

function belongsTo(target, event) {
  if (event.key.startsWith("Page")) return false;
  if (target.matches("input, textarea, select")) return !(target.matches("[data-shares-keys]") && !target.value);
  return [" ", "Enter"].includes(event.key) && target.matches("button, a, summary");
}

document.addEventListener("keydown", (event) => {
  if (event.repeat || document.querySelector("dialog[open]") || belongsTo(event.target, event)) return;
  const name = nameOf(event);
  const button = name && document.querySelector(`[data-key~="${CSS.escape(name)}"]:enabled`);
  if (button) {
    event.preventDefault();
    button.click();
  }
});
