"""How stored games follow what happens in their room."""

from datetime import timedelta

from django.db.models import F
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from games.tables import lobby, solo
from games.tables.models import Seat, Table
from games.tables.session import GameSession
from quiz.rounds.models import Quiz
from quiz.rounds.signals import given_back
from vedaclass.rooms.models import Member, Room
from vedaclass.rooms.registry import ActivityKind, register_activity
from vedaclass.rooms.signals import clock_set_back, phones_going, roster_changing


def _scores(session: GameSession) -> list[tuple[str, str, int]]:
    scored = zip(session.players, session.outcome.scores, strict=True)
    return [(player.name, player.colour, score) for player, score in scored]


register_activity(
    "table",
    ActivityKind(
        Table,
        scene=solo.scene_of,
        on_due=lambda table: GameSession(table).act_by_itself(),
        has_secrets=lambda table: not table.over and table.host.has_secrets(GameSession(table)),
        title=lambda table: str(table.host.title),
        scores=lambda table: _scores(GameSession(table)),
        lobby_choices=lobby.choices,
    ),
)
phones_going.connect(lobby.put_secret_hands_away)


@receiver(roster_changing)
def keep_hands_secret(room: Room, **kwargs: object) -> None:
    """A team may be about to lose its only phone."""
    if room.activity_id:
        Seat.objects.filter(table__activity=room.activity_id).note_secrets()


@receiver(pre_delete, sender=Member)
def keep_a_deleted_childs_hand_secret(instance: Member, using: str, **kwargs: object) -> None:
    """Deleting a pupil takes the phone away without the room being told."""
    if instance.device and instance.team_id:
        Seat.objects.using(using).filter(team=instance.team_id).note_secrets()


@receiver(clock_set_back)
def set_times_back(room: Room, by: timedelta, **kwargs: object) -> None:
    room.tables.update(last_circle_at=F("last_circle_at") - by, question_at=F("question_at") - by)


@receiver(given_back)
def go_on_after_a_question(quiz: Quiz, **kwargs: object) -> None:
    if table := quiz.room.tables.filter(activity=quiz.interrupted_id).first():
        GameSession(table).come_back_from(quiz)
