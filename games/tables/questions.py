"""Which of a set's questions a class is asked first."""

from collections.abc import Collection

from games.engine.chance import Chance
from quiz.asking.models import Answer
from quiz.bank.models import BankQuestion, QuestionSet
from vedaclass.school.models import SchoolClass


def missed_first(
    question_set: QuestionSet,
    school_class: SchoolClass | None,
    count: int,
    seed: int,
    asked_already: Collection[int | None] = (),
) -> list[BankQuestion]:
    """What the class has missed, then the rest by lot. Those asked already come last."""
    ids = list(question_set.questions.values_list("pk", flat=True))
    answers = Answer.objects.filter(
        school_class=school_class, asked__question__question_set=question_set
    )
    missed = answers.missed_question_ids() if school_class else []
    order = dict.fromkeys((*missed, *Chance(seed, "questions").shuffled(ids)))
    chosen = sorted(order, key=lambda pk: pk in asked_already)[:count]
    questions = question_set.questions.in_bulk(chosen)
    return [questions[pk] for pk in chosen if pk in questions]
