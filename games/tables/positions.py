"""A table's moves, played through. Kept in memory by head, so a late move costs no more."""

import threading
from collections import Counter, OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from games.engine.events import Event
from games.engine.game import Game, Outcome, Setup
from games.rules import GAMES
from games.tables.final_round import Circle
from games.tables.models import Table

RECENT_MOVES = 150
KEPT_TABLES = 200


@dataclass(frozen=True, slots=True)
class PlayedMove:
    number: int
    move: str
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Position:
    """It holds every secret. Screens and bots get `game.view(state, seat)` and what they saw."""

    game: Game[Any, Any]
    setup: Setup
    content: Mapping[str, Any]
    state: Any
    circle: Circle
    moves: int = 0
    recent: tuple[PlayedMove, ...] = ()
    # How many events of each kind the whole game has had.
    tally: Counter[str] = field(default_factory=Counter)

    def after(self, move: str) -> "Position":
        state, events = self.game.apply(self.state, move)
        return replace(
            self,
            state=state,
            circle=self.circle.after(events),
            moves=self.moves + 1,
            recent=(*self.recent[1 - RECENT_MOVES :], PlayedMove(self.moves, move, events)),
            tally=self.tally + Counter(event.kind for event in events),
        )

    @cached_property
    def outcome(self) -> Outcome:
        return self.game.outcome(self.state)

    @cached_property
    def open_view(self) -> Any:
        """What everyone may see."""
        return self.game.view(self.state, None)

    @property
    def last_events(self) -> tuple[Event, ...]:
        return self.recent[-1].events if self.recent else ()


_kept: OrderedDict[str, Position] = OrderedDict()
_lock = threading.Lock()


def keep(head: str, position: Position, instead_of: str = "") -> None:
    with _lock:
        _kept.pop(instead_of, None)
        _kept[head] = position
        if len(_kept) > KEPT_TABLES:
            _kept.popitem(last=False)


def position_of(table: Table) -> Position:
    while (position := _kept.get(table.head)) is None:
        position, head = replayed(table), table.head
        # Outside the room's lock, a move may have come while the moves were being read.
        table.reread()
        if table.head == head:
            keep(head, position)
    return position


def replayed(table: Table) -> Position:
    game = GAMES[table.game]
    deal = table.setup["deal"]
    setup = Setup(**{**table.setup, "deal": deal and tuple(deal)})
    state = game.start(setup)
    circle = Circle(setup.seats, game.outcome(state).waiting_for)
    position = Position(game, setup, table.content, state, circle)
    for move in table.moves.values_list("text", flat=True):
        position = position.after(move)
    return position
