"""Asking and marking a question of any kind, for practice, live quizzes and games. No Django.

A screen gets `present(question, seed)` and sends back positions in the lists that it was shown,
counted from 0. The same seed turns them back into answers.
"""

from collections.abc import Iterable, Sequence

from quiz.kinds.registry import kind_of
from quiz.kinds.rules import (
    AnswerProblem,
    Mark,
    MarkingContext,
    Presented,
    Solution,
    UnreadableAnswer,
)
from quiz.questions import Question
from vedaclass.language.letters import visible

__all__ = [
    "AnswerProblem",
    "Mark",
    "Presented",
    "Solution",
    "UnreadableAnswer",
    "mark",
    "present",
    "solution",
]


def present(question: Question, seed: int | str) -> Presented:
    return kind_of(question).present(question, seed)


def solution(question: Question, seed: int | str) -> Solution:
    return kind_of(question).solution(question, seed)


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

    `also_accepted` are the typed answers that the teacher has allowed since. `tolerant` is the
    set's choice to forgive slips.
    """
    kind = kind_of(question)
    if kind.by_teacher:
        given = [line for value in given for line in value.splitlines()]
    if len(" ".join(given)) > kind.longest_given:
        raise UnreadableAnswer(AnswerProblem.TOO_LONG)
    values = [" ".join(visible(value).split()) for value in given]
    if not any(values):
        raise UnreadableAnswer(AnswerProblem.EMPTY)
    how = MarkingContext(language, list(also_accepted), rivals, tolerant)
    return kind.mark(question, seed, values if kind.keeps_blanks else [*filter(None, values)], how)
