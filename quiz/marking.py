"""Asking and marking a question of any kind, for practice, live quizzes and games. No Django.

A screen gets `present(question, seed)` and sends back positions in the lists that it was shown,
counted from 0. The same seed turns them back into answers.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import count

from quiz.judging import LONGEST_GIVEN, Strictness, WordDifference, judge
from quiz.judging.equality import pauses_in
from quiz.quantities import counted_in, may_be_a_unit, read_quantity, without_count
from quiz.questions import Kind, Question
from quiz.vocabulary import asks_to_translate, is_translation
from vedaclass.language import fold
from vedaclass.language.letters import visible
from vedaclass.language.numbers import read_number
from vedaclass.language.units import unit_of

# Matched against folded text.
_ABOUT_THE_REST = re.compile(
    r"(all|none|both|neither|any) (of )?(the )?(above|these|them|answers|options)\b.*"
    r"|(all|both) (are )?(correct|right|true)|both|neither"
    r"|(верн[оы] )?(все|оба|обе|ничего|ничто|ни один|ни одно|ни одна|никакой) (\w+ ){0,2}"
    r"(\w*перечисл|\w*указанн|\w*названн|вариант|ответ|утвержден|суждени|верн|неверн|этого|них)\w*"
    r"( \w+){0,2}|нет (правильного|верного) (ответа|варианта)|(правильного|верного) ответа нет"
)
_NAMES_OTHERS = re.compile(
    r"((both|only|options|answers|верн[оы]|только|варианты|ответы|и) )*"
    r"([a-eа-д] )+(and|or|и|или) [a-eа-д]( (only|are correct|верны))?"
)


class AnswerProblem(StrEnum):
    EMPTY = "empty"
    INCOMPLETE = "incomplete"
    REPEATED = "repeated"
    NOT_AN_OPTION = "not_an_option"
    NOT_A_NUMBER = "not_a_number"
    OTHER_UNIT = "other_unit"
    TOO_LONG = "too_long"


class UnreadableAnswer(ValueError):
    """What was sent is no answer yet. The pupil is told why, and tries again at no cost."""

    def __init__(self, code: AnswerProblem) -> None:
        super().__init__(code)
        self.code = code


@dataclass(frozen=True, slots=True)
class Presented:
    """All that a screen may see before the answer."""

    kind: Kind
    text: str
    picture: str = ""
    picture_description: str = ""
    unit: str = ""
    # choice, multi: the options. order: the items. match: the right-hand side.
    options: tuple[str, ...] = ()
    # match: the left-hand side.
    left: tuple[str, ...] = ()
    # text: a bare word, which does not say what to do with it.
    to_translate: bool = False


@dataclass(frozen=True, slots=True)
class Mark:
    right: bool
    # What was answered, readable and the same under any shuffle. True/false stays "true"/"false".
    answer: str
    difference: tuple[WordDifference, ...] = ()
    # text: the accepted answer that `difference` compares with.
    nearest: str = ""
    # Not right, but only by a slip, another form or another order.
    nearly: bool = False


@dataclass(frozen=True, slots=True)
class Solution:
    """The right answer, for the reveal."""

    # Written as `Mark.answer` is.
    answer: str
    # In `Presented.options`. choice, multi: the right ones. order: first to last.
    # match: one for each of `Presented.left`.
    positions: tuple[int, ...] = ()


def present(question: Question, seed: int | str) -> Presented:
    left: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    texts = [option.text for option in question.options]
    if question.kind in (Kind.CHOICE, Kind.MULTI):
        options = _shuffled_options(texts, seed)
    elif question.kind is Kind.ORDER:
        options = _unsolved(texts, texts, seed)
    elif question.kind is Kind.MATCH:
        left = _shuffled(filter(None, texts), f"{seed} left")
        sides = list(dict.fromkeys(option.match for option in question.options))
        options = _unsolved(sides, _partners(question, left), seed)
    return Presented(
        kind=question.kind,
        text=question.text,
        picture=question.picture,
        picture_description=question.picture_description,
        unit=question.unit,
        options=options,
        left=left,
        to_translate=asks_to_translate(question),
    )


def solution(question: Question, seed: int | str) -> Solution:
    shown = present(question, seed)
    right = question.right
    match question.kind:
        case Kind.CHOICE | Kind.MULTI:
            places = [at for at, text in enumerate(shown.options) if text in right]
        case Kind.ORDER:
            unused: list[str | None] = list(shown.options)
            places = []
            for text in right:
                places.append(unused.index(text))
                unused[places[-1]] = None
        case Kind.MATCH:
            places = [shown.options.index(text) for text in _partners(question, shown.left)]
        case _:
            return Solution(f"{right[0]} {question.unit}".strip())
    return Solution(_written(question, shown, places), tuple(places))


def mark(
    question: Question,
    seed: int | str,
    given: Sequence[str],
    *,
    language: str,
    also_accepted: Iterable[str] = (),
    rivals: Iterable[str] = (),
    tolerant: bool = False,
) -> Mark:
    """Marks the form values `given`, or raises `UnreadableAnswer`.

    choice: one position. multi: one or more. order: every position, first to last. match: for
    each of `left` in turn, a position. truefalse: "true" or "false". text, number: what was typed.
    `also_accepted` are the typed answers that the teacher has allowed since. `tolerant` is the
    set's choice to forgive slips.
    """
    if len(" ".join(given)) > LONGEST_GIVEN:
        raise UnreadableAnswer(AnswerProblem.TOO_LONG)
    values = [value for value in (" ".join(visible(value).split()) for value in given) if value]
    if not values:
        raise UnreadableAnswer(AnswerProblem.EMPTY)
    typed = " ".join(values)
    match question.kind:
        case Kind.TEXT:
            strictness = Strictness.TOLERANT if tolerant else Strictness.STANDARD
            strictness = Strictness.VERBATIM if question.verbatim else strictness
            return _mark_text(question, typed, also_accepted, language, strictness, rivals)
        case Kind.NUMBER:
            return _mark_number(question, typed, list(also_accepted), language)
        case Kind.TRUEFALSE:
            if typed not in ("true", "false"):
                raise UnreadableAnswer(AnswerProblem.NOT_AN_OPTION)
            return Mark(typed in question.right, typed)
    shown = present(question, seed)
    places = _places(shown, values)
    return Mark(_is_right_pick(question, shown, places), _written(question, shown, places))


def may_shuffle(question: Question) -> bool:
    """False where an option, such as "All of the above", makes sense only in its place."""
    texts = [fold(option.text) for option in question.options]
    return not any(_NAMES_OTHERS.fullmatch(x) or _ABOUT_THE_REST.fullmatch(x) for x in texts)


def _shuffled(texts: Iterable[str], seed: int | str) -> tuple[str, ...]:
    # By a hash of the text alone, so the order shown owes nothing to the order of the key.
    return tuple(sorted(texts, key=lambda text: hashlib.sha256(f"{seed} {text}".encode()).digest()))


def _shuffled_options(texts: list[str], seed: int | str) -> tuple[str, ...]:
    if any(_NAMES_OTHERS.fullmatch(fold(text)) for text in texts):
        return tuple(texts)  # "A and B" is true only in the author's order.
    last = [text for text in texts if _ABOUT_THE_REST.fullmatch(fold(text))]
    return (*_shuffled((text for text in texts if text not in last), seed), *last)


def _unsolved(texts: list[str], solved: list[str], seed: int | str) -> tuple[str, ...]:
    # Two items are left to chance: never showing them solved would give the answer away.
    may_be_solved = len(solved) < 3 or len(set(texts)) < 2
    orders = (_shuffled(texts, f"{seed} {attempt}") for attempt in count())
    return next(order for order in orders if may_be_solved or list(order[: len(solved)]) != solved)


def _partners(question: Question, left: Sequence[str]) -> list[str]:
    unused = list(question.options)
    return [unused.pop([option.text for option in unused].index(text)).match for text in left]


def _places(shown: Presented, values: list[str]) -> list[int]:
    known = {str(at): at for at in range(len(shown.options))}
    needed = {Kind.CHOICE: 1, Kind.ORDER: len(shown.options), Kind.MATCH: len(shown.left)}
    wanted = needed.get(shown.kind, len(values))
    if len(values) > wanted or any(value not in known for value in values):
        raise UnreadableAnswer(AnswerProblem.NOT_AN_OPTION)
    if len(values) < wanted:
        raise UnreadableAnswer(AnswerProblem.INCOMPLETE)
    if shown.kind is Kind.ORDER and len(set(values)) < len(values):
        raise UnreadableAnswer(AnswerProblem.REPEATED)
    return [known[value] for value in values]


def _is_right_pick(question: Question, shown: Presented, places: list[int]) -> bool:
    picked = [shown.options[at] for at in places]
    match question.kind:
        case Kind.CHOICE:
            return picked[0] in question.right
        case Kind.MULTI:
            return set(picked) == set(question.right)
        case Kind.ORDER:
            return picked == question.right
    pairs = Counter((option.text, option.match) for option in question.options if option.text)
    return Counter(zip(shown.left, picked, strict=True)) == pairs


def _written(question: Question, shown: Presented, places: list[int]) -> str:
    picked = [shown.options[at] for at in places]
    authors_order = [option.text for option in question.options].index
    if question.kind is Kind.ORDER:
        return " → ".join(picked)
    if question.kind is Kind.MATCH:
        pairs = sorted(zip(shown.left, picked, strict=True))
        pairs.sort(key=lambda pair: authors_order(pair[0]))
        return "; ".join(f"{left} → {right}" for left, right in pairs)
    return "; ".join(sorted(set(picked), key=authors_order))


def _mark_text(
    question: Question,
    typed: str,
    also_accepted: Iterable[str],
    language: str,
    strictness: Strictness,
    rivals: Iterable[str],
) -> Mark:
    accepted = [*question.right, *also_accepted]
    verdict = judge(typed, accepted, language=language, strictness=strictness, rivals=rivals)
    right = verdict.right
    if verdict.nearly and not question.verbatim and (counted := counted_in(question)):
        given, key = (without_count(each, counted, language) for each in (typed, verdict.nearest))
        right = judge(given, [key], language=language).right
    if right and _mispunctuates(question, typed, verdict.nearest):
        return Mark(False, typed, nearest=verdict.nearest, nearly=True)
    if right and not verdict.exact:
        # A figure is no translation of «пять».
        untranslated = is_translation(question) and any(map(str.isdigit, typed))
        if untranslated or _repeats(question, typed, verdict.nearest):
            return Mark(False, typed, nearest=verdict.nearest, nearly=True)
    return Mark(right, typed, verdict.difference, verdict.nearest, verdict.nearly and not right)


def _mark_number(question: Question, typed: str, allowed: list[str], language: str) -> Mark:
    if allowed and judge(typed, allowed, language=language, strictness=Strictness.VERBATIM).right:
        return Mark(True, typed)
    counted = "" if question.unit else counted_in(question)
    quantity = read_quantity(without_count(typed, counted, language), question.unit, language)
    if quantity is None:
        raise UnreadableAnswer(AnswerProblem.NOT_A_NUMBER)
    value, rest = quantity
    if rest and not may_be_a_unit(rest):
        raise UnreadableAnswer(AnswerProblem.NOT_A_NUMBER)
    if rest and question.unit:
        raise UnreadableAnswer(AnswerProblem.OTHER_UNIT)
    if quantity in (read_quantity(text, question.unit, language) for text in allowed):
        return Mark(True, typed)
    # Through its decimal digits, so that 0.3 is within 0.1 of 0.4.
    tolerance = abs(Fraction(str(question.tolerance)))
    keys = filter(None, (read_number(text, "en") for text in question.right))
    if all(abs(value - key) > tolerance for key, _ in keys) or (unit_of(rest) and unit_of(counted)):
        return Mark(False, typed)
    # The question names no unit, so only the teacher can say whether the pupil's is right.
    doubtful = bool(rest) or (not tolerance and _repeats(question, typed, question.right[0]))
    return Mark(not doubtful, typed, nearly=doubtful)


def _repeats(question: Question, typed: str, key: str) -> bool:
    """Whether the answer only copies what was to be rewritten: 3/4 for "3/4 as a decimal"."""
    asked, given, wanted = (f" {fold(text)} " for text in (question.text, typed, key))
    return given in asked and wanted not in asked and given not in wanted


def _mispunctuates(question: Question, typed: str, key: str) -> bool:
    """Where the question gives the key's words without their commas, the commas are the answer."""
    if f" {fold(key)} " not in f" {fold(question.text)} ":
        return False
    wanted = pauses_in(key)
    return pauses_in(typed) != wanted and not set(wanted) <= set(pauses_in(question.text))
