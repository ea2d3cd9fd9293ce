"""The judge: the pupil's answer against the accepted ones and the set's other answers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from rapidfuzz import fuzz, process

from quiz.judging.capitals import Capitals, compare_capitals
from quiz.judging.difference import WordDifference, difference
from quiz.judging.sameness import Phrase, is_same, is_same_count, is_same_root
from quiz.judging.spellings import spellings
from quiz.judging.tolerance import Distance, distance, is_only_spelling
from quiz.judging.words import is_real, is_verbatim, marks_in
from quiz.questions import LONGEST_ANSWER
from vedaclass.language.letters import in_other_layout, plain_word, visible
from vedaclass.language.terms import Sort, Term, fold, terms
from vedaclass.richtext.parsing import is_rich

LONGEST_GIVEN = 2 * LONGEST_ANSWER
_MOST_RIVALS = 30


class Strictness(StrEnum):
    VERBATIM = auto()
    STANDARD = auto()
    # Slips are forgiven, but no other form, article or order: they are what a gap asks for.
    SLIPS = auto()
    TOLERANT = auto()


@dataclass(frozen=True, slots=True)
class Verdict:
    right: bool
    # The accepted answer that was met, or else the one that came closest.
    nearest: str
    difference: tuple[WordDifference, ...]
    # Right word for word, with nothing to forgive.
    exact: bool = False
    # Not right, but only by a slip, another form or another order.
    nearly: bool = False


def judge(
    given: str,
    accepted: Iterable[str],
    *,
    language: str,
    strictness: str = "standard",
    rivals: Iterable[str] = (),
) -> Verdict:
    """`rivals` are the set's other answers. They are read only if the answer is a near miss."""
    level = Strictness(strictness)
    answers = [accepted] if isinstance(accepted, str) else list(accepted)
    if not any(map(is_rich, answers)):
        return _judge(given, answers, rivals, language, level)
    keys = {typed: key for key in reversed(answers) for typed in spellings(key)}
    answers = list(dict.fromkeys(typed for key in answers for typed in spellings(key)))
    verdict = _judge(given, answers, rivals, language, level)
    key = keys.get(verdict.nearest, "")
    if level in (Strictness.SLIPS, Strictness.TOLERANT) and "\\(" in key:
        # One wrong letter in a formula is no slip.
        verdict = _judge(given, answers, (), language, Strictness.STANDARD)
    return replace(verdict, nearest=keys.get(verdict.nearest, ""))


def _judge(
    given: str, answers: list[str], rivals: Iterable[str], language: str, level: Strictness
) -> Verdict:
    if len(given) > LONGEST_GIVEN:
        return Verdict(False, answers[0] if answers else "", ())
    folded = fold(given)
    # Equal ones first: to compare with the others may take a dictionary.
    for answer in sorted(answers, key=lambda answer: fold(answer) != folded):
        if _is_exact(given, answer, language):
            return Verdict(True, answer, difference(answer, answer, language), exact=True)
    if answer := _same(given, answers, language):
        if level is not Strictness.VERBATIM:
            return Verdict(True, answer, difference(answer, answer, language))
        return Verdict(False, answer, difference(given, answer, language), nearly=True)
    answer, gap = _near(given, answers, rivals, language)
    right = not gap.unforgivable and (
        level is Strictness.TOLERANT
        or (
            level is Strictness.SLIPS
            and is_only_spelling(gap, terms(given, language), terms(answer, language))
        )
    )
    nearest = answer or max(answers, key=lambda each: fuzz.ratio(folded, fold(each)), default="")
    nearly = bool(answer) and not right
    return Verdict(right, nearest, difference(given, nearest, language), nearly=nearly)


def _is_exact(given: str, answer: str, language: str) -> bool:
    if not (wanted := terms(answer, language)):
        # The answer is itself a punctuation mark.
        return fold(given) == fold(answer) != ""
    typed = _typed(given, answer, language)
    return (
        is_verbatim(typed, wanted)
        and marks_in(typed, visible(given)) == marks_in(wanted, visible(answer))
        and compare_capitals(typed, wanted) is Capitals.AGREE
    )


def _calm(given: str, answer: str) -> str:
    # "8!" is only joy, unless the answer has a factorial.
    return given if "!" in answer else given.replace("!", " ")


def _typed(given: str, answer: str, language: str) -> list[Term]:
    return terms(_calm(given, answer), language)


def _capitals(given: str, answer: str, language: str) -> Capitals:
    return compare_capitals(_typed(given, answer, language), terms(answer, language))


def _same(given: str, answers: list[str], language: str) -> str:
    """The accepted answer that the given one is, written another way."""
    for reading in _readings(given, language):
        for answer in answers:
            typed = Phrase.of(_calm(reading, answer).strip(), language)
            if is_same(typed, Phrase.of(answer, language)) and (
                _capitals(reading, answer, language) is Capitals.AGREE
            ):
                return answer
    return ""


def _near(
    given: str, answers: list[str], rivals: Iterable[str], language: str
) -> tuple[str, Distance]:
    """The accepted answer that was nearly met, and how nearly."""
    for reading in _readings(given, language):
        near = [
            (gap, answer) for answer in answers if (gap := _distance(reading, answer, language))
        ]
        if near:
            gap, answer = min(near)
            if _means_a_rival(reading, gap, answers, rivals, language):
                break
            return answer, gap
    return "", Distance(unforgivable=True)


def _distance(given: str, answer: str, language: str) -> Distance | None:
    capitals = _capitals(given, answer, language)
    if capitals is Capitals.DIFFER:
        return None
    typed, wanted = Phrase.of(_calm(given, answer), language), Phrase.of(answer, language)
    if is_same_count(typed, wanted, language) or is_same_root(typed, wanted):
        return Distance(unforgivable=True)
    gap = distance(_typed(given, answer, language), terms(answer, language))
    if gap is None and (gap := distance(typed.terms, wanted.terms)):
        # Пятый is near to пять, and "five" too, but neither is a slip of it.
        other = len(wanted.terms) == 1 or gap == Distance() or typed.ordinals != wanted.ordinals
        gap = gap._replace(unforgivable=gap.unforgivable or other)
    return gap._replace(unforgivable=True) if gap and capitals is Capitals.UNSHOWN else gap


def _readings(given: str, language: str) -> Iterator[str]:
    """The answer as typed, then as it would be had the other keyboard layout been on."""
    yield given
    words = [term.key for term in terms(given, language) if term.sort is Sort.WORD]
    other = in_other_layout(visible(given).strip())
    if sum(map(str.isalpha, other)) < 2:
        return
    # "Keys" is an English word, though its keys also spell луны.
    plain = given.strip(" .!?").replace(" ", "").isalpha() and other.replace(" ", "").isalpha()
    if plain and len("".join(words)) > 2 and all(map(is_real, words)):
        return
    yield other
    if given.rstrip().endswith("."):
        yield other[:-1]


def _means_a_rival(
    given: str, gap: Distance, answers: list[str], rivals: Iterable[str], language: str
) -> bool:
    if gap._replace(unforgivable=False) == Distance():
        return False
    typed = terms(given, language)
    ours = [terms(answer, language) for answer in answers]
    others = {typed for rival in set(rivals) for typed in spellings(rival)[:1]}
    likely = process.extract(
        given, list(others), scorer=fuzz.token_sort_ratio, processor=plain_word,
        limit=_MOST_RIVALS,
    )  # fmt: skip
    for rival, _, _ in likely:
        theirs = terms(rival, language)
        to_rival = distance(typed, theirs)
        if to_rival is None or to_rival > gap:
            continue
        apart = [found for answer in ours if (found := distance(theirs, answer))]
        if Distance() in apart:
            continue  # The same answer serves another question too.
        only_a_form = any(not found.slips for found in apart)
        if to_rival == Distance() or not only_a_form:
            return True
    return False
