// Flying cards, counting scores and confetti. The page is already right beneath them, and takes every tap.
const FLIGHT = 900;
const COUNT = 800;
const MOST_CARDS = 12;
const CONFETTI = ["yellow", "pink", "blue", "green", "orange", "violet", "turquoise", "red"];
const NUMBER = /[-−]?\d+/;
const LOOKS = /^(align|aspect|background|border-(top|right|bottom|left)|box|clip-path|color$|display|flex|font-(family|size|weight)|grid|justify|line-height|margin-[trl]|margin-bottom|object|opacity|overflow-[xy]|padding|position|text-align|(top|right|bottom|left|width|height)$)/;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const layer = Object.assign(document.createElement("div"), { id: "effects", inert: true, ariaHidden: "true" });
document.body.append(layer);
const running = new Set();
const counts = new Map();

export const mayMove = () => document.documentElement.dataset.motion !== "off" && !reduced.matches;

function animate(element, frames, timing) {
  const animation = element.animate(frames, { fill: "backwards", ...timing });
  running.add(animation);
  animation.onfinish = () => {
    running.delete(animation);
    if (element.parentNode === layer) element.remove();
  };
}

export function stopMoving() {
  running.forEach((each) => each.cancel());
  running.clear();
  layer.replaceChildren();
  counts.forEach((each) => (each.start = -Infinity));
}

// The styles are copied too, since away from its place no selector would find it.
function likeness(original) {
  const copy = original.cloneNode(true);
  const copies = [copy, ...copy.querySelectorAll("*")];
  [original, ...original.querySelectorAll("*")].forEach((each, n) => {
    if (each.closest("svg") && each.localName !== "svg") return;
    const style = getComputedStyle(each);
    copies[n].style.cssText = [...style].filter((name) => LOOKS.test(name)).map((name) => `${name}: ${style.getPropertyValue(name)}`).join(";");
    for (const name of ["id", "name", "data-key", "data-fits", "data-score", "data-announce", "data-aloud"]) copies[n].removeAttribute(name);
  });
  return copy;
}

export function lift(selector) {
  const shown = [...document.getElementById("screen").querySelectorAll(selector)].filter((each) => each.getClientRects().length);
  return shown.slice(0, MOST_CARDS).map((each) => ({ copy: likeness(each), from: each.getBoundingClientRect() }));
}

export function fly(cards, home) {
  const to = home.getBoundingClientRect();
  cards.forEach(({ copy, from }, n) => {
    const card = layer.appendChild(copy.cloneNode(true));
    card.style.cssText += `position: absolute; inset: ${from.top}px auto auto ${from.left}px; margin: 0; transform-origin: center`;
    const [x, y] = [to.x + to.width / 2 - from.x - from.width / 2, to.y + to.height / 2 - from.y - from.height / 2];
    animate(card, [
      { transform: "none", easing: "ease-out" },
      { transform: "scale(1.3) rotate(-5deg)", offset: 0.3, easing: "ease-in" },
      { opacity: 1, offset: 0.9 },
      { transform: `translate(${x}px, ${y}px) scale(${Math.min(0.6, to.height / from.height / 2)}) rotate(20deg)`, opacity: 0 },
    ], { duration: FLIGHT, delay: n * 90 });
  });
  hop(home.querySelector(".mascot") ?? home, FLIGHT - 100, 1);
}

function hop(element, delay, iterations) {
  const high = element.matches(".mascot") ? "translateY(-12%) rotate(-7deg) scale(1.12)" : "scale(1.04)";
  animate(element, { transform: ["none", high, "none"] }, { duration: 520, delay, iterations, easing: "ease-in-out" });
}

export const scoreOf = (element) => +element.textContent.match(NUMBER)?.[0].replace("−", "-");

function drawCounts() {
  for (const [element, { from, to, text, start }] of counts) {
    const done = Math.min(1, Math.max(0, (performance.now() - start) / COUNT));
    const value = Math.round(from + (to - from) * (1 - (1 - done) ** 2));
    element.textContent = done < 1 ? text.replace(NUMBER, `${value}`.replace("-", "−")) : text;
    if (done === 1) counts.delete(element);
  }
  if (counts.size) requestAnimationFrame(drawCounts);
}

// Before a snapshot is laid over the page, which may give the element to another team.
export function finishCounts() {
  counts.forEach(({ text }, element) => (element.textContent = text));
  counts.clear();
}

export function countUp(element, from, afterFlight) {
  const delay = afterFlight ? FLIGHT * 0.7 : 0;
  if (!counts.size) requestAnimationFrame(drawCounts);
  counts.set(element, { from, to: scoreOf(element), text: element.textContent, start: performance.now() + delay });
  animate(element, { transform: ["none", "scale(1.25)", "none"] }, { duration: COUNT, delay });
}

export function celebrate(finale) {
  const appear = (selector, delay) => finale.querySelectorAll(selector).forEach((each, n, all) => {
    animate(each, { opacity: [0, 1], transform: ["scale(0.6)", "none"] }, { duration: 400, delay: delay + (600 * n) / all.length, easing: "ease-out" });
  });
  appear(".podium > :not(.place-1)", 0);
  appear(".podium > .place-1", 500);
  appear(".winners li", 900);
  appear(".thanks li", 1400);
  finale.querySelectorAll(".place-1 .mascot, .thanks .mascot").forEach((each) => hop(each, 1000, 6));
  if (!finale.querySelector(".podium, .leaders")) return;
  for (let n = 0; n < 64; n += 1) {
    const piece = layer.appendChild(Object.assign(document.createElement("i"), { className: `shape colour-${CONFETTI[n % CONFETTI.length]}` }));
    const [way, reach, spin] = [n % 2 ? -1 : 1, 8 + 55 * Math.random(), 900 * Math.random()];
    piece.style.left = way > 0 ? "0" : "100%";
    animate(piece, [
      { transform: "none", easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" },
      { transform: `translate(${way * reach * 0.7}vw, -${45 + 55 * Math.random()}vh) rotate(${spin / 2}deg)`, offset: 0.3, easing: "ease-in" },
      { transform: `translate(${way * reach}vw, 5vh) rotate(${spin}deg)` },
    ], { duration: 2600 + 1000 * Math.random(), delay: (n < 32 ? 500 : 2300) + 200 * Math.random() });
  }
}
