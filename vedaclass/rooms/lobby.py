"""What a room shows while nothing is being played."""

from collections.abc import Hashable
from dataclasses import dataclass

from vedaclass.rooms.activities import Viewer
from vedaclass.rooms.members import name_key
from vedaclass.rooms.models import Member, Room
from vedaclass.rooms.registry import ACTIVITY_KINDS
from vedaclass.rooms.roster import Roster
from vedaclass.ui.jinja import render

# A larger team's phones do not list it, or each join would render them all again.
MOST_TEAMMATES = 20


@dataclass(frozen=True)
class LobbyChoice:
    """Something to play next. Each kind of activity lists some for a room."""

    title: str
    address: str
    # It was put aside unfinished, and its address takes a POST.
    resumes: bool = False
    # It is only waiting for the children to join again, and so leads the lobby.
    awaits_phones: bool = False


class Lobby:
    def __init__(self, room: Room) -> None:
        self.room = room
        self._teams: dict[int | None, dict[str, object]] = {None: {"team": None}}

    def audience(self, viewer: Viewer) -> Hashable:
        return viewer.member

    def render(self, viewer: Viewer) -> str:
        context: dict[str, object] = {"room": self.room, "viewer": viewer}
        if viewer.screen == "board":
            classes = () if self.room.school_class_id else self.room.teacher.classes.all()
            context |= {"roster": Roster(self.room), "classes": classes, "choices": self._choices()}
        elif viewer.screen == "hand":
            context |= self._team_of(viewer.team_id)
        return render(f"rooms/lobby_{viewer.screen}.html", context)

    def _choices(self) -> list[LobbyChoice]:
        agenda = self.room.agenda()
        if agenda and agenda.is_gathering:
            return []
        # Games come first, and their app registers later.
        kinds = reversed(ACTIVITY_KINDS.values())
        choices = (choice for kind in kinds for choice in kind.lobby_choices(self.room))
        return sorted(choices, key=lambda choice: not choice.resumes)

    def _team_of(self, pk: int | None) -> dict[str, object]:
        if pk not in self._teams:
            names = self.room.members.admitted().filter(team=pk).values_list("name", flat=True)
            listed = sorted(names[: MOST_TEAMMATES + 1], key=name_key)
            self._teams[pk] = {
                "team": self.room.teams.filter(pk=pk or 0).first(),
                "teammates": ", ".join(listed) if len(listed) <= MOST_TEAMMATES else "",
            }
        return self._teams[pk]


def screens_showing(room: Room, joined: Member) -> set[str]:
    """The screens that a join changes, as `Room.announce` names them. Empty if it is all."""
    screens = {"board", "desk", f"member:{joined.pk}"}
    if joined.team_id is None:
        return screens
    others = room.members.admitted().filter(team=joined.team_id).exclude(pk=joined.pk)
    if room.activity_id is None:
        return screens | ({f"team:{joined.team_id}"} if others.count() <= MOST_TEAMMATES else set())
    # A team's first phone takes its hand off the board, and a newcomer may be next to speak.
    unnoticed = others.with_phones().exists() and others.filter(spoke_at=None).exists()
    return screens if unnoticed else set()
