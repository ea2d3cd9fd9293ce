"""Which typed answers are one answer, for tallies and for a teacher's overrules."""

import re
from itertools import pairwise

from quiz.judging.capitals import are_telling, names_quantities
from quiz.judging.spellings import as_typed
from quiz.judging.words import small_marks
from vedaclass.language.letters import in_latin, visible
from vedaclass.language.terms import Sort, fold, terms

_PAUSE = re.compile(r"[,:;]|\s[-–—]\s")
_SHORTEST_SENTENCE = 3


def answer_key(text: str) -> str:
    """Equal for "Mars" and "MARS!", but not for "Co" and "CO", or "its" and "it's"."""
    text = as_typed(text)
    found, text = terms(text), visible(text)
    in_formula = any(term.sort is Sort.SYMBOL for term in found)
    words = (
        in_latin(term.spelling)
        if term.sort is Sort.WORD
        and (
            are_telling(term)
            or names_quantities(term, found)
            or (in_formula and len(term.key) == 1)
        )
        else term.key + small_marks(term, text)
        for term in found
    )
    return " ".join([*words, *map("".join, pauses_in(text))]) or fold(text)


def pauses_in(text: str) -> list[tuple[str, str]]:
    """A sentence's commas, colons and dashes, each with the word before it."""
    text = as_typed(text)
    found, text = terms(text), visible(text)
    if len(found) < _SHORTEST_SENTENCE:
        return []
    return [
        (word.key, pause[0] if len(pause[0]) == 1 else "-")
        for word, after in pairwise(found)
        if word.sort is Sort.WORD and (pause := _PAUSE.search(text, word.end, after.start))
    ]
