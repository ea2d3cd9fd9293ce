"""A formula on one line, with no TeX: `(−b ± √D)/(2a)`. Brackets keep its meaning."""

import re
import unicodedata
from xml.etree.ElementTree import Element

from vedaclass.richtext.markup import small_index
from vedaclass.richtext.tex import TOKENS, FormulaError, mathml

RELATIONS = set("=≠≈<>≤≥⩽⩾→←↔⇌⇄⇒⇔⟶∈∉⊂≡∼⊥⟂∥")
SIGNS = set("+−±∓")
_SPACED = RELATIONS | SIGNS | set("×÷∪∩")
_ACCENTS = {"→": "\u20d7", "¯": "\u0305", "―": "\u0305", "^": "\u0302", "˙": "\u0307"}
_ONE_THING = re.compile(r"[−√]?(?:\d+(?:[.,]\d+)?|[^\W\d_]|[А-Яа-яЁё]+)[⁰¹²³⁴-⁹⁻ⁿ₀-₉°]*")


def one_line(tex: str) -> str:
    """A formula that cannot be read stays as it was typed."""
    try:
        return " ".join(_line(mathml(tex)).split())
    except FormulaError:
        return " ".join(tex.split())


def index(text: str, *, raised: bool) -> str:
    small = small_index(tight := "".join(text.split()), raised=raised)
    if not raised and re.fullmatch(r"\d+(,\d+)+", tight):
        return ",".join(index(each, raised=False) for each in tight.split(","))
    if small is not None or set(tight) <= set("′″'°"):
        return small or tight
    return ("^" if raised else "_") + (tight if len(tight) == 1 else f"({text.strip()})")


def letters(node: Element) -> str:
    """A token's text, with bold and other mathematical letters as ordinary ones."""
    text = node.text or ""
    return "".join(unicodedata.normalize("NFKC", c) if c >= "\U0001d400" else c for c in text)


def _line(node: Element) -> str:
    if node.tag in TOKENS:
        return letters(node).replace("⋅", "·")
    parts = [_line(child).strip(" ") for child in node]
    match node.tag:
        case "mfrac" if node.get("linethickness") == "0":
            return "; ".join(parts)
        case "mfrac":
            is_product = re.fullmatch(r"[\w·]+", parts[0]) and "_" not in parts[0]
            return f"{parts[0] if is_product else _whole(parts[0])}/{_whole(parts[1])}"
        case "msqrt":
            return "√" + _whole(_row(node))
        case "mroot":
            return index(parts[1], raised=True) + "√" + _whole(parts[0])
        case "mover" if parts[1] in _ACCENTS:
            return _whole(parts[0]) + _ACCENTS[parts[1]]
        case "mover" if parts[0] in RELATIONS:
            return f"\u00a0{parts[0]}({parts[1]})\u00a0"
        case "msub" | "msup" | "msubsup" | "munder" | "mover" | "munderover":
            raised = [True] if node.tag in ("msup", "mover") else [False, True]
            bare = node[0].tag in (*TOKENS, "mover") or not parts[0]
            marks = (index(part, raised=up) for part, up in zip(parts[1:], raised, strict=False))
            return (parts[0] if bare else _whole(parts[0])) + "".join(marks)
        case "mtable":
            return "; ".join(parts)
        case "mspace" if node.get("linebreak"):
            return "; "
        case "mtr" | "mspace":
            return " ".join(parts) or " "
        case "mphantom":
            return ""
    return _row(node)


def is_function(node: Element) -> bool:
    if node.tag in ("msub", "msup", "msubsup", "munder"):
        node = node[0]
    return bool(node.get("function")) or node.text in ("lim", "max", "min")


def _row(node: Element) -> str:
    line, children = "", list(node)
    for at, child in enumerate(children):
        part, after = _line(child), children[at + 1] if at + 1 < len(children) else None
        follows = line.rstrip()[-1:] not in ("", *"([{;,", *_SPACED)
        if child.tag == "mo" and part in _SPACED and follows and after is not None:
            part = f" {part} "
        elif is_function(child):
            before = " " if follows and line[-1] != "·" else ""
            part = before + part + ("" if after is None or after.text == "(" else " ")
        elif child.tag != "mn" and part in (",", ";"):
            part += " "
        elif child.tag == "mfrac" and line[-1:].isdigit() and re.fullmatch(r"\d+/\d+", part):
            part = f" {part}"
        elif child.tag in ("mfrac", "msqrt", "mroot") and _runs_on(line, child, after):
            part = f"({part})"
        line += part
    return line


def _runs_on(before: str, node: Element, after: Element | None) -> bool:
    """Whether a fraction or a root would swallow a neighbour."""
    if after is not None and (after.tag not in ("mo", "mspace", "mtext") or after.text == "("):
        return True
    last = before.rstrip()[-1:]
    return last in ("/", ":", "÷") or (node.tag != "msqrt" and last.isalnum())


def _whole(text: str) -> str:
    bare = _ONE_THING.fullmatch(text) or re.fullmatch(r"\([^()]*\)[⁰¹²³⁴-⁹]*", text)
    return text if bare else f"({text})"
