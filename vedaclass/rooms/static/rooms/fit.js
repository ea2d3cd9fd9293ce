// <div data-fits> on a board shrinks its text until it fits. Size what is inside it in em.
// With data-fits="grow", or a --grows of its own, the text also grows to fill it, at most so many times.
const SCALES = [0.94, 0.89, 0.84, 0.79, 0.74, 0.69, 0.64, 0.59, 0.54, 0.49];
const boxes = () => [...document.querySelectorAll(".board [data-fits]")];
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
const atTheSmallest = new WeakSet();

// Growing must not break a word, or push one out of its tile.
function isCramped(box) {
  const spills = (each) => each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 1;
  return overflows(box) || [...box.querySelectorAll(":not(svg, svg *, input, select)")].some(spills);
}

function grow(box) {
  const style = getComputedStyle(box);
  const full = parseFloat(style.fontSize);
  let [fits, most] = [1, parseFloat(style.getPropertyValue("--grows")) || 1];
  if (most === 1) return;
  box.classList.add("grown");
  while (most - fits > 0.04) {
    const middle = (fits + most) / 2;
    box.style.fontSize = `${full * middle}px`;
    if (isCramped(box)) most = middle;
    else fits = middle;
  }
  // A little less, since widths are measured in whole pixels.
  box.style.fontSize = `${full * Math.max(1, fits * 0.97)}px`;
  box.classList.toggle("grown", fits > 1);
}

function fitBox(box) {
  box.style.fontSize = "";
  box.classList.remove("grown");
  atTheSmallest.delete(box);
  if (!overflows(box)) return grow(box);
  const full = parseFloat(getComputedStyle(box).fontSize);
  const resize = (step) => (box.style.fontSize = `${full * SCALES[step]}px`);
  // Each try lays the page out again, so halve the range.
  let [first, last] = [0, SCALES.length - 1];
  while (first < last) {
    const middle = Math.floor((first + last) / 2);
    resize(middle);
    if (overflows(box)) first = middle + 1;
    else last = middle;
  }
  resize(last);
  if (last === SCALES.length - 1) atTheSmallest.add(box);
}

export function fit() {
  boxes().forEach(fitBox);
}

addEventListener("resize", fit);
// A style sheet, picture or font that comes late changes what fits.
document.fonts.addEventListener("loadingdone", fit);
document.addEventListener("load", ({ target }) => {
  // Most moves load several cards' pictures and icons, and those take no new room.
  if (target.localName === "link" || boxes().some((box) => overflows(box) && !atTheSmallest.has(box))) fit();
}, true);
