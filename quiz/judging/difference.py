"""Two answers side by side, word by word, each in its writer's own spelling."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import StrEnum, auto
from itertools import zip_longest

from rapidfuzz import fuzz

from quiz.judging.capitals import Capitals, compare_capitals
from quiz.judging.words import small_marks
from vedaclass.language.letters import visible
from vedaclass.language.terms import Term, terms


class WordChange(StrEnum):
    SAME = auto()
    MISSING = auto()
    EXTRA = auto()
    CHANGED = auto()


@dataclass(frozen=True, slots=True)
class WordDifference:
    """`given` is empty for a missing word, and `expected` for an extra one."""

    change: WordChange
    given: str
    expected: str


def difference(given: str, expected: str, language: str) -> tuple[WordDifference, ...]:
    wanted = terms(expected, language)
    typed_keys, typed = _words(given, terms(given, language), like=wanted)
    wanted_keys, written = _words(expected, wanted, like=wanted)
    matcher = SequenceMatcher(None, typed_keys, wanted_keys, autojunk=False)
    result: list[WordDifference] = []
    for action, start, end, wanted_start, wanted_end in matcher.get_opcodes():
        ours, theirs = typed[start:end], written[wanted_start:wanted_end]
        if action == "equal":
            result += [
                WordDifference(WordChange.SAME, *two) for two in zip(ours, theirs, strict=True)
            ]
        else:
            result += _unlike(ours, theirs)
    return tuple(result)


def _words(text: str, found: list[Term], like: list[Term]) -> tuple[list[str], list[str]]:
    """Keys and spellings, with what is written together (H₂O, −5, км/с) kept together."""
    text = visible(text)
    if not found:
        return text.split(), text.split()
    # Capitals are pointed out only where they cost the answer.
    shown = found is like or compare_capitals(found, like) is Capitals.AGREE
    keys: list[str] = []
    spans: list[tuple[int, int]] = []
    for term in found:
        twins = [other for other in like if other.reads_as(term)]
        key = (twins[0].key if twins else term.key) + small_marks(term, text)
        if twins and not shown and term.spelling not in [other.spelling for other in twins]:
            key += "?"
        if spans and term.start <= spans[-1][1] and term.key not in ("°", "%"):
            keys[-1] += " " + key
            spans[-1] = (spans[-1][0], term.end)
        else:
            keys.append(key)
            spans.append((term.start, term.end))
    return keys, [text[start:end] for start, end in spans]


def _unlike(typed: list[str], written: list[str]) -> list[WordDifference]:
    """Lines the shorter run up with the part of the longer one that it resembles most."""
    shorter, longer = sorted((typed, written), key=len)

    def likeness(shift: int) -> float:
        pairs = zip(shorter, longer[shift:], strict=False)
        return sum(fuzz.ratio(one.lower(), other.lower()) for one, other in pairs)

    gap = [""] * max(range(len(longer) - len(shorter) + 1), key=likeness)
    typed, written = (gap + typed, written) if shorter is typed else (typed, gap + written)
    return [
        WordDifference(
            WordChange.MISSING if not one else WordChange.CHANGED if other else WordChange.EXTRA,
            one,
            other,
        )
        for one, other in zip_longest(typed, written, fillvalue="")
    ]
