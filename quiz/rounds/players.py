"""Who plays: the room's teams, or each child with a phone. Latecomers are simply there."""

from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Q

from quiz.rounds.models import Quiz
from vedaclass.rooms.models import Room, Team
from vedaclass.ui.colours import Colour

_COLOURS = Colour.values


class QuizPlayer(NamedTuple):
    # Also the name by which the room knows the player's screens.
    key: str
    name: str
    colour: str
    has_phone: bool = True


def player_key(quiz: Quiz, member_id: int, team_id: int | None) -> str | None:
    if quiz.by_teams:
        return None if team_id is None else f"team:{team_id}"
    return f"member:{member_id}"


def childrens_teams(room: Room) -> list[Team]:
    """The teams that would play a new quiz. A bot only stands in for a team that has children."""
    return list(room.teams.filter(Q(is_bot=False) | Q(pk__in=room.members.values("team"))))


def players_of(quiz: Quiz, also: Collection[str] = ()) -> list[QuizPlayer]:
    """`also` keeps in the list those children whose phones have since left the room."""
    members = quiz.room.members
    if not quiz.by_teams:
        return [
            QuizPlayer(f"member:{pk}", name, _COLOURS[pk % len(_COLOURS)])
            for pk, name, device in members.admitted().values_list("pk", "name", "device")
            if device or f"member:{pk}" in also
        ]
    with_phones = set(members.with_phones().values_list("team", flat=True))
    return [
        QuizPlayer(f"team:{team.pk}", team.name, team.colour, team.pk in with_phones)
        for team in quiz.room.teams.filter(is_bot=False)
    ]
