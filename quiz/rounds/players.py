"""Who plays: the room's teams, or each child who is here. Latecomers are simply there."""

from typing import NamedTuple

from django.db.models import Q

from quiz.rounds.models import Quiz
from vedaclass.rooms.models import Member, Room, Team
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


def as_player(child: Member) -> QuizPlayer:
    colour = _COLOURS[child.pk % len(_COLOURS)]
    return QuizPlayer(f"member:{child.pk}", child.name, colour, bool(child.device))


def players_of(quiz: Quiz) -> list[QuizPlayer]:
    if not quiz.by_teams:
        return list(map(as_player, quiz.room.children()))
    with_phones = set(quiz.room.members.with_phones().values_list("team", flat=True))
    return [
        QuizPlayer(f"team:{team.pk}", team.name, team.colour, team.pk in with_phones)
        for team in quiz.room.teams.filter(is_bot=False)
    ]
