"""The pieces of TeX that Word's equations and MathML are both written out with."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from vedaclass.richtext import markup

_FUNCTIONS = "arcsin|arccos|arctan|sinh|cosh|tanh|sin|cos|tan|cot|sec|log|lim|max|min|exp|det|ln|lg"
_OTHER_FUNCTIONS = "arcctg|arctg|cosec|ctg|tg"
FUNCTIONS = f"{_FUNCTIONS}|{_OTHER_FUNCTIONS}".split("|")
_SIGNS = {sign: f"\\{sign}" for sign in "{}%#$&_"} | {
    "\\": r"\backslash ",
    "^": r"\wedge ",
    "~": r"\sim ",
    "−": "-",
    "–": "-",
    "·": r"\cdot ",
    "∙": r"\cdot ",
    "⋅": r"\cdot ",
    "×": r"\times ",
    "≤": r"\le ",
    "≥": r"\ge ",
    "≠": r"\ne ",
    "±": r"\pm ",
    "∞": r"\infty ",
    "→": r"\to ",
    "∆": "Δ",
    "⟦": "[",
    "⟧": "]",
    "∑": r"\sum ",
    "∏": r"\prod ",
    "∫": r"\int ",
    "∬": r"\iint ",
    "∭": r"\iiint ",
    "∮": r"\oint ",
    "⋃": r"\bigcup ",
    "⋂": r"\bigcap ",
}
_SIGNS |= dict.fromkeys("\u200b\u2061\u2062\u2063\u2064", "")
_FENCES = {"": ".", "{": r"\{", "}": r"\}", "‖": r"\|", "⟨": r"\langle ", "⟩": r"\rangle "}
_FENCES |= {"〈": r"\langle ", "〉": r"\rangle ", "⌊": r"\lfloor ", "⌋": r"\rfloor "}
_FENCES |= {"⌈": r"\lceil ", "⌉": r"\rceil "} | {sign: sign for sign in "()[]|"}
_ACCENTS = {
    sign: name
    for name, signs in {
        "vec": "\u20d7\u20d1→",
        "overleftarrow": "\u20d6←",
        "overleftrightarrow": "\u20e1↔",
        "hat": "\u0302^ˆ",
        "tilde": "\u0303~˜",
        "overline": "\u0304\u0305¯‾―",
        "dot": "\u0307˙",
        "ddot": "\u0308¨",
        "breve": "\u0306˘",
        "check": "\u030cˇ",
        "acute": "\u0301´",
        "grave": "\u0300`",
        "overbrace": "⏞",
    }.items()
    for sign in signs
}
_UNDER = {"⏟": "underbrace", "_": "underline", "\u0332": "underline", "¯": "underline"}
_TOKEN = re.compile(
    r"(?P<words> *+[А-яЁё]++(?: ++[А-яЁё]++)*+ *+)|(?P<letters>[A-Za-z]++)"
    r"|(?P<comma>(?<=\d),(?=\d))|(?P<space>\s++)|.",
    re.DOTALL,
)
_NUMBER = re.compile(r"-?\d++(?:(?:\.|\{,\})\d++)?")
_ATOM = re.compile(r"[^\\{}]|\d+|\\[a-zA-Z]+ ?|\\(?:text|mathrm|operatorname|vec)\{[^{}]*\}")


def characters(text: str, upright: bool = False) -> str:
    """Typed characters, none of which may act as a command."""

    def token(found: re.Match[str]) -> str:
        typed = found[0]
        match found.lastgroup:
            case "words":
                return rf"\text{{{typed}}}"
            case "letters" if typed in _FUNCTIONS.split("|"):
                return rf"\{typed} "
            case "letters" if typed in _OTHER_FUNCTIONS.split("|"):
                return rf"\operatorname{{{typed}}}"
            case "letters":
                return rf"\mathrm{{{typed}}}" if upright else typed
            case "comma":
                return "{,}"
            case "space":
                return r"\ "
        return _SIGNS.get(typed, typed)

    # Word may store an italic x as a character of its own.
    text = re.sub("[\U0001d400-\U0001d7ffℎ]", lambda x: unicodedata.normalize("NFKC", x[0]), text)
    return _TOKEN.sub(token, text)


def scripted(base: str, below: str = "", above: str = "") -> str:
    closed = base.startswith(("(", r"\left")) and base.endswith(")")
    base = base if closed or _ATOM.fullmatch(base) else f"{{{base}}}"
    return base + (f"_{{{below}}}" if below else "") + (f"^{{{above}}}" if above else "")


def root(inside: str, degree: str = "") -> str:
    return rf"\sqrt[{degree}]{{{inside}}}" if degree else rf"\sqrt{{{inside}}}"


def over(base: str, sign: str) -> str:
    """An accent, an arrow or a bar, or else anything written above."""
    name = _ACCENTS.get("→" if sign.strip() == r"\to" else sign)
    if name == "vec" and not _ATOM.fullmatch(base):
        name = "overrightarrow"
    return rf"\{name}{{{base}}}" if name else rf"\overset{{{sign}}}{{{base}}}"


def under(base: str, sign: str) -> str:
    if sign in _UNDER:
        return rf"\{_UNDER[sign]}{{{base}}}"
    return scripted(base, sign) if is_operator(base) else rf"\underset{{{sign}}}{{{base}}}"


def is_operator(tex: str) -> bool:
    """Whether it takes limits."""
    return bool(re.fullmatch(r"\\(?:lim|max|min|sum|prod|[io]*int|bigc[au]p) ?", tex))


def grid(rows: Iterable[Sequence[str]], kind: str = "matrix") -> str:
    body = r"\\".join("&".join(row) for row in rows).replace(r"\\[", r"\\{}[")
    return rf"\begin{{{kind}}}{body}\end{{{kind}}}"


def fenced(inside: str, left: str, right: str) -> str:
    """Rows behind a lone brace are a system."""
    rows = re.fullmatch(r"\\begin\{matrix\}(.*)\\end\{matrix\}", inside, re.DOTALL)
    if rows and (left, right) == ("{", "") and r"\begin" not in rows[1]:
        return rf"\begin{{cases}}{rows[1]}\end{{cases}}"
    tall = re.search(r"\\(?:frac|begin|sum|int|prod)", inside)
    if tall and left in _FENCES and right in _FENCES:
        return rf"\left{_FENCES[left]}{inside}\right{_FENCES[right]}"
    return characters(left) + inside + characters(right)


def as_text(tex: str) -> str:
    """As a formula, unless it is only a number, which a pupil may have to type."""
    tex = re.sub(r"(\\[a-zA-Z]++) (?![^\W\d_])", r"\1", tex)
    core = tex
    while core.startswith("\\ "):
        core = core[2:]
    after = ""
    while core.endswith("\\ ") and not core.endswith("\\\\ "):
        core, after = core[:-2], " "
    before = " " * tex.startswith("\\ ")
    if _NUMBER.fullmatch(core) or not core:
        return before + core.replace("{,}", ",") + after
    return before + markup.formula(core) + after
