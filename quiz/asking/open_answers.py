"""The teacher's marks on the answers that only she can mark."""

from quiz.asking.models import Answer, AnswerQuerySet
from quiz.kinds.registry import kinds_where

# What a button of `asking/marking.html` sends, and the fields that it sets.
VERDICTS = {
    "right": {"right": True, "pending": False},
    "wrong": {"right": False, "pending": False},
    "later": {"right": False, "pending": True},
}


def written(answers: AnswerQuerySet) -> AnswerQuerySet:
    """Those of these that are hers to read, marked or not."""
    kinds = kinds_where(lambda kind: kind.by_teacher)
    return answers.filter(asked__wording__kind__in=kinds).exclude(given="")


def give_mark(answers: AnswerQuerySet, pk: int, verdict: str) -> bool:
    """Marks that one alone, however it was marked before. False if it is not among these."""
    found = written(answers).filter(pk=pk).exists()
    return found and bool(Answer.objects.filter(pk=pk).update(**VERDICTS[verdict]))
