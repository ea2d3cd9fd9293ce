// Stored rich text as a flat list of units, and back. A unit is one character, one chip (a formula,
// a picture or a gap), or the start of a line or of a table's cell. The first is always a line's.
export const LINE = "\n";
export const CELL = "⟦|⟧";
export const STYLES = ["b", "i", "u", "s", "sub", "sup", "code"];
const BLOCKS = ["pre", "list", "numbers", "table"];
const TOKEN = /⟦[^⟦⟧\n]*⟧|\\\((?:[^\\⟦⟧]|\\[^()⟦⟧])+\\\)|[^]/gu;

export const line = (block = "") => ({ mark: LINE, block, styles: [] });
export const cell = () => ({ mark: CELL, styles: [] });
export const isBreak = (unit) => unit?.mark === LINE || unit?.mark === CELL;
export const isChip = (unit) => Boolean(unit) && unit.mark.length > 2 && unit.mark !== CELL;
export const hasMarks = (text) => /⟦[^⟦⟧\n]+⟧|\\\([^]+\\\)/.test(text);
export const formula = (tex) => `\\(${tex.replace(/[⟦⟧]/g, "").replace(/\s+/g, " ").replace(/^ |([^\\]) $/g, "$1")}\\)`;

export function parse(text) {
  const units = [line()];
  let [styles, block, closed] = [[], "", ""];
  const startLine = () => {
    if (units.at(-1).mark === LINE && !units.at(-1).block) units.pop();
    // Two tables in a row would otherwise become one.
    if (units.findLast((unit) => unit.mark === LINE)?.block === block) units.push(line());
    units.push(line(block));
  };
  for (const [mark] of text.replace(/\r\n?/g, LINE).matchAll(TOKEN)) {
    const [, closes, name] = mark.match(/^⟦(\/?)(\w+)⟧$/) ?? [];
    if (BLOCKS.includes(name)) {
      [block, closed] = closes ? ["", name] : [name, ""];
      if (!closes) startLine();
    } else if (STYLES.includes(name)) {
      styles = STYLES.filter((each) => (each === name ? !closes : styles.includes(each)));
    } else {
      if (closed || mark === LINE) units.push(line(block));
      closed = "";
      const isCode = block === "pre" || styles.includes("code");
      const marks = mark === CELL && block !== "table" ? " | " : isCode && mark[0] === "\\" ? mark : [mark];
      if (mark !== LINE) for (const each of marks) units.push({ mark: each, styles });
    }
  }
  return units;
}

export function write(units) {
  let [text, open, block] = ["", [], ""];
  const restyle = (styles) => {
    while (open.some((name) => !styles.includes(name))) text += `⟦/${open.pop()}⟧`;
    for (const name of styles.filter((each) => !open.includes(each))) {
      open.push(name);
      text += `⟦${name}⟧`;
    }
  };
  for (const [at, unit] of [...units, line()].entries()) {
    restyle(unit.styles);
    if (unit.mark !== LINE) {
      text += unit.mark;
      continue;
    }
    if (block && block !== unit.block) text += `⟦/${block}⟧`;
    if (at && at < units.length) text += LINE;
    if (unit.block && block !== unit.block) text += `⟦${unit.block}⟧`;
    block = unit.block;
  }
  return text;
}

const TAGS = { B: "b", STRONG: "b", I: "i", EM: "i", U: "u", S: "s", SUB: "sub", SUP: "sup" };

// Indices and tables copied from Word or a page, whose plain text would turn 10² into 102.
export function fromHtml(html) {
  if (!/<(sub|sup)[\s>]/i.test(html) && !/<\/t[dh]>\s*<t[dh][\s>]/i.test(html)) return "";
  // Styles are cut first, since the page's policy objects even to parsing them.
  const bare = html.replace(/<!--[^]*?-->|<(style|script)[^]*?<\/\1>/gi, "").replace(/<b\s[^>]*font-weight:\s*normal[^>]*>/gi, "").replace(/<([a-z][\w:]*)[^>]*>/gi, "<$1>");
  const read = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data.replace(/[ \t\r\n]+/g, " ");
    const flat = (each) => read(each).replace(/⟦\/?table⟧/g, "").replace(/\s+/g, " ").trim();
    if (node.rows) return `\n⟦table⟧${[...node.rows].map((row) => [...row.cells].map(flat).join(CELL)).join(LINE)}⟦/table⟧\n`;
    const [inner, style] = [[...node.childNodes].map(read).join(""), TAGS[node.tagName]];
    if (style) return `⟦${style}⟧${inner}⟦/${style}⟧`;
    return /^(P|DIV|LI|BR|H\d)$/.test(node.tagName) ? inner + LINE : inner;
  };
  return read(new DOMParser().parseFromString(bare, "text/html").body).replace(/ *\n[ \n]*/g, LINE).trim();
}
