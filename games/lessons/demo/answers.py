"""What a child might answer, marked by the real marker."""

from random import Random

from quiz.asking.marking import marker_for
from quiz.bank.models import BankQuestion
from quiz.kinds.registry import kind_of
from quiz.marking import mark, solution

# By a starter question's right answer, the likeliest first. Some deserve to be overruled.
_TYPED_MISTAKES = {
    "Neptune": ("Pluto", "Uranus"),
    "The Pole Star": ("Sirius", "the one in the north"),
    "An orbit": ("a circle", "an ellipse"),
    "A meteorite": ("a meteor", "a comet"),
    "Armstrong": ("Gagarin", "Aldrin"),
    "Нептун": ("Плутон", "Уран"),
    "Полярная звезда": ("Сириус", "Северная звезда"),
    "Орбита": ("круг", "эллипс"),
    "Метеорит": ("метеор", "комета"),
    "Армстронг": ("Гагарин", "Леонов"),
}


def right_answer(stored: BankQuestion) -> str:
    return solution(stored.plain(), 0).answer


def wrong_answer(stored: BankQuestion, chance: Random) -> str:
    """A class shares its mistakes, so the first of them is the commonest."""
    question, language = stored.plain(), stored.question_set.language
    if kind_of(question).judged:
        mistakes = list(_TYPED_MISTAKES.get(question.right[0], ()))
    else:
        misses = kind_of(question).near_misses(question, 0)
        marks = (mark(question, 0, each, language=language) for each in misses)
        mistakes = [each.answer for each in marks if not each.right]
    if not mistakes or chance.random() < 0.08:
        return ""
    return chance.choices(mistakes, [0.4**place for place in range(len(mistakes))])[0]


def is_nearly(stored: BankQuestion, given: str) -> bool:
    is_typed = bool(given) and kind_of(stored).judged
    return is_typed and marker_for(stored, None).mark(0, [given]).nearly
