"""MathML as TeX."""

import re
from html import escape, unescape
from xml.etree.ElementTree import Element

from vedaclass.files import tex
from vedaclass.files.lost import Lost
from vedaclass.files.problems import UnreadableFile
from vedaclass.files.xml_stream import XmlReader

_ROWS = {"math", "mrow", "mstyle", "mpadded", "mtd", "semantics", "none"}
_UNSEEN = {"annotation", "annotation-xml", "mphantom", "maligngroup", "malignmark"}
_ENCLOSURES = {"radical": "sqrt", "top": "overline", "bottom": "underline", "box": "boxed"}
_ENCLOSURES |= {"roundedbox": "boxed", "updiagonalstrike": "cancel"}


def from_mathml(source: str) -> str:
    """One `<math>` element as rich text, or the mark of a lost formula."""
    source = re.sub(r"&[A-Za-z]\w{1,31};", lambda name: escape(unescape(name[0])), source)
    try:
        return tex.as_text(_tex(next(XmlReader()([source], {"math"}))))
    except (UnreadableFile, StopIteration, ValueError):
        return Lost.FORMULA.mark


def _tex(element: Element) -> str:
    """Raises `ValueError` for an element that is unknown or lacks a part."""
    tag, text = element.tag, " ".join((element.text or "").split())
    if tag in ("mi", "mn", "mo", "mtext", "ms"):
        upright = tag != "mi" or len(text) > 1 or element.get("mathvariant") == "normal"
        return tex.characters(text or " " * (tag == "mtext"), upright)
    if tag in _UNSEEN or tag == "mspace":
        return "\\ " * (tag == "mspace")
    if tag == "mtable":
        return tex.grid([_tex(cell) for cell in row] for row in element)
    parts = [_tex(child) for child in element if child.tag != "mprescripts"]
    match tag, parts:
        case "mfrac", [above, below] if element.get("linethickness") in ("0", "0pt", "0px"):
            return tex.grid([[above], [below]])
        case "mfrac", [above, below]:
            return rf"\frac{{{above}}}{{{below}}}"
        case "msqrt", _:
            return tex.root("".join(parts))
        case "mroot", [inside, degree]:
            return tex.root(inside, degree)
        case "msup", [base, above]:
            return tex.scripted(base, "", above)
        case ("msub", [base, _]) | ("msubsup", [base, _, _]):
            return tex.scripted(*parts)
        case "munderover", [base, below, above] if tex.is_operator(base):
            return tex.scripted(base, below, above)
        case "munderover", [base, below, above]:
            return tex.over(tex.under(base, below), above)
        case "mover" | "munder", [base, sign]:
            typed = (element[1].text or "").strip()
            sign = typed if typed in ("^", "~", "_") else sign
            return (tex.over if tag == "mover" else tex.under)(base, sign)
        case "mmultiscripts", [base, *scripts] if len(scripts) in (2, 4):
            count = [*(child.tag for child in element), "mprescripts"].index("mprescripts") - 1
            if count in (0, 2) and len(scripts) - count in (0, 2):
                before = tex.scripted("", *scripts[count:]) if scripts[count:] else ""
                return before + tex.scripted(base, *scripts[:count])
        case "mfenced", _:
            inside = tex.characters(element.get("separators", ",").strip()[:1]).join(parts)
            return tex.fenced(inside, element.get("open", "("), element.get("close", ")"))
        case "menclose", _ if name := _ENCLOSURES.get(element.get("notation", "")):
            return rf"\{name}{{{''.join(parts)}}}"
        case _ if tag in _ROWS:
            return tex.characters(text) + _row(element, parts)
    raise ValueError(tag)


def _row(element: Element, parts: list[str]) -> str:
    """Brackets round a table, or round all of a row, are as tall as it is."""
    signs = [(child.text or "").strip() if child.tag == "mo" else None for child in element]
    inside = "".join(parts[1:-1])
    if signs[:1] == ["("] and signs[-1] == ")" and not {"(", ")"} & {*signs[1:-1]}:
        return tex.fenced(inside, "(", ")")
    for at, part in enumerate(parts):
        if at and part.startswith(r"\begin{matrix}") and signs[at - 1] in ("(", "[", "{", "|"):
            closed = signs[at + 1 : at + 2] in ([")"], ["]"], ["}"], ["|"])
            right = signs[at + 1] if closed else ""
            fenced = tex.fenced(part, signs[at - 1] or "", right or "")
            parts[at - 1 : at + 1 + closed] = ["", fenced, *[""] * closed]
    return "".join(parts)
