"""A number question from a file's cells."""

import re
from collections.abc import Iterable
from decimal import Decimal

from quiz.faults import Fault
from quiz.formats.parsing import keys
from quiz.formats.results import Found, Item, Note, Place, Reason, Skipped
from quiz.numbers import as_decimal, is_ambiguous, key_of, parse
from quiz.questions import Kind, Option, Question
from vedaclass.language.units import unit_of
from vedaclass.richtext.text import readable

_FIGURES = re.compile(
    r"[-−–]?(?:(?:0|[1-9]\d{0,14}|[1-9]\d{0,2}(?: \d{3}){1,4})(?:[.,]\d{1,15})?"
    r"(?: ?[·⋅×*] ?10(?:\^-?\d\d?|⁻?[⁰-⁹¹²³]{1,2}))?|(?:[1-9]\d{0,5} )?[1-9]\d{0,5}/[1-9]\d{0,5})"
)
_MEASURED = re.compile(rf"({_FIGURES.pattern})(?: |(?=[°%а-яА-Я]{{2}}|[°%]))([^\d\s].{{0,15}})")
# Where the digits name things, or their spelling is the point, 2.50 is not 2.5 and 132 no amount.
_OF_DIGITS = re.compile(
    r"\bцифр(?:ы|ами|у\(-?ы\))|\bномер(?:а|ами|ов|\(-?а\))|соответстви|соотнес|\bкод\b|пароль"
    r"|телефон|двоичн|восьмеричн|счислени|верси[яию]|\bdigits\b|\bnumbers of\b|\bmatch\b|\bcode\b"
    r"|\bbinary\b|\bphone\b|\bversion\b",
    re.IGNORECASE,
)
_OF_A_DATE = re.compile(r"\bдат[аеуы]|когда|какого числа|\bдень\b|\b(?:date|when|day)\b", re.I)
_DAY_AND_MONTH = re.compile(r"[0-3]?\d[./][01]?\d|1?\d/[0-3]\d|\d\d?[./]\d{4}")
_LISTED = re.compile(r"(?:^|\s)\(?([1-9])[.)]")


def typed_or_number(text: str, answers: Iterable[str]) -> Question:
    """A question to answer by typing: a number question, if its key is an amount."""
    question = keys.typed_answer(text, answers)
    amounts = [_with_unit(readable(each[:200])) for each in question.right]
    written, units = [each[0] for each in amounts], {each[1] for each in amounts}
    drawn = any("⟦picture:" in each for each in question.right)
    if drawn or len(units) != 1 or not all(_is_amount(each, text[:3000]) for each in written):
        return question
    key = key_of(written[0])
    if key is None or len(set(map(parse, written))) > 1:
        return question
    return Question(Kind.NUMBER, text, (Option(key),), unit=units.pop())


def _with_unit(key: str) -> tuple[str, str]:
    """Only a known symbol is a unit: "5 minutes" may be a translation, and "2m" is algebra."""
    found = _MEASURED.fullmatch(key)
    if not found or re.search(r"[^\W\d]{5}|[a-z]{4}", found[2]) or not unit_of(found[2]):
        return key, ""
    is_year = found[2] in ("г", "г.", "год", "года", "году") and re.fullmatch(r"\d{3,4}", found[1])
    # «988 г» is a year as often as grams, and «5 в» a century as often as volts.
    return (key, "") if is_year or found[2].startswith(("в", "гг")) else (found[1], found[2])


def _is_amount(key: str, text: str) -> bool:
    if not _FIGURES.fullmatch(key) or (is_ambiguous(key) and not re.search("[а-яА-Я]", text)):
        return False
    if _DAY_AND_MONTH.fullmatch(key) and _OF_A_DATE.search(text):
        return False
    digits = re.sub("[ ,.]", "", key)
    if len(digits) < 2 or not digits.isdecimal():
        return True
    listed = set(_LISTED.findall(text))
    in_order = len(set(digits)) == len(digits) and "0" not in digits and keys.TO_ORDER.search(text)
    return not (in_order or _OF_DIGITS.search(text) or (len(listed) > 1 and set(digits) <= listed))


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
