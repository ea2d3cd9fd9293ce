"""The kinds of activity that a room can show. Each app registers its own when it is ready."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

from django.db.models import Model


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


@dataclass(frozen=True)
class ActivityKind:
    """`model` has the fields `room` and `activity`. The functions take one of its rows."""

    model: type[Model]
    # Gives its `Scene`.
    scene: Callable[[Any], Any]
    # Called once, while the room is `changing`, when its `wake_in` time has come.
    on_due: Callable[[Any], None] = lambda row: None
    # Whether a phone that joined now might see hidden cards. The room then makes it wait.
    has_secrets: Callable[[Any], bool] = lambda row: False
    agenda: Callable[[Any], Agenda | None] = lambda row: None
    title: Callable[[Any], str] = lambda row: ""
    # Each team's name, colour and score, for the teacher alone.
    scores: Callable[[Any], Iterable[tuple[str, str, int]]] = lambda row: ()
    # Takes a room, and gives a `LobbyChoice` for each thing of this kind that can be played next.
    lobby_choices: Callable[[Any], Iterable[Any]] = lambda room: ()


ACTIVITY_KINDS: dict[str, ActivityKind] = {}


def register_activity(name: str, kind: ActivityKind) -> None:
    """`name` is stored in `Activity.kind`."""
    ACTIVITY_KINDS[name] = kind
