"""A live quiz's answers: sent from a phone, or entered and overruled by the teacher."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from django.db import IntegrityError
from django.db.models import F
from django.utils import timezone

from quiz.asking.flow import Asking, Receipt, Respondent
from quiz.asking.open_answers import give_mark
from quiz.asking.overruling import overrule
from quiz.kinds.registry import kind_of
from quiz.rounds.models import Quiz, Round, Stage
from quiz.rounds.scores import speed_details
from vedaclass.rooms.models import Member

VERDICTS = {"right": True, "wrong": False}
NO_ANSWER = "none"
# Built once: working out its joins takes longer than running it.
_SENDERS = (
    Member.objects.filter(admitted=True)
    .annotate(quiz=F("room__quizzes"))
    .order_by()
    .values_list(
        *("pk", "pupil", "signed_in", "team", "team__name", "team__is_bot", "room__activity"),
        *(
            f"room__quizzes__{name}"
            for name in ("activity__revision", "activity__played_at", "seed")
        ),
    )
)


def take_answer(quiz_id: int, device: str, key: str, given: Sequence[str]) -> Receipt:
    """`key` names the round that the phone showed. Raises `UnreadableAnswer`."""
    found = _SENDERS.filter(device=device, quiz=quiz_id)
    if not found:
        return Receipt.STRANGER
    member, pupil, signed_in, team, team_name, is_bot, on_board, revision, *stamp = found[0]
    current, asking = _on_show(quiz_id, revision, *stamp)
    quiz = current.quiz
    who = Respondent(member, pupil_id=pupil, signed_in=signed_in, phone=asking.phone_tag(device))
    if quiz.by_teams:
        if team is None or is_bot:
            return Receipt.NO_TEAM
        who = who._replace(playing_team_id=team, team=team_name, pupil_id=None)
    if (quiz.stage, on_board, key) != (Stage.ASKING, quiz.activity_id, current.key):
        sent = quiz.answers.filter(phone=who.phone).values_list("number", "attempt")
        return (
            Receipt.REPEATED if key in (f"{n}.{attempt}" for n, attempt in sent) else Receipt.LATE
        )
    assert quiz.opened_at is not None
    seconds = max(0, (timezone.now() - quiz.opened_at).total_seconds())
    answer = asking.marked(who, given, seconds=round(seconds, 1), **speed_details(quiz, seconds))
    try:
        receipt = asking.submit(answer, revision)
    except IntegrityError:
        # The child may have left the room meanwhile.
        if Member.objects.filter(pk=member).exists():
            raise
        return Receipt.STRANGER
    if receipt is Receipt.STORED:
        quiz.room.announce(("board", "desk", answer.player))
    # The new revision may still show this question.
    return take_answer(quiz_id, device, key, given) if receipt is Receipt.LATE else receipt


@lru_cache(maxsize=256)
def _on_show(quiz_id: int, revision: int, *stamp: object) -> tuple[Round, Asking]:
    """Read once for all the phones. After a restore, only `stamp` tells two revisions apart."""
    current = Quiz.objects.select_related("room").get(pk=quiz_id).current()
    return current, current.asking


def enter(quiz: Quiz, key: str, player: str, entry: str) -> None:
    """`entry` is an option's value, a verdict or `NO_ANSWER`. Raises `UnreadableAnswer`."""
    with _round_named(quiz, key) as current:
        teams = {f"team:{each.pk}": each for each in quiz.room.teams.filter(is_bot=False)}
        if current is None or not quiz.by_teams or player not in teams:
            return
        who = Respondent(playing_team_id=teams[player].pk, team=teams[player].name)
        if entry == NO_ANSWER:
            current.asking.take_back(who)
        elif entry in VERDICTS or current.by_letter:
            current.asking.enter(who, VERDICTS.get(entry, [entry]), **speed_details(quiz, None))


def judge_group(quiz: Quiz, key: str, answer_id: int, right: bool) -> None:
    """Marks this typed answer and its equals, now and whenever she asks the question again."""
    with _round_named(quiz, key) as current:
        if current is None or kind_of(current.question).by_teacher:
            return
        if answer := current.answers.filter(pk=answer_id, silent=False).first():
            overrule(answer, right)
            if quiz.stage == Stage.ASKING:
                # Answers still to come are marked by what was read for this revision.
                quiz.activity.advance()


def mark_open_answer(quiz: Quiz, key: str, answer_id: int, verdict: str) -> None:
    with _round_named(quiz, key) as current:
        if current:
            give_mark(current.answers, answer_id, verdict)


@contextmanager
def _round_named(quiz: Quiz, key: str) -> Iterator[Round | None]:
    """These taps name the round and not the revision, so quick ones do not spoil each other."""
    with quiz.changing():
        current = quiz.current()
        on_show = quiz.stage in (Stage.ASKING, Stage.CLOSED, Stage.REVEAL)
        yield current if on_show and current.key == key else None
