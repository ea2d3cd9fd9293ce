"""The teacher's own hand in the log: a team's card or spoken answer, and her word on typed ones."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from quiz.asking.marking import Marker, overrule
from quiz.asking.models import Answer
from quiz.rounds.answering import blank_answer, marked_answer
from quiz.rounds.models import Quiz, Round, Stage
from quiz.rounds.players import players_of

VERDICTS = {"right": True, "wrong": False}
NO_ANSWER = "none"
REPLACED = "replaced"
_FROM_A_PHONE = ("given", "right", "nearly", "silent", "signed_in", "details")


def enter(quiz: Quiz, key: str, player: str, entry: str) -> None:
    """`entry` is an option's value, a verdict or `NO_ANSWER`, which takes her entry back.

    Raises `Unreadable`.
    """
    with _round_named(quiz, key) as current:
        names = {each.key: each.name for each in players_of(quiz)}
        if current is None or not quiz.by_teams or player not in names:
            return
        earlier = quiz.answers.filter(slot=current.slot(player)).first()
        if entry == NO_ANSWER:
            if earlier and not earlier.silent:
                _take_back(earlier)
            return
        if entry in VERDICTS:
            # What a phone sent is kept, and only marked anew.
            answer = earlier if earlier and earlier.given else blank_answer(current, player)
            answer.right, answer.nearly = VERDICTS[entry], False
        elif current.by_letter:
            marker = Marker(current.question, current.asked.language)
            answer = marked_answer(current, marker, player, [entry])
        else:
            return
        if earlier and not answer.pk:
            answer.pk = earlier.pk
            answer.details |= _to_go_back_to(earlier)
        answer.team = names[player]
        answer.save()


def _to_go_back_to(earlier: Answer) -> dict[str, Any]:
    """A phone's answer, or its silence, is kept under the entry that replaces it."""
    if earlier.silent or "phone" in earlier.details:
        return {REPLACED: {name: getattr(earlier, name) for name in _FROM_A_PHONE}}
    return {REPLACED: earlier.details[REPLACED]} if REPLACED in earlier.details else {}


def _take_back(answer: Answer) -> None:
    stored = Answer.objects.filter(pk=answer.pk)
    if REPLACED in answer.details:
        stored.update(**answer.details[REPLACED])
    else:
        stored.delete()


def judge_group(quiz: Quiz, key: str, answer_id: int, right: bool) -> None:
    """Marks this typed answer and its equals, now and whenever she asks the question again."""
    with _round_named(quiz, key) as current:
        if current and (answer := current.answers.filter(pk=answer_id, silent=False).first()):
            overrule(answer, right)
            if quiz.stage == Stage.ASKING:
                # Answers still to come are marked by what was read for this revision.
                quiz.activity.advance()


@contextmanager
def _round_named(quiz: Quiz, key: str) -> Iterator[Round | None]:
    """These taps name the round and not the revision, so quick ones do not spoil each other."""
    with quiz.changing():
        current = quiz.current()
        on_show = quiz.stage in (Stage.ASKING, Stage.CLOSED, Stage.REVEAL)
        yield current if on_show and current.key == key else None
