"""An answer as its words, numbers and meaningful symbols, with the punctuation left out."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from vedaclass.language.letters import plain_word, twin, visible

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ"
_LOWERED = "₀₁₂₃₄₅₆₇₈₉"
_FRACTIONS = "¼½¾⅐-⅞"
APOSTROPHES = "'’‘ʼ`´"
_LETTER = rf"(?:[^\W\d_º{_RAISED}{_LOWERED}{_FRACTIONS}ʼ][\u0300-\u036f]*)"
_PIECE = re.compile(
    rf"""(?P<word>{_LETTER}+(?:[{APOSTROPHES}]{_LETTER}+)*)
    |(?P<number>[1-9]\d{{0,2}}(?:[ \u00a0\u2009\u202f'’]\d{{3}})+(?!\d)(?:[.,]\d+)?
        |\d+(?:[.,]\d+)*|(?<![\w.)])\.\d+)
    |(?P<small>[{_RAISED}]+|[{_LOWERED}]+|[{_FRACTIONS}])
    |(?P<sign>\S)""",
    re.VERBOSE,
)
_SAME_SIGN = {
    **dict.fromkeys("‐‑‒–—―−﹣－", "-"),
    **dict.fromkeys("×·⋅∙", "*"),
    **dict.fromkeys("÷⁄∕", "/"),
    **dict.fromkeys("º˚", "°"),
    **dict.fromkeys(APOSTROPHES + "′", "'"),
    **dict.fromkeys("″”“", '"'),
    **{"≤": "<=", "⩽": "<=", "≥": ">=", "⩾": ">=", "№": "."},
}
_OPENING_QUOTE = re.compile(r"""(?<!\S)["'“‘„]""")
_OPERATORS = frozenset("=+*^<>")


class Sort(Enum):
    WORD = auto()
    NUMBER = auto()
    SYMBOL = auto()


@dataclass(frozen=True, slots=True)
class Term:
    sort: Sort
    key: str
    spelling: str
    # Its place in `visible(text)`.
    start: int
    end: int

    def reads_as(self, other: "Term") -> bool:
        """Whether the two are equal, or look the same."""
        return self.key == other.key or (
            self.sort is other.sort is Sort.WORD
            and (twin(self.spelling) == other.key or twin(other.spelling) == self.key)
        )


def fold(text: str) -> str:
    """The key under which equal typed answers are grouped."""
    return " ".join(term.key for term in terms(text)) or "".join(visible(text).split())


def terms(text: str, language: str = "") -> list[Term]:
    """`language` settles only whether 1,500 is a whole number (en) or a decimal one (ru)."""
    text = visible(text)
    pieces = [term for found in _PIECE.finditer(text) for term in _read(found, language)]
    formula = _is_formula(pieces, text)
    edge = [None]
    return [
        piece
        for before, piece, after in zip(edge + pieces, pieces, pieces[1:] + edge, strict=False)
        if piece.sort is not Sort.SYMBOL or _has_meaning(before, piece, after, formula, text)
    ]


def _read(found: re.Match[str], language: str) -> Iterator[Term]:
    spelling = found.group()
    start, end = found.span()
    if found.lastgroup == "word":
        key = plain_word(re.sub(f"[{APOSTROPHES}]", "", spelling))
        # Alone, ё is a letter that was asked for, and е is the wrong one.
        yield Term(Sort.WORD, "ё" if spelling in ("ё", "Ё") else key, spelling, start, end)
    elif found.lastgroup == "number":
        yield from _numbers(spelling, start, language)
    else:
        written_out = _SAME_SIGN.get(spelling) or unicodedata.normalize("NFKC", spelling)
        raised = "^" if spelling[0] in _RAISED and spelling not in "⁺⁻" else ""
        for part in re.findall(r"\d+|\S", raised + written_out):
            sort = Sort.NUMBER if part.isdigit() else Sort.WORD if part.isalpha() else Sort.SYMBOL
            yield Term(sort, _SAME_SIGN.get(part, part.lower()), part, start, end)


def _numbers(spelling: str, start: int, language: str) -> Iterator[Term]:
    digits = re.sub(r"[^\d.,]", "", unicodedata.normalize("NFKC", spelling))
    if key := _one_number(digits, language):
        yield Term(Sort.NUMBER, key, spelling, start, start + len(spelling))
        return
    # A date, or a list typed without spaces.
    for part in re.finditer(r"[^,]+" if "," in digits else r"\d+", spelling):
        key = part.group().lstrip("0") if re.fullmatch(r"0[1-9]", part.group()) else part.group()
        yield Term(Sort.NUMBER, key, part.group(), start + part.start(), start + part.end())


def _one_number(digits: str, language: str) -> str:
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", digits) and language != "ru":
        return digits.replace(",", "") if language else digits
    if not re.fullmatch(r"\d*[.,]?\d+", digits):
        grouped = re.fullmatch(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?", digits)
        if not grouped:
            return ""
        digits = digits.replace(grouped.group(1), "")
    whole, _, fraction = digits.replace(",", ".").partition(".")
    return f"{whole or 0}.{fraction.rstrip('0')}".removesuffix(".")


def _is_formula(pieces: list[Term], text: str) -> bool:
    """In a formula every dash is a minus, and brackets count."""
    operands = [piece for piece in pieces if piece.sort is not Sort.SYMBOL]
    longest = max((len(piece.key) for piece in operands if piece.sort is Sort.WORD), default=0)
    if longest <= 1:
        return len(operands) > 1
    keys = {piece.key for piece in pieces}
    calculates = bool(keys & _OPERATORS or re.search(rf"\)[\d{_LOWERED}]", text))
    return "=" in keys or (longest <= 4 and calculates)


def _has_meaning(
    before: Term | None, sign: Term, after: Term | None, formula: bool, text: str
) -> bool:
    follows_number = before is not None and before.sort is Sort.NUMBER
    leads_number = after is not None and after.sort is Sort.NUMBER
    attached = before is not None and before.end >= sign.start
    match sign.key:
        case "-":
            return formula or _is_minus(before, sign, after)
        case "^":
            # м², м^2 and м2 are one unit, but 10² is not 102.
            return not (before and before.sort is Sort.WORD and (leads_number or not after))
        case ":":
            return formula or (follows_number and leads_number)
        case "(" | ")" | "[" | "]" | "{" | "}":
            return formula
        case "!":
            return attached and before is not None and (follows_number or before.key == "n")
        case "'" | '"':
            # Minutes, seconds and derivatives, unless the mark closes a quotation.
            quoted = _OPENING_QUOTE.search(text, max(0, sign.start - 200), sign.start)
            follows_letter = before is not None and len(before.key) == 1 and before.key.isascii()
            return attached and (follows_number or follows_letter or formula) and not quoted
    return sign.key in "%‰#&@*/\\§" or unicodedata.category(sign.key[0]).startswith("S")


def _is_minus(before: Term | None, dash: Term, after: Term | None) -> bool:
    attached = before is not None and before.end >= dash.start
    if after is None or after.key in ".,;":
        # The charge of Cl-, or the blood group Rh-.
        return attached and before is not None and (len(before.key) <= 2 or dash.spelling == "−")
    leads = after.start <= dash.end
    if after.sort is not Sort.NUMBER:
        short = len(after.key) == 1 and (after.sort is Sort.WORD or after.key in "∞√(")
        return leads and not attached and short
    if before is None or before.sort is Sort.NUMBER or before.key in ("^", "°", "%"):
        return True
    return leads and not (attached and before.sort is Sort.WORD)
