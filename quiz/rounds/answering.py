"""An answer from a phone. A whole hall sends them at once, so this does next to nothing.

What is the same for everyone is read once for each revision. The queries left are plain SQL,
since building a query costs Django more than storing the answer does.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from functools import lru_cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, IntegrityError, connections
from django.utils import timezone

from quiz.asking.marking import TYPED, Marker, marker_for
from quiz.asking.models import Answer
from quiz.rounds.models import Quiz, Round, Stage
from quiz.rounds.players import player_key
from quiz.rounds.scores import points_for_speed
from quiz.rounds.tally import Reply
from vedaclass.database import writing
from vedaclass.rooms.announcing import announce

_SENDER = """
    SELECT activity.revision, quiz.seed, activity.played_at, room.activity_id,
        member.id, member.pupil_id, member.signed_in, team.id, team.name
    FROM rounds_quiz quiz
    JOIN live_activity activity ON activity.id = quiz.activity_id
    JOIN live_room room ON room.id = quiz.room_id
    JOIN live_member member ON member.room_id = room.id AND member.device = %s AND member.admitted
    LEFT JOIN live_team team ON team.id = member.team_id AND NOT team.is_bot
    WHERE quiz.id = %s
"""
_REVISION = "SELECT revision FROM live_activity WHERE id = %s"


class Receipt(Enum):
    STORED = auto()
    # This phone's first answer stands.
    REPEATED = auto()
    # Another answer stands: a teammate's, the teacher's entry, or one given signed in.
    FORESTALLED = auto()
    LATE = auto()
    NO_TEAM = auto()
    STRANGER = auto()


@dataclass(frozen=True)
class _OnShow:
    quiz: Quiz
    round: Round
    marker: Marker


def take_answer(quiz_id: int, device: str, key: str, given: Sequence[str]) -> Receipt:
    """`key` names the round that the phone showed. Raises `Unreadable`."""
    while True:
        sender = _row(_SENDER, device, quiz_id)
        if sender is None:
            return Receipt.STRANGER
        revision, seed, played_at, showing, member_id, pupil_id, signed_in, *team = sender
        team_id, team_name = team
        now = _on_show(quiz_id, seed, revision, played_at)
        quiz = now.quiz
        player = player_key(quiz, member_id, team_id)
        if player is None:
            return Receipt.NO_TEAM
        is_open = quiz.stage == Stage.ASKING and showing == quiz.activity_id
        phone = quiz.phone_tag(device)
        if not is_open or key != now.round.key:
            answered = quiz.answers.filter(slot=f"{key} {player}", details__phone=phone).exists()
            return Receipt.REPEATED if answered else Receipt.LATE
        assert quiz.opened_at is not None
        seconds = max(0, (timezone.now() - quiz.opened_at).total_seconds())
        answer = marked_answer(now.round, now.marker, player, given, seconds)
        answer.pupil_id, answer.team = (None, team_name) if quiz.by_teams else (pupil_id, "")
        answer.signed_in = bool(signed_in)
        answer.details |= {"phone": phone, "member": member_id}
        if receipt := _store(answer, quiz, revision):
            if receipt is Receipt.STORED:
                announce(quiz.room_id, ("board", "desk", player))
            return receipt


def blank_answer(current: Round, player: str, seconds: float | None = None) -> Answer:
    quiz = current.quiz
    details: dict[str, Any] = {} if seconds is None else {"seconds": round(seconds, 1)}
    if quiz.speed_points:
        details["speed"] = points_for_speed(quiz, seconds)
    return Answer(
        teacher_id=quiz.room.teacher_id,
        school_class_id=quiz.room.school_class_id,
        asked_id=current.asked_id,
        void=current.void,
        source=Answer.Source.QUIZ,
        occasion=quiz.occasion,
        slot=current.slot(player),
        details=details,
    )


def marked_answer(
    current: Round, marker: Marker, player: str, given: Sequence[str], seconds: float | None = None
) -> Answer:
    mark = marker.mark(current.seed, given)
    answer = blank_answer(current, player, seconds)
    answer.given, answer.right, answer.nearly = mark.answer, mark.right, mark.nearly
    if mark.nearly:
        # Her verdict clears the column, and the answer must keep its place in her list.
        answer.details["nearly"] = True
    if current.question.kind not in TYPED:
        answer.details["picked"] = list(dict.fromkeys(value.strip() for value in given))
    return answer


def _store(answer: Answer, quiz: Quiz, revision: int) -> Receipt | None:
    """None if the quiz has moved on meanwhile."""
    replaced = None
    while True:
        try:
            stored = _store_unless_moved_on(answer, quiz.activity_id, revision, replaced)
        except IntegrityError:
            first = quiz.answers.filter(slot=answer.slot).first()
            if first is None:
                raise
            reply, phone = Reply.of(first), answer.details["phone"]
            if quiz.by_teams or not reply.gives_way_to(phone, answer.signed_in):
                is_repeat = reply.phone == phone or reply.given == answer.given
                return Receipt.REPEATED if is_repeat else Receipt.FORESTALLED
            replaced = first.pk
        else:
            return Receipt.STORED if stored else None


def _store_unless_moved_on(
    answer: Answer, activity_id: int, revision: int, replaced: int | None
) -> bool:
    database = connections[DEFAULT_DB_ALIAS]
    # Where writers run side by side, the teacher's step waits for answers under way.
    query = _REVISION if database.vendor == "sqlite" else f"{_REVISION} FOR SHARE"
    with writing(), database.cursor() as cursor:
        cursor.execute(query, [activity_id])
        if cursor.fetchone() != (revision,):
            return False
        if replaced:
            Answer.objects.filter(pk=replaced).delete()
        answer.save()
    return True


@lru_cache(maxsize=256)
def _on_show(quiz_id: int, seed: str, revision: int, played_at: datetime) -> _OnShow:
    """After a restore, an id may name another quiz, and a revision another step of the same one."""
    quiz = Quiz.objects.select_related("room").get(pk=quiz_id)
    current = quiz.current()
    return _OnShow(quiz, current, marker_for(current.asked, quiz.room.teacher_id))


def _row(query: str, *values: int | str) -> Any:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(query, values)
        return cursor.fetchone()
