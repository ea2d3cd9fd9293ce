"""Every team's score, the last place too. It is for the teacher, and no board shows it unasked."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils import timezone

from vedaclass.rooms.models import PHONES_KEPT, Activity, Room


class TeamScore(NamedTuple):
    name: str
    colour: str
    score: int


class ScoreSheet(NamedTuple):
    title: str
    scores: list[TeamScore]


def _sheet_of(room: Room, activity: Activity) -> ScoreSheet:
    """The highest score is first."""
    row = room.row_of(activity)
    scores = (TeamScore(*each) for each in activity.hooks.scores(row))
    return ScoreSheet(activity.hooks.title(row), sorted(scores, key=lambda each: -each.score))


def todays_sheets(room: Room) -> Iterator[ScoreSheet]:
    """What is on the board, and then today's latest of each other kind."""
    today = room.activities.filter(played_at__gt=timezone.now() - PHONES_KEPT)
    latest: dict[str, Activity] = {}
    for activity in filter(None, (room.activity, *today.order_by("-played_at"))):
        latest.setdefault(activity.kind, activity)
    sheets = (_sheet_of(room, each) for each in latest.values())
    return (each for each in sheets if each.scores)
