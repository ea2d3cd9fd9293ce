"""Which questions each variant asks, and in what order. The same set always gives the same."""

import hashlib
from collections.abc import Sequence

from quiz.kinds.paper import WorksheetTask
from quiz.marking import present, solution
from quiz.questions import Question

_TRIES = 8


def variants_of(
    questions: Sequence[Question], count: int
) -> tuple[list[WorksheetTask], list[WorksheetTask]]:
    """They share as few questions as the set allows, and never have one under the same number."""
    drawn = _drawn(questions)
    first = sorted(drawn[:count])
    second = drawn[-count:]
    for at in range(count):
        if second[at] == first[at]:
            second[at], second[at - 1] = second[at - 1], second[at]
    ours = {at: _task(questions[at], f"1 {at}") for at in first}
    return [*ours.values()], [_unlike(ours.get(at), questions[at], at) for at in second]


def code_of(questions: Sequence[Question], count: int) -> str:
    """On every page, to tell whether a key belongs to a sheet printed on another day."""
    return _digest(f"{count} {questions!r}")[:4].upper()


def _drawn(questions: Sequence[Question]) -> list[int]:
    """Like questions stand equally far from the two ends, so the variants are about as hard."""
    alike = sorted(
        range(len(questions)), key=lambda at: (questions[at].kind, bool(questions[at].picture))
    )
    pairs = [alike[at : at + 2] for at in range(0, len(alike), 2)]
    pairs.sort(key=lambda pair: (len(pair) == 1, _digest(f"drawn {pair}")))
    return [pair[0] for pair in pairs] + [pair[1] for pair in reversed(pairs) if pair[1:]]


def _unlike(neighbours: WorksheetTask | None, question: Question, at: int) -> WorksheetTask:
    """With other letters for its answer than the first variant has, where a shuffle gives them."""
    for attempt in range(_TRIES):
        task = _task(question, f"2 {at} {attempt}")
        letters = task.solved.positions
        if not (neighbours and letters and letters == neighbours.solved.positions):
            break
    return task


def _task(question: Question, seed: str) -> WorksheetTask:
    return WorksheetTask(question, present(question, seed), solution(question, seed))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
