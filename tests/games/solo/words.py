"""A pupil whose class has been assigned some words."""

from quiz.practice.models import Assignment
from quiz.questions import Kind, Option, Question
from tests.cast import make_class
from tests.quiz.practice.cast import make_set

WORDS = {
    "кошка": "cat",
    "собака": "dog",
    "лошадь": "horse",
    "бабочка": "butterfly",
    "черепаха": "turtle",
    "медведь": "bear",
    "лягушка": "frog",
    "белка": "squirrel",
}


def pairs(words):
    return [Question(Kind.TEXT, first, (Option(second),)) for first, second in words]


def assigned(teacher, questions=None):
    school_class = make_class(teacher)
    chosen = make_set(teacher, questions or pairs(WORDS.items()), "Animals")
    return school_class.pupils.get(name="Ян"), Assignment.give(school_class, chosen)
