"""Who sits at a table, as screens show them."""

from dataclasses import dataclass
from typing import Literal

from games.tables.models import BOTS, Seat, Table
from vedaclass.rooms.models import Member

# Where a seat's secrets may show: on its phones, on the board, behind a cover that the children
# lift, behind one that only the teacher lifts, or nowhere.
Place = Literal["phone", "open", "shared", "covered", "bot"]


@dataclass(frozen=True, slots=True)
class TablePlayer:
    number: int
    team_id: int
    name: str
    colour: str
    place: Place
    # A bot's level, or empty.
    bot: str
    speaker: Member | None

    @property
    def needs_the_board(self) -> bool:
        return self.place not in ("phone", "bot")

    @property
    def is_behind_a_cover(self) -> bool:
        return self.place in ("shared", "covered")


def players_at(table: Table) -> list[TablePlayer]:
    members: dict[int | None, list[Member]] = {}
    for member in table.room.everyone():
        if member.admitted:
            members.setdefault(member.team_id, []).append(member)
    seats = table.room.once("seats", lambda: list(table.seats.select_related("team")))
    private = table.host.has_private_hands
    return [_player(seat, members.get(seat.team_id, []), private) for seat in seats]


def _player(seat: Seat, members: list[Member], private: bool) -> TablePlayer:
    team = seat.team
    bot = seat.player if seat.player in BOTS else ""
    speaker = None if bot else next_speaker(members)
    place = _place(seat, members, private)
    return TablePlayer(seat.number, team.pk, team.name, team.colour, place, bot, speaker)


def next_speaker(team: list[Member]) -> Member | None:
    """Each turn another child speaks for the team: whoever has waited longest."""
    return min(team, key=lambda one: one.spoke_at.timestamp() if one.spoke_at else 0, default=None)


def _place(seat: Seat, members: list[Member], private: bool) -> Place:
    if seat.player in BOTS:
        return "bot"
    if seat.player == Seat.Player.SHARED:
        return "shared"
    if seat.player == Seat.Player.BOARD:
        return "open"
    if any(member.device for member in members):
        return "phone"
    return "covered" if private and seat.secret else "open"
