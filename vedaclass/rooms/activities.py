"""Who looks at a room, and the scene that a game or a quiz shows them."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Protocol

from vedaclass.rooms.hub import Screen
from vedaclass.rooms.models import Member


@dataclass(frozen=True)
class Viewer:
    screen: Screen
    member: Member | None = None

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
