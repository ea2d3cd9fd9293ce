// A rich field. It is the browser's own until it needs a mark. From then on a what-you-see surface
// stands in for it, and writes every change back to it.
import { CELL, LINE, STYLES, cell, hasMarks, isBreak, isChip, line, parse, write } from "./marks.js";
import { draw, element, position, read, skipPerch } from "./surface.js";

const PAUSE = 800;
const OPPOSITES = { sub: "sup", sup: "sub" };

export class RichField {
  surface = null;
  past = [];
  future = [];
  // Styles chosen for what is typed next.
  pending = null;

  constructor(input) {
    this.input = input;
    this.hasLines = input.tagName === "TEXTAREA" && input.dataset.rich !== "short";
    this.hasBlocks = (this.hasLines && !input.dataset.rich) || "blocks" in input.dataset;
    this.hasPictures = input.dataset.rich !== "short";
  }

  // Shows a value that came from the server, another script or the keyboard.
  refresh() {
    if (this.surface ? this.input.value === this.written : !hasMarks(this.input.value)) return;
    if (!this.surface) return this.open();
    this.remember();
    this.units = parse((this.written = this.input.value));
    this.from = this.to = this.units.length;
    this.draw();
  }

  open() {
    if (this.surface) return this.look();
    const { input } = this;
    const hadFocus = document.activeElement === input;
    this.units = parse((this.written = input.value));
    [this.from, this.to] = [input.selectionStart, input.selectionEnd].map((at) => Math.min(parse(input.value.slice(0, at)).length, this.units.length));
    this.surface = element("div", "rich-surface", { contentEditable: "true", richField: this, lang: input.lang });
    const label = input.getAttribute("aria-label") ?? input.labels[0]?.textContent.trim() ?? "";
    const told = { role: "textbox", "aria-label": label, "aria-multiline": this.hasLines, "aria-describedby": input.getAttribute("aria-describedby") };
    for (const [name, value] of Object.entries(told)) if (value !== null) this.surface.setAttribute(name, value);
    this.surface.style.setProperty("--rows", input.rows ?? 1);
    input.after(this.surface);
    this.surface.addEventListener("beforeinput", (event) => this.intercept(event));
    this.surface.addEventListener("keydown", skipPerch);
    this.surface.addEventListener("compositionstart", () => this.remember());
    this.surface.addEventListener("input", (event) => {
      event.stopPropagation();
      this.units = read(this.surface);
      this.look();
      this.send();
    });
    this.draw();
    if (hadFocus) this.focus();
    input.classList.add("rich-source");
    input.tabIndex = -1;
    input.setAttribute("aria-hidden", "true");
  }

  // An <input> would drop the line breaks of a list, a table or code.
  allowLines() {
    if (this.hasLines) return;
    const { name, value, className } = this.input;
    const box = element("textarea", className, { name, value, tabIndex: -1, richField: this });
    box.dataset.rich = "";
    box.setAttribute("aria-hidden", "true");
    this.input.replaceWith(box);
    [this.input, this.hasLines] = [box, true];
    this.surface.setAttribute("aria-multiline", "true");
  }

  focus() {
    if (!this.surface) return this.input.focus();
    const [from, to] = [this.from, this.to];
    this.draw();
    this.surface.focus();
    getSelection().setBaseAndExtent(...this.places[from - 1], ...this.places[to - 1]);
    [this.from, this.to] = [from, to];
  }

  draw() {
    this.places = draw(this.surface, this.units);
  }

  // Notes where the caret is. It is remembered while the toolbar or a dialog has the focus.
  look() {
    const selection = getSelection();
    if (!this.surface?.contains(selection.anchorNode) || !this.surface.contains(selection.focusNode)) return;
    const [from, to] = this.span(selection.getRangeAt(0));
    if (from !== this.from || to !== this.to) this.pending = null;
    [this.from, this.to] = [from, to];
  }

  span(range) {
    return [position(this.surface, range.startContainer, range.startOffset), position(this.surface, range.endContainer, range.endOffset)];
  }

  send() {
    const isBlank = this.units.every((unit) => isBreak(unit) || !unit.mark.trim());
    this.input.value = isBlank ? "" : write(this.units);
    this.written = this.input.value;
    this.input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  state() {
    return { units: [...this.units], from: this.from, to: this.to };
  }

  // A run of typing is undone as one step.
  remember(typing = false) {
    if (!typing || Date.now() - this.typedAt > PAUSE || !this.typedAt) this.past.push(this.state());
    [this.future, this.typedAt] = [[], typing ? Date.now() : 0];
  }

  change(act, typing = false) {
    this.open();
    this.remember(typing);
    act();
    this.focus();
    this.send();
  }

  undo(back = true) {
    const [taken, kept] = back ? [this.past, this.future] : [this.future, this.past];
    if (!taken.length) return;
    kept.push(this.state());
    Object.assign(this, taken.pop(), { typedAt: 0, pending: null });
    this.focus();
    this.send();
  }

  lineAt(at) {
    return this.units.findLastIndex((unit, index) => index < at && unit.mark === LINE);
  }

  lineEnd(at) {
    const end = this.units.findIndex((unit, index) => index >= at && unit.mark === LINE);
    return end < 0 ? this.units.length : end;
  }

  get block() {
    return this.surface ? this.units[this.lineAt(this.from)].block : "";
  }

  get styles() {
    if (!this.surface) return [];
    if (this.from === this.to) return this.pending ?? this.units[this.from - 1].styles;
    const chosen = this.units.slice(this.from, this.to).filter((unit) => !isBreak(unit));
    return STYLES.filter((name) => chosen.length && chosen.every((unit) => unit.styles.includes(name)));
  }

  replace(units) {
    const isWhole = this.from === 1 && this.to === this.units.length && this.to > 1;
    // Clearing some cells of a row leaves the row its shape.
    const walls = isWhole || this.lineEnd(this.from) < this.to ? [] : this.units.slice(this.from, this.to).filter(isBreak);
    this.units.splice(this.from, this.to - this.from, ...units, ...walls);
    if (isWhole) this.units[0] = line();
    this.from = this.to = this.from + units.length;
    let block;
    this.units = this.units.map((unit) => {
      if (unit.mark === LINE) block = unit.block;
      return unit.mark === CELL && block !== "table" ? { mark: " ", styles: [] } : unit;
    });
  }

  selected() {
    if (!this.surface) return this.input.value.slice(this.input.selectionStart, this.input.selectionEnd);
    this.look();
    const chosen = this.units.slice(this.from, this.to);
    return write([line(chosen.some(isBreak) ? this.block : ""), ...chosen]);
  }

  insert(marks) {
    this.change(() => {
      let [first, ...units] = parse(marks);
      const { block, styles } = this;
      if (this.hasBlocks && [first, ...units].some((unit) => unit.block)) this.allowLines();
      if (!this.hasBlocks || !this.hasLines || block) {
        const space = { mark: " ", styles: [] };
        const breaks = this.hasLines && block !== "table";
        units = units.map((unit) => (unit.mark === LINE && breaks ? line(block) : isBreak(unit) ? space : unit));
      } else if (units.some((unit) => unit.block) || first.block) {
        if (first.block) units.unshift(first);
        if (units.findLast((unit) => unit.mark === LINE).block) units.push(line());
      }
      if (!this.hasPictures) units = units.filter((unit) => !unit.mark.startsWith("⟦picture:"));
      this.replace(units.map((unit) => (isBreak(unit) || isChip(unit) || unit.styles.length ? unit : { ...unit, styles })));
      if (this.units.length > 1 && this.units[1].mark === LINE && this.units[1].block && !this.units[0].block) {
        this.units.shift();
        this.from = this.to -= 1;
      }
    });
  }

  // A dialog takes the caret away. The result puts it back and, given marks, puts them there.
  hold() {
    this.open();
    const { from, to } = this;
    return (marks = null) => {
      Object.assign(this, { from, to }).focus();
      if (marks !== null) this.insert(marks);
    };
  }

  choose(chip) {
    this.to = position(this.surface, chip, 0);
    this.from = this.to - 1;
    this.focus();
  }

  toggleStyle(name) {
    this.open();
    const isOn = this.styles.includes(name);
    const toggled = (styles) => STYLES.filter((each) => (each === name ? !isOn : styles.includes(each) && each !== OPPOSITES[name]));
    if (this.from === this.to) {
      this.focus();
      this.pending = toggled(this.styles);
      return;
    }
    // As code a formula is its characters again, which rescues a regular expression's \(a\).
    const restyled = (unit) => {
      if (isBreak(unit) || (name === "code" && unit.mark[0] === "⟦")) return unit;
      return (name === "code" ? [...unit.mark] : [unit.mark]).map((mark) => ({ mark, styles: toggled(unit.styles) }));
    };
    this.change(() => {
      const chosen = this.units.slice(this.from, this.to).flatMap(restyled);
      this.units.splice(this.from, this.to - this.from, ...chosen);
      this.to = this.from + chosen.length;
    });
  }

  toggleBlock(name) {
    this.change(() => {
      this.allowLines();
      const [start, block] = [this.lineAt(this.from), this.block === name ? "" : name];
      const isChosen = (unit, at) => unit.mark === LINE && at >= start && at < this.to && unit.block !== "table";
      this.units = this.units.map((unit, at) => (isChosen(unit, at) ? line(block) : unit));
    });
  }

  addTable() {
    this.change(() => {
      this.allowLines();
      const start = this.lineAt(this.to);
      const isEmpty = this.lineEnd(this.to) === start + 1;
      const at = isEmpty ? start : this.lineEnd(this.to);
      this.units.splice(at, Number(isEmpty), line("table"), cell(), line("table"), cell(), line());
      this.from = this.to = at + 1;
    });
  }

  // `act` changes the rows of the caret's table, each a list of cells, and says where the caret goes.
  changeTable(act) {
    this.change(() => {
      let [start, end] = [this.lineAt(this.from), this.lineEnd(this.from)];
      while (start && this.units[this.lineAt(start)].block === "table") start = this.lineAt(start);
      while (this.units[end]?.block === "table") end = this.lineEnd(end + 1);
      const rows = [];
      let caret;
      for (let at = start; at < end; at++) {
        const unit = this.units[at];
        if (unit.mark === LINE) rows.push([]);
        if (isBreak(unit)) rows.at(-1).push([]);
        else rows.at(-1).at(-1).push(unit);
        if (at < this.from) caret = [rows.length - 1, rows.at(-1).length - 1];
      }
      const [row, column] = act(rows, ...caret);
      const units = [];
      this.from = start + 1;
      for (const [y, cells] of rows.entries()) {
        for (const [x, inside] of cells.entries()) {
          units.push(x ? cell() : line("table"), ...inside);
          if (y === row && x === column) this.from = start + units.length;
        }
      }
      this.units.splice(start, end - start, ...(units.length ? units : [line()]));
      this.to = this.from;
    });
  }

  // Tab goes from cell to cell, and out of the table at its end.
  stepInTable(forward) {
    this.look();
    const start = this.units.findLastIndex((unit, at) => at < this.from && isBreak(unit));
    const next = forward ? this.units.findIndex((unit, at) => at > start && isBreak(unit)) + 1 : start;
    if (this.block !== "table" || next < 1) return false;
    this.from = this.to = next;
    this.focus();
    return true;
  }

  breakLine() {
    if (!this.hasLines) return;
    const [start, end, { block }] = [this.lineAt(this.from), this.lineEnd(this.from), this];
    const isEmpty = this.units.slice(start + 1, end).every(isBreak);
    if (block && isEmpty && (block !== "pre" || this.units[end]?.block !== "pre")) {
      return this.change(() => {
        this.units.splice(start, end - start, line());
        this.from = this.to = start + 1;
      });
    }
    if (block === "table") return this.changeTable(TABLE_CHANGES.addRow);
    this.change(() => this.replace([line(block)]));
  }

  erase(event) {
    const [range] = event.getTargetRanges();
    let [from, to] = this.from === this.to && range ? this.span(range) : [this.from, this.to];
    const backward = event.inputType.endsWith("Backward");
    if (from === to) [from, to] = backward ? [from - 1, to] : [from, Math.min(to + 1, this.units.length)];
    if (this.from === this.to && to - from === 1 && isBreak(this.units[from])) {
      if (backward && this.block && this.block !== "table" && this.units[this.lineAt(from)]?.block !== this.block) return this.toggleBlock(this.block);
      const touchesTable = [from, from + 1].some((at) => this.units[this.lineAt(at)]?.block === "table");
      const isEmpty = this.units[from].mark === LINE && this.lineEnd(to) === to;
      if (!from || (touchesTable && !isEmpty)) return;
    }
    this.change(() => {
      [this.from, this.to] = [Math.max(from, 1), to];
      this.replace([]);
    }, true);
  }

  // Browsers differ in how they split and join lines, so only plain typing is left to them.
  intercept(event) {
    const { inputType: type, data } = event;
    if (!event.cancelable) return;
    this.look();
    const inWords = this.from === this.to && !this.pending && getSelection().anchorNode.nodeType === Node.TEXT_NODE;
    if (type === "insertReplacementText" || (type === "insertText" && inWords && !/[\n\t]/.test(data))) return this.remember(true);
    event.preventDefault();
    if (type === "insertText") this.insert(data ?? "");
    else if (type === "insertParagraph" || type === "insertLineBreak") this.breakLine();
    else if (type.startsWith("history")) this.undo(type === "historyUndo");
    else if (type.startsWith("delete") && type !== "deleteByDrag") this.erase(event);
    this.pending = null;
  }
}

export const TABLE_CHANGES = {
  addRow(rows, row) {
    rows.splice(row + 1, 0, rows[row].map(() => []));
    return [row + 1, 0];
  },
  addColumn(rows, row, column) {
    for (const cells of rows) cells.splice(column + 1, 0, []);
    return [row, column + 1];
  },
  removeRow(rows, row) {
    rows.splice(row, 1);
    return [Math.max(row - 1, 0), 0];
  },
  removeColumn(rows, row, column) {
    for (const cells of rows) cells.splice(column, 1);
    return [row, Math.max(column - 1, 0)];
  },
};
