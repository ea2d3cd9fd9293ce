"""Numbers as people and spreadsheets write them."""

import re
import unicodedata
from decimal import Context, Decimal
from fractions import Fraction

from vedaclass.language.numbers import read_number

# A decimal, perhaps times a power of ten, or a fraction.
NUMBER_KEY = re.compile(
    r"-?(?:[0-9]+(?:\.[0-9]+)?(?:·10\^-?[0-9]{1,2})?|(?:[0-9]+ )?[0-9]+/[1-9][0-9]*)"
)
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


def is_key(key: str) -> bool:
    number = read_number(key, "en") if NUMBER_KEY.fullmatch(key) else None
    return number is not None and not number[1]


def is_ambiguous(text: str) -> bool:
    """In English 1,500 may be one and a half, or fifteen hundred."""
    return bool(_EITHER.fullmatch(text.strip()))


def written(number: float) -> str:
    return f"{Decimal(repr(number)).normalize():f}"


def as_decimal(key: str) -> str:
    """A question's key for a program that reads only decimals."""
    return f"{parse(key):f}" if "/" in key or "^" in key else key
