"""What a bot is given and what it answers. A bot keeps nothing between calls."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, Protocol, TypeVar

from games.engine.chance import Chance
from games.engine.events import Event

View = TypeVar("View")

# A bot needs no more of a game's events than this many of the latest.
RECENT_EVENTS = 200


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Wordbook:
    """The words that bots may lay, and each topic prize's list: lower case, with е for ё."""

    words: frozenset[str] = frozenset()
    topics: Mapping[str, frozenset[str]] = field(default_factory=dict)

    def topics_of(self, word: str) -> list[str]:
        return [topic for topic, words in self.topics.items() if word in words]


@dataclass(frozen=True)
class Sight(Generic[View]):
    """All that a bot knows. `games.engine.simulation.sight_of` builds one."""

    seat: int
    view: View
    moves: Sequence[str]
    events: Sequence[Event]
    chance: Chance
    wordbook: Wordbook


@dataclass(frozen=True, slots=True)
class Shout:
    """A move out of turn, to be made this long after the last move unless another comes first."""

    move: str
    after_ms: int


class Bot(Protocol):
    def choose(self, level: Level, sight: Sight[Any]) -> str:
        """The move of a seat that is waited for. Between rounds it is "deal"."""

    def shout(self, level: Level, sight: Sight[Any]) -> Shout | None:
        """Asked of every bot after every move, before anyone chooses: UNO's race to call."""
