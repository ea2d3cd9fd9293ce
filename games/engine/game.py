"""The contract between a game's rules and everything that plays, stores or shows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from games.engine.bots import Bot
from games.engine.events import Event

State = TypeVar("State")
View_co = TypeVar("View_co", covariant=True)


class Refused(Exception):
    """The rules forbid a move. A page translates `code`; `details` fill its sentence."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


class BadSetup(Exception):
    """No game can start from this set-up."""


@dataclass(frozen=True, slots=True)
class Setup:
    """A game record without its moves."""

    game: str
    seats: int
    first: int = 0
    options: Mapping[str, str | int] = field(default_factory=dict)
    deal: tuple[str, ...] | None = None
    seed: int = 0
    # A teacher's own cards, as JSON in the game's own keys. None means the standard ones.
    deck: Mapping[str, Any] | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    over: bool
    waiting_for: int | None
    scores: tuple[int, ...]
    hands: tuple[tuple[str, ...], ...]
    winners: tuple[int, ...]


class Game(Protocol[State, View_co]):
    """States are immutable. A move is a line of a record: "0 open 12", "t skip"."""

    name: str
    version: int
    seats: range
    bot: Bot

    def start(self, setup: Setup) -> State:
        """Raises BadSetup."""

    def legal_moves(self, state: State, seat: int) -> Sequence[str]:
        """What the seat may do now. Where words are free, only the moves that need none."""

    def apply(self, state: State, move: str) -> tuple[State, tuple[Event, ...]]:
        """Raises Refused."""

    def view(self, state: State, seat: int | None) -> View_co:
        """What the seat may see; None is an onlooker."""

    def outcome(self, state: State) -> Outcome: ...
