"""The one reader of numbers, for keys and answers alike. It reads exactly, with no rounding."""

import re
from collections.abc import Sequence
from fractions import Fraction

from vedaclass.language.letters import in_latin, visible
from vedaclass.language.numerals import MULTIPLIERS, Spelled, in_words, roman
from vedaclass.language.terms import Sort, Term, terms

_MOST_TERMS = 24
_DECIMAL = r"\d{1,40}(?:\.\d{1,40})?"
_EXPONENT = r"(?:[-+][ ])?\d{1,3}"
# Over the keys of the terms, each followed by a space.
_DIGITS = re.compile(
    rf"""(?:(?:(?P<whole>\d{{1,40}})[ ])?(?P<above>\d{{1,40}})[ ]/[ ](?P<below>\d{{1,40}})
      |(?:(?P<factor>{_DECIMAL})[ ][*xх][ ])?10[ ]\^[ ](?P<power>{_EXPONENT})
      |(?P<plain>{_DECIMAL})(?:[ ][eе][ ](?P<exponent>{_EXPONENT}))?
    )[ ]""",
    re.VERBOSE,
)
_SIGNS = {"-": -1, "минус": -1, "minus": -1, "negative": -1, "+": 1, "плюс": 1, "plus": 1}
# 5м is five metres, so a Russian ending needs its hyphen.
_ORDINAL_ENDING = re.compile(r"(st|nd|rd|th|-?([ыои]?й|[аь]?я|о?го)|-([оь]?е|о?м))\b", re.I)


def read_number(text: str, language: str) -> tuple[Fraction, str] | None:
    """The number that the text begins with, and whatever follows it: its unit, perhaps."""
    text = visible(text).rstrip("! ")
    text = re.sub(r"(?<=\d[eEеЕ])[-−–](?=\d)", " -", re.sub(r"\^\(([-−+]?\d+)\)", r"^\1", text))
    found = terms(text, language)
    sign = _SIGNS.get(found[0].key) if found else None
    if sign:
        del found[0]
    elif re.match(r"\s*[-−–]", text):
        sign = -1  # Before a word, a dash is not among the terms.
    number = number_at(found, text)
    letters = in_latin(found[0].spelling).lower() if found else ""
    if re.fullmatch("[ivxl]{2,}", letters) and roman(letters):
        number = Spelled(Fraction(roman(letters)), 1)
    if not number:
        return None
    rest = found[number.length :]
    return number.value * (sign or 1), text[rest[0].start :] if rest else ""


def number_at(found: Sequence[Term], text: str) -> Spelled | None:
    """The unsigned number that these terms of the text begin with."""
    run = list(found[:1])
    for term in found[1:_MOST_TERMS]:
        if text[run[-1].end : term.start].strip(" \t\xa0-‐‑()"):
            break  # "Twenty, one" is a list.
        run.append(term)
    keys = [term.key for term in run]
    number = _in_digits(keys) if run and run[0].sort is Sort.NUMBER else in_words(keys)
    if number is None or number.ordinal or number.length == len(run):
        return number
    if multiplier := MULTIPLIERS.get(keys[number.length]):
        return Spelled(number.value * multiplier, number.length + 1)
    if keys[0].isdigit() and (ending := _ORDINAL_ENDING.match(text, run[0].end)):
        return Spelled(number.value, sum(term.end <= ending.end() for term in run), ordinal=True)
    return number


def _in_digits(keys: list[str]) -> Spelled | None:
    number = _DIGITS.match("".join(f"{key} " for key in keys))
    if not number or (number["below"] and not int(number["below"])):
        return None
    if number["below"]:
        value = int(number["whole"] or 0) + Fraction(int(number["above"]), int(number["below"]))
    else:
        power = int((number["power"] or number["exponent"] or "0").replace(" ", ""))
        value = Fraction(number["plain"] or number["factor"] or 1) * Fraction(10) ** power
    return Spelled(value, number.group().count(" "))
