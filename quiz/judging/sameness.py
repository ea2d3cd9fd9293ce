"""What the standard judge accepts: the same answer, written another way."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from quiz.judging.words import is_form, is_roman, is_verbatim, marks_in
from vedaclass.language.contractions import written_out
from vedaclass.language.english import american
from vedaclass.language.letters import in_latin, is_cyrillic, visible
from vedaclass.language.numbers import number_at
from vedaclass.language.numerals import Spelled, roman
from vedaclass.language.terms import Sort, Term, terms
from vedaclass.language.units import is_same_unit, unit_of

_YEARS = range(100, 2200)
_LONGEST_UNIT = 6


@dataclass(frozen=True, slots=True)
class Number(Term):
    """A number however it was written. Its key is its value."""

    ordinal: bool = False
    # Empty unless it was written wholly in words.
    words: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Phrase:
    """An answer with its numbers read and its contractions written out."""

    text: str
    terms: list[Term]

    @classmethod
    def of(cls, text: str, language: str) -> "Phrase":
        text = re.sub(r"(?<=\d[eE])-(?=\d)", " -", visible(text))
        return cls(text, list(_with_numbers(written_out(terms(text, language)), text)))

    @property
    def ordinals(self) -> int:
        return sum(isinstance(term, Number) and term.ordinal for term in self.terms)

    def quantity(self) -> tuple[list[Term], str] | None:
        """For a number and perhaps a unit: the number with its sign, and the unit's text."""
        found = self.terms
        unit = found[0].key if found and found[0].key in "$€£" else ""
        if unit or (len(found) > 1 and found[0].key in ("в", "in", "+")):
            found = found[1:]
        end = 2 if found and found[0].key == "-" else 1
        if len(found) < end or not isinstance(found[end - 1], Number):
            return None
        if rest := found[end:]:
            # 5m may be algebra.
            algebra = rest[0].start == found[end - 1].end and re.fullmatch("[a-z]", rest[0].key)
            unit = self.text[rest[0].start :]
            if algebra or len(rest) > _LONGEST_UNIT or not (unit_of(unit) or unit in ("в", "в.")):
                return None
        return found[:end], unit


def is_same(typed: Phrase, wanted: Phrase) -> bool:
    if (ours := typed.quantity()) and (theirs := wanted.quantity()):
        # The case of «в XIX веке» is the preposition's.
        declined = (typed.terms[0].key == "в") != (wanted.terms[0].key == "в")
        return _is_same_quantity(*ours, *theirs, declined=declined)
    if marks_in(typed.terms, typed.text) != marks_in(wanted.terms, wanted.text):
        return False
    one, other = _without_article(_bare_date(typed.terms), _bare_date(wanted.terms))
    if len(one) != len(other):
        return is_verbatim(one, other)
    return bool(one) and all(_is_same_term(one, other, at) for at in range(len(one)))


def is_same_count(typed: Phrase, wanted: Phrase, language: str) -> bool:
    """Whether one is a bare number, and the other the same number of something."""
    bare, named = sorted((typed.terms, wanted.terms), key=len)
    if len(bare) != 1 or len(named) != 2 or not isinstance(bare[0], Number):
        return False
    number, what = named
    if is_cyrillic(what.key) != (language == "ru") and not unit_of(what.spelling):
        return False
    return number.key == bare[0].key and what.sort is Sort.WORD and number.end < what.start


def is_same_root(typed: Phrase, wanted: Phrase) -> bool:
    """Whether one is a bare number, and the other says that a letter equals it: x = 5."""
    bare, solved = sorted(([term.key for term in each.terms] for each in (typed, wanted)), key=len)
    is_number = any(each.quantity() for each in (typed, wanted))
    return is_number and solved[1:] == ["=", *bare] and len(solved[0]) == 1


def _bare_date(found: list[Term]) -> list[Term]:
    """Without the last word of «22 июня 1941 года» or «1941–1945 гг.»."""
    if len(found) < 3 or not isinstance(found[-2], Number):
        return found
    word = {"гг": "г", "годы": "год"}.get(found[-1].key, found[-1].key)
    return found[:-1] if is_year(Fraction(found[-2].key), word) else found


def is_year(number: Fraction, unit: str) -> bool:
    """Whether these are a year of the calendar: «1812 г.», «1812 год»."""
    if unit == "г" and number < 1000:
        return False  # More likely grams
    return number in _YEARS and bool(re.fullmatch(r"(г|года?|году)\.?", unit.lower()))


def _is_same_quantity(
    ours: list[Term], unit: str, theirs: list[Term], wanted: str, *, declined: bool
) -> bool:
    if [term.key for term in ours] != [term.key for term in theirs]:
        return False
    value = Fraction(ours[-1].key)
    # «Девятнадцатый век» is the XIX, but «пятая минута» is not five of them.
    dates = [unit_of(each) == ("century",) or is_year(value, each) for each in (unit, wanted)]
    if not _is_same_number(ours[-1], theirs[-1], counting=any(dates)):
        return False
    if not unit or not wanted:
        return not unit or is_year(value, unit)
    if any(dates) and "в" in (unit.strip("."), wanted.strip(".")):
        return True
    # In «пять килограммов» the form may be the whole question.
    pairs = zip(terms(unit), terms(wanted), strict=False)
    if not (declined and all(dates)) and any(_is_another_form(*pair) for pair in pairs):
        return False
    return unit == wanted or is_same_unit(unit, wanted, of_a_year=value in _YEARS)


def _is_another_form(typed: Term, wanted: Term) -> bool:
    # Мин is short for минут, and no form of it.
    if typed.key == wanted.key or {typed.key, wanted.key} & {"мин", "сек", "min", "sec"}:
        return False
    return is_form(typed, wanted) and american(typed.key) != american(wanted.key)


def _is_same_term(typed: Sequence[Term], wanted: Sequence[Term], at: int) -> bool:
    ours, theirs = typed[at], wanted[at]
    if isinstance(ours, Number) or isinstance(theirs, Number):
        return ours.key == theirs.key and _is_same_number(ours, theirs, counting=len(typed) > 1)
    if "|" in ours.key + theirs.key and ours.sort is Sort.WORD:
        return bool(set(ours.key.split("|")) & set(theirs.key.split("|")))
    return ours.reads_as(theirs)


def _is_same_number(ours: Term, theirs: Term, counting: bool) -> bool:
    """With `counting`, a figure may stand for an ordinal: Пётр I is Пётр Первый."""
    if not (isinstance(ours, Number) and isinstance(theirs, Number)):
        return False
    if ours.words and theirs.words:
        # Два and две are two forms, and пять is no answer where "five" is wanted.
        return ours.words == theirs.words
    cardinal = theirs if ours.ordinal else ours
    return ours.ordinal == theirs.ordinal or (counting and not cardinal.words)


def _without_article(typed: list[Term], wanted: list[Term]) -> tuple[list[Term], list[Term]]:
    """Only before a name, or a short key that is written as one. Elsewhere it is grammar."""
    longer, name = (typed, wanted) if len(typed) > len(wanted) else (wanted, wanted[1:])
    if abs(len(typed) - len(wanted)) != 1 or not name or not typed:
        return typed, wanted
    first = name[0]
    if not re.match("[A-Z].", first.spelling) or first.key in ("few", "little", "the", "an"):
        return typed, wanted
    if len(name) > 2 and not name[-1].spelling[0].isupper():
        return typed, wanted
    if longer is wanted:
        return typed, name if wanted[0].key == "the" else wanted
    fits = ("the", "an" if first.key[0] in "aeiou" else "a")
    return typed[1:] if typed[0].key in fits else typed, wanted


def _with_numbers(found: list[Term], text: str) -> Iterator[Term]:
    at = 0
    while at < len(found):
        term = found[at]
        number = _number(found, at, text)
        if number is None:
            minus = term.key in ("минус", "minus") and number_at(found[at + 1 :], text)
            yield replace(term, sort=Sort.SYMBOL, key="-") if minus else term
            at += 1
            continue
        parts = found[at : at + number.length]
        spelled = term.sort is Sort.WORD and not is_roman(term)
        words = [each.key.replace("нуль", "ноль") for each in parts if each.key != "and"]
        if len(words) > 1 and words[0] in ("a", "one", "один", "одна"):
            del words[0]
        end = parts[-1].end
        yield Number(
            Sort.NUMBER, str(number.value), text[term.start : end], term.start, end,
            number.ordinal, tuple(words) if spelled else (),
        )  # fmt: skip
        at += number.length


def _number(found: list[Term], at: int, text: str) -> Spelled | None:
    term = found[at]
    if term.sort is Sort.WORD and is_roman(term):
        return _roman(found, at)
    # The zeros of 0101 may matter.
    if term.sort is Sort.SYMBOL or re.match(r"0\d", term.key):
        return None
    number = number_at(found[at:], text)
    if number and number.length > 1 and term.sort is Sort.NUMBER:
        # Neither 12/04/1961 nor x^1/2 holds a fraction.
        before, after = text[: term.start].rstrip(), text[found[at + number.length - 1].end :]
        if before.endswith(("/", "^")) or after.lstrip().startswith(("/", "^")):
            return number_at([term], text)
    return number


def _roman(found: list[Term], at: int) -> Spelled | None:
    """Not the letters of "vitamin C", "CD" or "x + 1", nor the word "I"."""
    letters = in_latin(found[at].spelling).lower()
    if len(letters) == 1:
        before, after = found[max(at - 1, 0) : at], found[at + 1 : at + 2]
        numbers_a_word = any(
            len(each.key) > 2 and (is_cyrillic(each.key) or each.spelling.istitle())
            for each in before
        ) or any(is_cyrillic(each.key) or each.key == "century" for each in after)
        if letters not in "ivx" or not numbers_a_word:
            return None
    elif len(letters) == 2 and not set(letters) <= set("ivxl"):
        return None
    value = roman(letters)
    return Spelled(Fraction(value), 1) if value else None
