"""Missed questions come back once before a quiz ends. Those answers are in no score or report."""

from quiz.kinds.registry import kind_of
from quiz.marking import solution
from quiz.rounds.models import Quiz, Round
from quiz.rounds.scores import Scores

# A question is known when more than this percentage have it right.
KNOWN = 70
_SHUFFLES = 20


def most_repeats(length: int) -> int:
    return -(-length // 3)


def due_again(quiz: Quiz) -> list[Round]:
    """The worst missed, in the order asked, once the last question is on show."""
    if not quiz.repeats_missed or quiz.number < quiz.length or quiz.current().is_repeat:
        return []
    missed = [
        each.round
        for each in Scores(quiz).missed
        if each.answers
        and 100 * each.right <= KNOWN * each.answers
        and not kind_of(each.round.question).by_teacher
    ]
    return sorted(missed[: most_repeats(quiz.length)], key=lambda each: each.number)


def add_repeats(quiz: Quiz) -> None:
    for missed in due_again(quiz):
        quiz.length += 1
        again = Round(quiz=quiz, number=quiz.length, asked=missed.asked, is_repeat=True)
        # The attempt seeds the shuffle. Remembering the letter must not be enough.
        for attempt in range(_SHUFFLES, 0, -1):
            again.attempt = attempt
            if _key_of(again) != _key_of(missed):
                break
        again.save()


def _key_of(asking: Round) -> tuple[str, ...]:
    return solution(asking.question, asking.seed).given
