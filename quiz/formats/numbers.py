"""Numbers as people and spreadsheets write them."""

import re
from decimal import Decimal

from quiz.faults import Fault
from quiz.formats.results import Found, Item, Note, Place, Reason, Skipped
from quiz.questions import Kind, Option, Question

_NUMBER = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]{1,3})?")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:(?:,\d{3}){2,}|(?:,\d{3})+\.\d+)")
_EITHER = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


def parse(text: str) -> Decimal | None:
    text = re.sub(r"(?<=\d)\s(?=\d{3}\b)", "", text.strip()[:600]).replace("−", "-")
    text = text.replace(",", "" if _THOUSANDS.fullmatch(text) else ".")
    return Decimal(text) if _NUMBER.fullmatch(text) else None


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
        if _EITHER.fullmatch(each) and not re.search("[а-яА-Я]", text):
            return Skipped(place, Reason.AMBIGUOUS_NUMBER, text, {"value": each})
    number, margin = parse(value), parse(tolerance.strip("± %") or "0")
    if number is None:
        return Skipped(place, Fault.NOT_A_NUMBER if value.strip() else Fault.NO_KEY, text)
    if margin is None:
        return Skipped(place, Fault.BAD_TOLERANCE, text)
    if "%" in tolerance:
        margin *= abs(number) / 100
    options = (Option(f"{number:f}"),)
    return Found(place, Question(Kind.NUMBER, text, options, float(abs(margin)), unit), notes)


def as_decimal(key: str) -> str:
    """A question's key for a program that reads only decimals."""
    return key
