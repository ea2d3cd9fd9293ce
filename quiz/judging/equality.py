"""Which typed answers are one answer, for tallies and for a teacher's overrules."""

from quiz.judging.capitals import are_telling
from quiz.judging.words import small_marks
from vedaclass.language.letters import in_latin, visible
from vedaclass.language.terms import Sort, fold, terms


def answer_key(text: str) -> str:
    """Equal for "Mars" and "MARS!", but not for "Co" and "CO", or "its" and "it's"."""
    found, text = terms(text), visible(text)
    in_formula = any(term.sort is Sort.SYMBOL for term in found)
    words = (
        in_latin(term.spelling)
        if term.sort is Sort.WORD and (are_telling(term) or (in_formula and len(term.key) == 1))
        else term.key + small_marks(term, text)
        for term in found
    )
    return " ".join(words) or fold(text)
