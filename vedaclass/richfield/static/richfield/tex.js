// A formula as a tree, and as TeX. A row is a list of strings and shapes; a shape is { name, rows }.
const pairs = (text) => text.split(" ").map((pair) => [pair[0], pair.slice(1)]);

export const GREEK = pairs(
  "αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta κkappa λlambda μmu νnu ξxi πpi ρrho σsigma τtau υupsilon φvarphi χchi ψpsi ωomega " +
    "ΓGamma ΔDelta ΘTheta ΛLambda ΠPi ΣSigma ΦPhi ΨPsi ΩOmega",
);
export const SIGNS = pairs(
  "·cdot ×times ÷div ±pm ≠ne ≈approx ≤le ≥ge °circ ∞infty →to ⇒Rightarrow ⇔Leftrightarrow ∠angle △triangle ⊥perp ∥parallel ∼sim " +
    "∈in ∉notin ⊂subset ∪cup ∩cap ∅varnothing ∑sum ∫int …ldots",
);
const OTHERS = pairs("≠neq ≤leq ≥geq ⩽leqslant ⩾geqslant →rightarrow ϵepsilon ϕphi …dots ∓mp ≡equiv ∂partial ∘circ \\backslash");
const COMMANDS = new Map([...OTHERS, ...GREEK, ...SIGNS]);
const CHARACTERS = new Map([...OTHERS, ...GREEK, ...SIGNS].map(([sign, name]) => [name, sign]).concat([["circ", "∘"]]));
const FUNCTIONS = "arcsin|arccos|arctan|arcctg|arctg|sin|cos|tan|cot|ctg|tg|log|ln|lg|lim|min|max|exp";
const PIECE = new RegExp(`${FUNCTIONS}| *[а-яёА-ЯЁ]+(?: +[а-яёА-ЯЁ]+)* *|[^]`, "gu");

// Each # is a box to fill. A system has as many as it needs, and words and chemistry hold no shapes.
export const SHAPES = {
  fraction: "\\frac{#}{#}",
  root: "\\sqrt{#}",
  nthroot: "\\sqrt[#]{#}",
  power: "^{#}",
  index: "_{#}",
  indices: "^{#}_{#}",
  vector: "\\vec{#}",
  bar: "\\overline{#}",
  brackets: "\\left(#\\right)",
  modulus: "\\left|#\\right|",
  system: "\\begin{cases}#\\end{cases}",
  chemistry: "\\ce{#}",
  words: "\\text{#}",
};
export const isVerbatim = (name) => name === "chemistry" || name === "words";

function piece(text) {
  if (/[а-яё]/i.test(text)) return `\\text{${text}}`;
  if (text.length > 1 && /^[a-z]+$/.test(text)) return `\\${text} `;
  if (COMMANDS.has(text) && text !== "°") return `\\${COMMANDS.get(text)} `;
  return { "°": "^{\\circ}", "*": "\\cdot ", "−": "-", "\u2009": "\\,", "^": "\\wedge ", "~": "\\sim " }[text] ?? text.replace(/[{}%#&$_]/, "\\$&");
}

function shapeToTex({ name, rows }) {
  if (name === "chemistry") return `\\ce{${rows[0].join("").replace(/→/g, " -> ").replace(/ +/g, " ").trim()}}`;
  if (name === "words") return `\\text{${rows[0].join("").replace(/\\/g, "/").replace(/[{}%#&$_]/g, "\\$&")}}`;
  const boxes = name === "system" ? [rows.map(toTex).filter(Boolean).join(" \\\\ ")] : rows.map(toTex);
  const isLong = name === "vector" && /^[A-Za-z]{2}/.test(boxes[0]);
  return (isLong ? "\\overrightarrow{#}" : SHAPES[name]).replace(/#/g, () => boxes.shift());
}

export function toTex(row) {
  const words = (text) => text.replace(PIECE, (found, at) => (found === "," && /^\d,\d$/.test(text.slice(at - 1, at + 2)) ? "{,}" : piece(found)));
  let [tex, scripts] = ["", ""];
  for (const part of row.filter(Boolean)) {
    const next = part.name ? shapeToTex(part) : words(part);
    const own = { power: "^", index: "_", indices: "^_" }[part.name] ?? "";
    // An index needs something to stand on, and cannot stand on another of its kind.
    const floats = /^[\^_]/.test(next) && (!tex.trim() || [...(own || "^")].some((each) => scripts.includes(each)));
    tex += floats ? `{}${next}` : next;
    scripts = own ? (floats ? "" : scripts) + own : next.endsWith("^{\\circ}") ? "^" : "";
  }
  return tex.trim();
}

// Null if the TeX holds something that has no shape.
export function fromTex(tex) {
  const tokens = tex.match(/\\(?:begin|end)\{\w+\}|\\(?:left|right)\s*[()|]|\\[a-zA-Z]+ *|\\[^]|[^]/gu) ?? [];
  const peek = () => {
    while (tokens[0] === " ") tokens.shift();
    return tokens[0];
  };
  const until = (...ends) => {
    const row = [];
    while (!ends.includes(tokens[0]?.replace(/(\w)\s+/, "$1"))) row.push(...item());
    return row;
  };
  const closed = (end) => [until(end), tokens.shift()][0];
  const argument = () => (peek() === "{" ? tokens.shift() && closed("}") : item());
  const verbatim = () => {
    if (peek() !== "{") throw new SyntaxError();
    let [text, depth] = ["", 0];
    do {
      if (!tokens.length) throw new SyntaxError();
      depth += { "{": 1, "}": -1 }[tokens[0]] ?? 0;
      text += tokens.shift();
    } while (depth);
    return text.slice(1, -1);
  };
  const shape = (name, ...rows) => [{ name, rows }];

  function item() {
    if (!tokens.length) throw new SyntaxError();
    const token = tokens.shift();
    const name = token[0] === "\\" ? token.slice(1).replace(/(\w)\s+/, "$1") : "";
    if (token === "{") {
      const inside = closed("}");
      if (inside.length > 1 && /[\^_]/.test(peek())) throw new SyntaxError();
      return inside;
    }
    if (token === "^" || token === "_") {
      const first = argument();
      if (token === "^" && first.join("") === "∘") return ["°"];
      if (tokens[0] !== (token === "^" ? "_" : "^")) return shape(token === "^" ? "power" : "index", first);
      const second = tokens.shift() && argument();
      return token === "^" ? shape("indices", first, second) : shape("indices", second, first);
    }
    if (!name && !/[}&\\~*]/.test(token)) return [token];
    if (/^d?frac$/.test(name)) return shape("fraction", argument(), argument());
    if (name === "sqrt") return peek() === "[" ? shape("nthroot", tokens.shift() && closed("]"), argument()) : shape("root", argument());
    if (name === "vec" || name === "overrightarrow") return shape("vector", argument());
    if (name === "overline") return shape("bar", argument());
    if (name === "left(") return shape("brackets", closed("\\right)"));
    if (name === "left|") return shape("modulus", closed("\\right|"));
    if (name === "ce") return shape("chemistry", [verbatim()]);
    if (name === "text") {
      const text = verbatim().replace(/\\([{}%#&$_])/g, "$1");
      if (!text.includes("\\")) return /^[а-яё ]*[а-яё][а-яё ]*$/i.test(text) ? [text] : shape("words", [text]);
    }
    if (name === "begin{cases}") {
      const rows = [];
      do rows.push(until("\\\\", "\\end{cases}"));
      while (tokens.shift() === "\\\\");
      return shape("system", ...rows);
    }
    if (name === ",") return ["\u2009"];
    if (CHARACTERS.has(name)) return [CHARACTERS.get(name)];
    if (new RegExp(`^(${FUNCTIONS}|[{}%#&$_])$`).test(name)) return [name.length > 1 && /^[a-z]/.test(tokens[0] ?? "") ? `${name} ` : name];
    throw new SyntaxError();
  }

  try {
    return until(undefined);
  } catch (error) {
    if (error instanceof SyntaxError) return null;
    throw error;
  }
}
