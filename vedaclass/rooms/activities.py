"""What a game or a quiz offers, to be shown in a room."""

from collections.abc import Hashable
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Literal, Protocol

if TYPE_CHECKING:
    from vedaclass.rooms.models import Member

Screen = Literal["board", "desk", "hand"]


@dataclass(frozen=True)
class Viewer:
    screen: Screen
    member: "Member | None" = None

    @property
    def is_teacher(self) -> bool:
        return self.screen != "hand"

    @property
    def team_id(self) -> int | None:
        return self.member.team_id if self.member else None


class Scene(Protocol):
    """An activity at one moment, read once and rendered for each audience."""

    def audience(self, viewer: Viewer) -> Hashable:
        """Viewers of one screen with equal audiences share one rendering."""

    def render(self, viewer: Viewer) -> str:
        """The whole screen, in the active language, from a template that extends a room frame."""


class Activity(Protocol):
    """A model with a `room` field. One with hidden hands also has `has_secrets`, a bool."""

    def scene(self) -> Scene: ...

    def on_due(self) -> None:
        """Called once, while the room is `changing`, when its `wake_in` time has come."""


class Agenda(Protocol):
    """Leads a room through several activities. Its templates get it as `agenda`."""

    # For the bar of the board and the desk, whatever is being played.
    bar: str
    # The large button that takes the place of "what next?" in the lobby and after an activity.
    # A game's finish also gives it `after_a_game`.
    onward: str

    @property
    def is_gathering(self) -> bool:
        """Its first activity is still to come."""

    @property
    def wind_up_at(self) -> datetime | None:
        """When a game should begin its last circle."""
