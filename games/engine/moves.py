"""Reading a move's text, and collecting what it makes happen."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from games.engine.events import Event
from games.engine.game import Refused

State = TypeVar("State")
T = TypeVar("T")

LONGEST_MOVE = 500
# Not str.isdigit, which also takes "²" and "٣".
_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")


@dataclass(frozen=True, slots=True)
class ParsedMove:
    seat: int
    verb: str
    words: tuple[str, ...]

    def exactly(self, count: int) -> tuple[str, ...]:
        if len(self.words) != count:
            raise Refused("unreadable")
        return self.words


@dataclass(slots=True)
class Story(Generic[State]):
    """Collects the new state and the events while a move is applied."""

    state: State
    events: list[Event] = field(default_factory=list)

    def after(
        self, make_move: Callable[["Story[State]", str], None], move: str
    ) -> tuple[State, tuple[Event, ...]]:
        make_move(self, move)
        return self.state, tuple(self.events)

    def tell(self, kind: str, seat: int | None = None, /, **details: Any) -> None:
        self.events.append(Event(str(kind), seat, details))

    def whisper(self, kind: str, seat: int, /, **details: Any) -> None:
        self.events.append(Event(str(kind), seat, details, only_for=seat))


def read_move(text: str, seats: int) -> ParsedMove | str:
    """A seat's move, or the teacher's "skip" or "end"."""
    words = text.split() if len(text) <= LONGEST_MOVE else []
    if words in (["t", "skip"], ["t", "end"]):
        return words[1]
    if len(words) < 2:
        raise Refused("unreadable")
    seat = read_number(words[0])
    if seat >= seats:
        raise Refused("no_such_seat", seat=seat)
    return ParsedMove(seat, words[1], tuple(words[2:]))


def read_number(word: str) -> int:
    if not _NUMBER.fullmatch(word):
        raise Refused("unreadable")
    return int(word)


def put(row: tuple[T, ...], place: int, thing: T) -> tuple[T, ...]:
    return (*row[:place], thing, *row[place + 1 :])


def without(hand: tuple[str, ...], cards: Sequence[str]) -> tuple[str, ...]:
    """The hand less these cards. Of two copies the earlier leaves."""
    left = list(hand)
    for card in cards:
        if card not in left:
            raise Refused("not_in_hand", card=card)
        left.remove(card)
    return tuple(left)


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))
