"""A typed number and its unit, against a question's. No Django."""

import re
from fractions import Fraction

from quiz.judging import as_typed, judge
from quiz.judging.sameness import is_year
from quiz.questions import Question
from vedaclass.language.numbers import read_number
from vedaclass.language.numerals import MULTIPLIERS
from vedaclass.language.terms import fold
from vedaclass.language.units import is_same_unit, unit_of

_HOW_MANY = re.compile(r"(?:сколько|скольких|how many) (?:всего )?([^\W\d]+)", re.I)


def counted_in(question: Question) -> str:
    """What "How many moons…?" counts, which is as good as a unit."""
    return found[1] if (found := _HOW_MANY.search(as_typed(question.text))) else ""


def read_quantity(typed: str, unit: str, language: str) -> tuple[Fraction, str] | None:
    """The number in the question's unit, and whatever follows it that is not that unit."""
    typed = re.sub(r"^(?:в|во|in) ", "", typed, flags=re.I)
    number = read_number(typed.removeprefix(unit), language) or read_number(typed, language)
    if number is None:
        return None
    value, rest = number
    first, _, base = unit.partition(" ")
    if scale := MULTIPLIERS.get(fold(first)):
        # Beside «млн км», 150 is «150 млн» and «150 000 000 км».
        unit = base
        if rest or not MULTIPLIERS.keys().isdisjoint(fold(typed).split()):
            value /= scale
    known = _is_unit(rest, unit, value, language) if unit else is_year(value, rest)
    return value, "" if known else rest


def without_count(text: str, counted: str, language: str) -> str:
    """«8 планет» as 8, where planets are what is counted."""
    value, rest = read_number(text, language) or (Fraction(), "")
    return text.removesuffix(rest) if rest and _is_unit(rest, counted, value, language) else text


def may_be_a_unit(text: str) -> bool:
    """A known unit, or a word or two. Not the rest of "5 or six"."""
    words = text.replace(".", " ").split()
    worded = all(word.isalpha() and not read_number(word, "") for word in words)
    return bool(unit_of(text)) or (worded and len(words) <= 2)


def copies_the_question(question: Question, typed: str, key: str) -> bool:
    """Whether the answer only copies what was to be rewritten: 3/4 for "3/4 as a decimal"."""
    asked, given, wanted = (f" {fold(text)} " for text in (as_typed(question.text), typed, key))
    return given in asked and wanted not in asked and given not in wanted


def _is_unit(typed: str, unit: str, value: Fraction, language: str) -> bool:
    if not typed or not unit:
        return not typed
    if unit_of(typed) and unit_of(unit):
        return is_same_unit(typed, unit, of_a_year=value >= 100)
    shortened = len(fold(typed)) > 2 and not unit_of(unit) and fold(unit).startswith(fold(typed))
    return shortened or judge(typed, [unit], language=language, strictness="tolerant").right
