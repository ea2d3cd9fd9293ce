"""A number question from a file's cells."""

import re
from decimal import Decimal

from quiz.faults import Fault
from quiz.formats.results import Found, Item, Note, Place, Reason, Skipped
from quiz.numbers import as_decimal, is_ambiguous, key_of, parse
from quiz.questions import Kind, Option, Question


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
