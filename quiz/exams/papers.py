"""What a pupil's pages are given of her paper. A `Task` holds nothing of the key."""

from collections.abc import Sequence
from dataclasses import dataclass

from quiz.asking.marking import explain
from quiz.exams.models import Attempt, Response
from quiz.kinds.registry import kind_of
from quiz.marking import AnswerProblem, Presented, UnreadableAnswer, mark, present
from quiz.questions import Question


@dataclass(frozen=True)
class Task:
    position: int
    shown: Presented
    language: str
    points: int
    values: list[str]
    stamp: int
    problem: str


@dataclass(frozen=True)
class MarkedTask:
    response: Response
    shown: Presented
    key: Question
    language: str


def tasks(attempt: Attempt) -> list[Task]:
    return [
        Task(
            each.position,
            present(each.question.shown, each.seed),
            each.question.asked.language,
            each.question.points,
            each.values,
            each.stamp,
            _problem(each),
        )
        for each in attempt.responses.select_related("question__asked")
    ]


def problems(attempt: Attempt, positions: Sequence[int]) -> dict[int, str]:
    changed = attempt.responses.filter(position__in=positions).select_related("question__asked")
    return {each.position: _problem(each) for each in changed}


def _problem(response: Response) -> str:
    """Why a typed number cannot be read, which says nothing of whether it is right."""
    question = response.question.shown
    kind = kind_of(question)
    if kind.typed and not kind.follows_strictness:
        try:
            mark(
                question, response.seed, response.values, language=response.question.asked.language
            )
        except UnreadableAnswer as error:
            return "" if error.code is AnswerProblem.EMPTY else explain(error)
    return ""


def marked(attempt: Attempt) -> list[MarkedTask]:
    """Only for a candidate who `sees_keys`."""
    responses = attempt.responses.select_related("question__asked", "question__key", "answer")
    return [
        MarkedTask(
            x, present(x.question.shown, x.seed), x.question.key.plain(), x.question.key.language
        )
        for x in responses
    ]
