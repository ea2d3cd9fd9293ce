"""Word's equations (OMML) as TeX."""

from itertools import groupby
from xml.etree.ElementTree import Element

from vedaclass.files import tex
from vedaclass.files.lost import Lost
from vedaclass.files.symbol_fonts import symbol
from vedaclass.files.word_numbering import setting

_OFF = ("", "0", "false", "off")


def equation(element: Element) -> str:
    text = _row(element)
    return Lost.FORMULA.mark if "\ufffd" in text else tex.as_text(text)


def _row(element: Element | None) -> str:
    """Runs are joined first, as Word splits a number or a word wherever it was edited."""
    parts: list[str] = []
    for upright, alike in groupby(() if element is None else element, _is_upright):
        if upright is None:
            parts += map(_structure, alike)
        else:
            # An invisible sign keeps a function's name apart from the letters beside it.
            runs = (f"\u2061{x}\u2061" if x in tex.FUNCTIONS else x for x in map(_typed, alike))
            parts.append(tex.characters("".join(runs), upright))
    return "".join(parts)


def _is_upright(element: Element) -> bool | None:
    """None for what is no run of characters."""
    if element.tag not in ("r", "t"):
        return None
    return any(
        setting(look, "sty") in ("p", "b") or setting(look, "nor") not in _OFF
        for look in element.findall("rPr")
    )


def _typed(run: Element) -> str:
    return "".join(
        symbol(each.get("char", "0"), each.get("font", ""))
        if each.tag == "sym"
        else each.text or ""
        for each in run.iter()
        if each.tag in ("t", "sym")
    )


def _structure(element: Element) -> str:
    def part(tag: str) -> str:
        return _row(element.find(tag))

    def option(tag: str, usual: str = "") -> str:
        found = element.find(f"{element.tag}Pr/{tag}")
        return usual if found is None else found.get("val", "on")

    def shown(tag: str) -> str:
        return part(tag) if option(f"{tag}Hide") in _OFF else ""

    match element.tag:
        case "f" if option("type") == "noBar":
            return tex.grid([[part("num")], [part("den")]])
        case "f":
            return rf"\frac{{{part('num')}}}{{{part('den')}}}"
        case "rad":
            return tex.root(part("e"), shown("deg"))
        case "sSub" | "sSup" | "sSubSup":
            return tex.scripted(part("e"), part("sub"), part("sup"))
        case "sPre":
            return tex.scripted("", part("sub"), part("sup")) + part("e")
        case "nary":
            sign = tex.characters(option("chr", "∫"))
            return tex.scripted(sign, shown("sub"), shown("sup")) + part("e")
        case "d":
            inside = tex.characters(option("sepChr", "|")).join(map(_row, element.findall("e")))
            return tex.fenced(inside, option("begChr", "("), option("endChr", ")"))
        case "eqArr":
            # An ampersand there only lines the rows up.
            return tex.grid([_row(row).replace(r"\&", "")] for row in element.findall("e"))
        case "m":
            return tex.grid(list(map(_row, row.findall("e"))) for row in element.findall("mr"))
        case "acc":
            return tex.over(part("e"), option("chr", "\u0302"))
        case "bar":
            return (tex.over if option("pos") == "top" else tex.under)(part("e"), "¯")
        case "groupChr":
            return _grouped(part("e"), option("chr", "⏟"), option("pos") == "top", option("vertJc"))
        case "limLow":
            return tex.under(part("e"), part("lim"))
        case "limUpp":
            return tex.over(part("e"), part("lim"))
        case "borderBox":
            struck = any(each.tag.startswith("strike") for each in element.iterfind("*/*"))
            return rf"\{'cancel' if struck else 'boxed'}{{{part('e')}}}"
        case "phant" if option("show", "on") in _OFF:
            return ""
    return "" if element.tag.endswith("Pr") or element.tag in ("del", "moveFrom") else _row(element)


def _grouped(base: str, sign: str, on_top: bool, baseline: str) -> str:
    """Words over a reaction's arrow are stored as words with an arrow under them."""
    if sign not in "⏞⏟" and baseline == ("top" if on_top else "bot"):
        return (tex.under if on_top else tex.over)(tex.characters(sign), base)
    return (tex.over if on_top else tex.under)(base, sign)
