"""Bots at a table: what one is shown, and whole games played by them."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from games.engine.bots import RECENT_EVENTS, Level, Sight, Wordbook
from games.engine.chance import Chance
from games.engine.events import Event
from games.engine.game import Game, Outcome, Setup
from games.engine.records import Record

State = TypeVar("State")
View = TypeVar("View")

# Underwood's scores can fall, so weak players need never reach the target.
MOST_MOVES = 20_000
_NO_WORDS = Wordbook()


@dataclass(frozen=True, slots=True)
class SimulatedGame:
    record: Record
    outcome: Outcome

    @property
    def cut_short(self) -> bool:
        return self.record.moves[-1] == "t end"


def sight_of(
    game: Game[State, View],
    state: State,
    seat: int,
    events: Iterable[Event],
    chance: Chance,
    wordbook: Wordbook = _NO_WORDS,
) -> Sight[View]:
    """What a bot may know. `events` are oldest first; others' private ones are dropped."""
    seen = [event for event in deque(events, RECENT_EVENTS) if event.seen_by(seat)]
    moves = game.legal_moves(state, seat)
    return Sight(seat, game.view(state, seat), moves, seen, chance, wordbook)


def play_out(
    game: Game[State, Any], setup: Setup, levels: Sequence[Level], wordbook: Wordbook = _NO_WORDS
) -> SimulatedGame:
    """One whole game, with a level for each seat. The set-up's seed decides everything."""
    state, chance = game.start(setup), Chance(setup.seed, "bots")
    events: deque[Event] = deque(maxlen=RECENT_EVENTS)
    moves: list[str] = []
    while not (outcome := game.outcome(state)).over:
        sights = {
            seat: sight_of(game, state, seat, events, chance, wordbook)
            for seat in range(setup.seats)
            if seat == outcome.waiting_for or game.legal_moves(state, seat)
        }
        move = _next_move(game, sights, levels, outcome) if len(moves) < MOST_MOVES else "t end"
        state, happened = game.apply(state, move)
        moves.append(move)
        events.extend(happened)
    return SimulatedGame(Record(setup, tuple(moves), game.version), outcome)


def _next_move(
    game: Game[Any, Any], sights: dict[int, Sight[Any]], levels: Sequence[Level], outcome: Outcome
) -> str:
    answers = (game.bot.shout(levels[seat], sight) for seat, sight in sights.items())
    if shouts := [shout for shout in answers if shout]:
        return min(shouts, key=lambda shout: shout.after_ms).move
    seat = min(sights) if outcome.waiting_for is None else outcome.waiting_for
    return game.bot.choose(levels[seat], sights[seat])
