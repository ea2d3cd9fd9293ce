// A snapshot may remove or disable what has the focus. It then goes to data-focus, or else waits
// on the stage, from which Tab leads to the game and not back to the top of the page.
let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

const usable = (element) => element.isConnected && !element.matches(":disabled") && element.getClientRects().length > 0;

export function keepingFocus(screen, change) {
  const before = document.activeElement;
  const inside = screen.contains(before);
  change();
  const waiting = before.id === "stage" && byKeyboard;
  if (!inside || (usable(before) && !waiting)) return;
  const next = [...screen.querySelectorAll("[data-focus]")].find(usable) ?? document.getElementById("stage");
  next?.focus({ preventScroll: true });
}
