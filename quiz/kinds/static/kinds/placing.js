// Sorting and labelling: a tap on a piece and a tap on a place, in either order, put the one in the other.
const all = (root, selector) => [...root.querySelectorAll(selector)];
const placeOf = (element) => element.closest("[data-place]");
const wordsOf = (node) => node.alt ?? node.getAttribute?.("aria-label") ?? node.nodeValue ?? [...node.childNodes].map(wordsOf).join("");

function hold(table, button) {
  for (const each of all(table, "[aria-pressed]")) each.setAttribute("aria-pressed", each === button);
  table.classList.toggle("holding", Boolean(button?.dataset.piece));
  table.classList.toggle("may-put-back", Boolean(button?.dataset.piece && placeOf(button).dataset.place));
  for (const pin of all(table, "[data-pin]")) {
    const place = table.querySelector(`[data-place="${pin.dataset.pin}"]`);
    pin.classList.toggle("filled", Boolean(place.querySelector("[data-piece]")));
    pin.classList.toggle("picked", place.contains(button));
  }
}

function put(table, piece, place) {
  const [from, into] = [piece.parentElement, place.querySelector(".pieces")];
  const byPlace = table.dataset.parts === "places";
  // A spot holds one label, so the two change places.
  if (byPlace && place.dataset.place) from.append(...into.children);
  into.append(piece);
  all(table, "[name=given]").forEach((input, at) => {
    const part = table.querySelector(`[data-${byPlace ? "place" : "piece"}="${at}"]`);
    input.value = byPlace ? (part.querySelector("[data-piece]")?.dataset.piece ?? "") : placeOf(part).dataset.place;
  });
  const where = place.getAttribute("aria-label") ?? wordsOf(place.querySelector("[data-target]"));
  table.querySelector("[role=status]").textContent = `${wordsOf(piece).trim()}: ${where}`;
  hold(table, null);
  table.dispatchEvent(new Event("change", { bubbles: true }));
}

let lastTapped = null;
document.addEventListener("click", ({ target, detail }) => {
  const table = target.closest(".placing[data-parts]");
  if (!table) return;
  const pin = target.closest("[data-pin]");
  const place = pin ? table.querySelector(`[data-place="${pin.dataset.pin}"]`) : placeOf(target);
  // A double tap is one tap, but quick taps on two neighbours are two.
  const repeated = detail > 1 && target === lastTapped;
  lastTapped = target;
  if (!place || repeated) return;
  const [piece, held, byKey] = [target.closest("[data-piece]"), table.querySelector("[aria-pressed=true]"), !detail];
  const heldPiece = held?.matches("[data-piece]") && held;
  const inPool = !place.dataset.place;
  if (heldPiece && place !== placeOf(held) && !(piece && inPool)) {
    put(table, held, place);
    if (byKey) (table.querySelector(".pool [data-piece]") ?? held).focus();
  } else if (piece && held && !heldPiece && place !== placeOf(held)) {
    put(table, piece, placeOf(held));
    if (byKey) held.focus();
  } else {
    const tapped = piece ?? (inPool ? null : place.querySelector("[data-target]"));
    hold(table, tapped === held ? null : tapped);
    if (byKey && piece && tapped !== held) table.querySelector(".drop [data-target]").focus();
  }
});

// The arrows go from place to place while a piece is held, and else from piece to piece.
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
document.addEventListener("keydown", (event) => {
  const table = event.target.closest?.(".placing[data-parts]");
  if (!table || event.altKey) return;
  const held = table.querySelector("[aria-pressed=true]");
  if (event.key === "Escape" && held) {
    hold(table, null);
    held.focus();
  } else if (event.key in STEPS) {
    const stops = all(table, held?.dataset.piece ? "[data-target]" : "[data-piece]").filter((each) => each.offsetParent);
    stops.at((stops.indexOf(event.target) + STEPS[event.key]) % stops.length)?.focus();
  } else return;
  // On a board the arrows would also turn the slide.
  event.preventDefault();
  event.stopPropagation();
}, true);
