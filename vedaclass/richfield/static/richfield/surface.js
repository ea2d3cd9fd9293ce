// Draws units in an editable element, and reads them and the caret back from it.
import { CELL, LINE, STYLES, cell, isChip, line } from "./marks.js";

// Gives the caret somewhere to stand beside a chip.
const PERCH = "\u200b";
const drawings = new Map();

export const element = (tag, className, more = {}) => Object.assign(document.createElement(tag), { className }, more);

// The server's drawing of a formula or picture, which is what pupils get: { html } or { problem }.
export function drawing(mark) {
  const { draw } = document.querySelector(".rich-tools").dataset;
  const failed = () => drawings.delete(mark) && { problem: document.getElementById("notice").dataset.failed };
  if (!drawings.has(mark)) drawings.set(mark, fetch(`${draw}?${new URLSearchParams({ mark })}`).then((answer) => answer.json()).catch(failed));
  return drawings.get(mark);
}

function chip(mark) {
  const kind = mark[0] === "\\" ? "formula" : mark.startsWith("⟦picture:") ? "picture" : "gap";
  const node = element("span", `rich-chip is-${kind}`, { contentEditable: "false", textContent: kind === "gap" ? mark.slice(1, -1) : "…" });
  node.dataset.mark = mark;
  if (kind === "gap") return node;
  node.title = document.querySelector(".rich-tools").dataset.change;
  drawing(mark).then(({ html, problem }) => {
    node.classList.toggle("is-broken", !html);
    if (html) node.innerHTML = html;
    else Object.assign(node, { title: problem, textContent: kind === "formula" ? mark.slice(2, -2) : "?" });
  });
  return node;
}

// Returns, for each unit, the place in the page just after it.
export function draw(surface, units) {
  const spare = [...surface.querySelectorAll(".rich-chip:not(.is-broken)")];
  const places = [];
  let row, box, text, look;
  surface.replaceChildren();
  const startRun = (styles, data = "") => {
    look = styles.join(" ");
    text = box.appendChild(element("span", styles.map((name) => `as-${name}`).join(" "))).appendChild(new Text(data));
  };
  for (const [at, { mark, styles, block }] of units.entries()) {
    const next = units[at + 1];
    if (mark === LINE) {
      box = row = surface.appendChild(element("div", "rich-line"));
      row.dataset.block = block;
    }
    if (mark === LINE || mark === CELL) {
      if (row.dataset.block === "table") box = row.appendChild(element("div", "rich-cell"));
      text = null;
    } else if (isChip(units[at])) {
      const kept = spare.findIndex((each) => each.dataset.mark === mark);
      box.appendChild(kept < 0 ? chip(mark) : spare.splice(kept, 1)[0]).dataset.styles = styles.join(" ");
      text = null;
    } else {
      if (!text || look !== styles.join(" ")) startRun(styles);
      text.appendData(mark);
    }
    if (!text) {
      const wordsFollow = next && next.mark !== LINE && next.mark.length <= 2;
      startRun(wordsFollow ? next.styles : styles, wordsFollow ? "" : PERCH);
    }
    places.push([text, text.length]);
  }
  return places;
}

// A range ends the reading, so the count of units before a point is its position.
export function read(surface, range = null) {
  const units = [];
  const walk = (node, styles) => {
    if (range && range.comparePoint(node, 0) > 0) return;
    if (node.nodeType === Node.TEXT_NODE) {
      const text = node === range?.endContainer ? node.data.slice(0, range.endOffset) : node.data;
      for (const mark of text.replaceAll(PERCH, "")) units.push(mark === LINE ? line() : { mark, styles });
    } else if (node.dataset?.mark) {
      units.push({ mark: node.dataset.mark, styles: node.dataset.styles.split(" ").filter(Boolean) });
    } else if (node.classList) {
      if (node.matches(".rich-line")) units.push(line(node.dataset.block));
      if (node.matches(".rich-cell + .rich-cell")) units.push(cell());
      const inner = STYLES.filter((name) => styles.includes(name) || node.classList.contains(`as-${name}`));
      for (const child of node.childNodes) walk(child, inner);
    }
  };
  walk(surface, []);
  return units[0]?.mark === LINE ? units : [line(), ...units];
}

// So that an arrow key moves by one thing that she can see.
export function skipPerch({ key, shiftKey }) {
  const selection = getSelection();
  const { focusNode, focusOffset } = selection;
  const ahead = { ArrowLeft: focusOffset - 1, ArrowRight: focusOffset }[key];
  if (focusNode?.data?.[ahead] !== PERCH || !(shiftKey || selection.isCollapsed)) return;
  selection[shiftKey ? "extend" : "collapse"](focusNode, key === "ArrowLeft" ? ahead : ahead + 1);
}

export function position(surface, node, offset) {
  const range = new Range();
  range.setStart(surface, 0);
  range.setEnd(node, offset);
  return read(surface, range).length;
}
