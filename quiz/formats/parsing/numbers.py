"""Numbers as people and spreadsheets write them."""

import re
import unicodedata
from decimal import Context, Decimal
from fractions import Fraction

from quiz.faults import NUMBER_KEY, Fault
from quiz.formats.results import Found, Item, Note, Place, Reason, Skipped
from quiz.questions import Kind, Option, Question
from vedaclass.language.numbers import read_number

_EITHER = re.compile(r"[+−-]?[1-9]\d{0,2},\d{3}")
# The reader of answers passes over brackets and the like. A key has none.
_BARE = re.compile(r"[-−–+]?\s?\.?\w[\w\s.,'’/⁄·⋅×*^⁻⁺+−()-]*")
_MOST_DIGITS = 40


def _read(text: str) -> Fraction | None:
    text = text.strip()
    number = read_number(text, "ru") if len(text) < 200 and _BARE.fullmatch(text) else None
    return number[0] if number and not number[1] else None


def _decimal(value: Fraction) -> Decimal:
    exact = 10**1100 % value.denominator == 0
    return Context(prec=100 if exact else 15).divide(value.numerator, value.denominator)


def parse(text: str) -> Decimal | None:
    """A number in figures, read as a pupil's answer is. A lone comma is a decimal one."""
    value = _read(text) if any(map(str.isnumeric, text)) else None
    return None if value is None else _decimal(value)


def key_of(text: str) -> str | None:
    """The number as a question keeps it: 2.50, 1/3, 4 2/7 or 3·10^8."""
    if (value := _read(text)) is None:
        return None
    typed = " ".join(text.replace("−", "-").replace(",", ".").split())
    if NUMBER_KEY.fullmatch(typed) and _read(typed) == value:
        return typed
    if "/" in unicodedata.normalize("NFKC", text).replace("⁄", "/") or _decimal(value) != value:
        return str(value)
    plain = f"{_decimal(value):f}"
    if len(plain) <= _MOST_DIGITS and not re.search("[·⋅×*^⁰-⁹¹²³]", text):
        return plain
    factor, power = f"{_decimal(value).normalize(Context(prec=_MOST_DIGITS)):e}".split("e")
    return f"{factor}·10^{int(power)}"


def is_ambiguous(text: str) -> bool:
    """In English 1,500 may be one and a half, or fifteen hundred."""
    return bool(_EITHER.fullmatch(text.strip()))


def written(number: float) -> str:
    return f"{Decimal(repr(number)).normalize():f}"


def number_item(
    place: Place,
    text: str,
    value: str,
    tolerance: str = "",
    unit: str = "",
    notes: tuple[Note, ...] = (),
) -> Item:
    for each in (value.strip(), tolerance.strip()):
        # In Russian a comma is always decimal; in English 1,000 may be a thousand.
        if is_ambiguous(each) and not re.search("[а-яА-Я]", text):
            return Skipped(place, Reason.AMBIGUOUS_NUMBER, text, {"value": each})
    key, margin = key_of(value), parse(tolerance.strip("± %") or "0")
    if key is None:
        return Skipped(place, Fault.NOT_A_NUMBER if value.strip() else Fault.NO_KEY, text)
    if margin is None:
        return Skipped(place, Fault.BAD_TOLERANCE, text)
    if "%" in tolerance:
        margin *= abs(Decimal(as_decimal(key))) / 100
    options = (Option(key),)
    return Found(place, Question(Kind.NUMBER, text, options, float(abs(margin)), unit), notes)


def as_decimal(key: str) -> str:
    """A question's key for a program that reads only decimals."""
    return f"{parse(key):f}" if "/" in key or "^" in key else key
