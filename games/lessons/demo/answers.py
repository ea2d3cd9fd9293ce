"""What a child might answer, marked by the real marker."""

from random import Random

from quiz.asking.marking import marker_for
from quiz.bank.models import BankQuestion
from quiz.marking import mark, present, solution
from quiz.questions import Kind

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
    if question.kind is Kind.TEXT:
        mistakes = list(_TYPED_MISTAKES.get(question.right[0], ()))
    else:
        marks = (mark(question, 0, each, language=language) for each in _near_misses(stored))
        mistakes = [each.answer for each in marks if not each.right]
    if not mistakes or chance.random() < 0.08:
        return ""
    return chance.choices(mistakes, [0.4**place for place in range(len(mistakes))])[0]


def is_nearly(stored: BankQuestion, given: str) -> bool:
    is_typed = bool(given) and stored.kind == Kind.TEXT
    return is_typed and marker_for(stored, None).mark(0, [given]).nearly


def _near_misses(stored: BankQuestion) -> list[list[str]]:
    question = stored.plain()
    options = present(question, 0).options
    key = [str(place) for place in solution(question, 0).positions]
    match question.kind:
        case Kind.TRUEFALSE:
            return [["true"], ["false"]]
        case Kind.NUMBER:
            number = round(float(question.right[0]))
            return [[str(number + step)] for step in (1, -1, 2, 10)]
        case Kind.CHOICE:
            return [[str(options.index(text))] for text in question.wrong]
        case Kind.MULTI:
            return [key[:-1] or key, *([*key, str(options.index(t))] for t in question.wrong)]
    return [[*key[:at], key[at + 1], key[at], *key[at + 2 :]] for at in range(len(key) - 1)]
