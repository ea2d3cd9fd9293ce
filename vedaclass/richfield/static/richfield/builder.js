// The formula dialog: shapes with boxes to fill. In a row, boxes and shapes take turns, box first and last.
import { formula } from "./marks.js";
import { drawing, element } from "./surface.js";
import { GREEK, SHAPES, SIGNS, fromTex, isVerbatim, toTex } from "./tex.js";

const TYPED_SHAPES = { "^": "power", _: "index" };

// `dismissed` is called if it closes with no result.
export function showDialog(id, dismissed) {
  const dialog = document.body.appendChild(document.getElementById(id).content.firstElementChild.cloneNode(true));
  dialog.addEventListener("close", () => {
    document.body.append(document.getElementById("notice"));
    dialog.remove();
    if (!dialog.returnValue) dismissed();
  });
  dialog.showModal();
  return dialog;
}

// Calls `done` with the formula's mark, with "" if it was emptied, or with nothing if she gave up.
export function buildFormula(tex, done) {
  const dialog = showDialog("formula-dialog", done);
  const [board, result, source] = [".formula-board", ".formula-result", "textarea"].map((selector) => dialog.querySelector(selector));
  const past = [];
  let current, timer;

  const boxes = (within = board) => [...within.querySelectorAll("input")];
  const newBox = (value = "") => element("input", "", { value, autocomplete: "off", autocapitalize: "off", spellcheck: false, ariaLabel: board.dataset.box });
  const treeOf = (row) => [...row.children].map((node) => node.value ?? { name: node.dataset.shape, rows: [...node.children].map(treeOf) });

  function newRow(parts) {
    const row = element("span", "formula-row");
    row.append(newBox());
    for (const part of parts) {
      if (part.name) row.append(newShape(part), newBox());
      else row.lastChild.value += part;
    }
    return row;
  }

  function newShape({ name, rows }) {
    const shape = element("span", "formula-shape");
    shape.dataset.shape = name;
    shape.append(...rows.map(newRow));
    if (name === "chemistry") shape.querySelector("input").placeholder = "2H2 + O2 -> 2H2O";
    return shape;
  }

  function enter(box, at = box.value.length) {
    (current = box).focus();
    box.setSelectionRange(at, at);
  }

  function show(tree) {
    board.replaceChildren(newRow(tree ?? []));
    current = boxes().at(-1);
    board.hidden = dialog.querySelector(".formula-keys").hidden = !tree;
    dialog.querySelector("[data-no-shapes]").hidden = Boolean(tree);
    if (!tree) source.closest("details").open = true;
  }

  function redraw() {
    for (const box of boxes()) box.style.setProperty("--letters", (box.value || box.placeholder).length);
    clearTimeout(timer);
    timer = setTimeout(check, 250);
  }

  function changed() {
    past.push(source.value);
    source.value = toTex(treeOf(board.firstChild));
    redraw();
  }

  async function check() {
    const asked = source.value;
    const { html, problem = "" } = asked.trim() ? await drawing(formula(asked)) : {};
    if (asked !== source.value) return false;
    result.classList.toggle("bad", Boolean(problem));
    if (html) result.innerHTML = html;
    else result.textContent = problem;
    return !problem;
  }

  // What is selected goes into the new shape.
  function addShape(name) {
    const outer = current.closest(".formula-shape");
    if (isVerbatim(outer?.dataset.shape)) enter(outer.nextSibling, 0);
    const { value, selectionStart: from, selectionEnd: to } = current;
    const rows = Array.from({ length: name === "system" ? 2 : SHAPES[name].split("#").length - 1 }, () => []);
    rows[name === "nthroot" ? 1 : 0].push(value.slice(from, to));
    const shape = newShape({ name, rows });
    current.value = value.slice(0, from);
    current.after(shape, newBox(value.slice(to)));
    enter(boxes(shape).find((box) => !box.value) ?? shape.nextSibling, 0);
    changed();
  }

  // What was in its boxes stays.
  function removeShape(shape) {
    const [before, after] = [shape.previousSibling, shape.nextSibling];
    const row = newRow([before.value, ...[...shape.children].flatMap(treeOf), after.value]);
    const [first, at] = [row.firstChild, before.value.length];
    before.replaceWith(...row.children);
    shape.remove();
    after.remove();
    enter(first, at);
    changed();
  }

  function press(event) {
    const { key, target: box } = event;
    const [all, shape, row] = [boxes(), box.closest(".formula-shape"), box.parentNode];
    const [before, after] = [all[all.indexOf(box) - 1], all[all.indexOf(box) + 1]];
    const isAt = (at) => box.selectionStart === at && box.selectionEnd === at && !event.shiftKey;
    const beside = { ArrowUp: row.previousSibling, ArrowDown: row.nextSibling }[key];
    if (key === "ArrowLeft" && isAt(0) && before) enter(before);
    else if (key === "ArrowRight" && isAt(box.value.length) && after) enter(after, 0);
    else if (beside) enter(boxes(beside)[0]);
    else if (key === "Backspace" && isAt(0) && before) {
      const isSpareRow = shape?.dataset.shape === "system" && row.previousSibling && row.children.length === 1 && !box.value;
      if (box.previousSibling && !boxes(box.previousSibling).some((each) => each.value)) removeShape(box.previousSibling);
      else if (!box.previousSibling && !row.previousSibling) removeShape(shape);
      else enter(before);
      if (isSpareRow) [row.remove(), changed()];
    } else if (key === "Enter" && box.closest("[data-shape=system]")) {
      const equation = box.closest("[data-shape=system] > *");
      if (!equation.nextSibling) equation.after(newRow([]));
      enter(equation.nextSibling.firstChild);
      redraw();
    } else if (TYPED_SHAPES[key] && !isVerbatim(shape?.dataset.shape)) addShape(TYPED_SHAPES[key]);
    else if ((event.ctrlKey || event.metaKey) && event.code === "KeyZ" && past.length) {
      show(fromTex((source.value = past.pop())));
      enter(current);
      redraw();
    } else return;
    event.preventDefault();
  }

  for (const [name, signs] of Object.entries({ greek: GREEK, signs: SIGNS })) {
    const keys = signs.map(([sign]) => element("button", "button quiet", { type: "button", textContent: sign, value: sign }));
    dialog.querySelector(`[data-keys=${name}]`).append(...keys);
  }
  dialog.querySelector(".formula-keys").addEventListener("click", ({ target }) => {
    const key = target.closest("button");
    if (!key) return;
    if (key.dataset.adds) return addShape(key.dataset.adds);
    current.setRangeText(key.value, current.selectionStart, current.selectionEnd, "end");
    current.focus();
    changed();
  });
  board.addEventListener("focusin", ({ target }) => (current = target));
  board.addEventListener("click", ({ target }) => target.matches("input") || enter(boxes(target).at(-1)));
  board.addEventListener("keydown", press);
  board.addEventListener("input", changed);
  board.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text/plain").trim();
    if (!/[\\^_]/.test(text) || isVerbatim(current.closest(".formula-shape")?.dataset.shape)) return;
    event.preventDefault();
    past.push(source.value);
    current.setRangeText("\ue000");
    source.value = toTex(treeOf(board.firstChild)).replace("\ue000", () => text.replace(/^(\$+|\\[([])|(\$+|\\[)\]])$/g, ""));
    show(fromTex(source.value));
    (board.hidden ? source : current).focus();
    redraw();
  });
  source.addEventListener("input", () => {
    show(fromTex(source.value));
    redraw();
  });
  dialog.addEventListener("submit", async (event) => {
    event.preventDefault();
    const empty = boxes().find((box) => box.closest(".formula-shape:not([data-shape=system]) > *") === box.parentNode && box.matches(":only-child") && !box.value.trim());
    clearTimeout(timer);
    if (empty) {
      result.classList.add("bad");
      result.textContent = board.dataset.unfilled;
      return enter(empty);
    }
    if (!(await check()) || !dialog.open) return;
    dialog.close("done");
    done(source.value.trim() && formula(source.value));
  });

  show(fromTex((source.value = tex)));
  if (board.hidden) source.focus();
  else enter(current);
  redraw();
}
