"""Circles of turns, so that a game which is cut short is cut where every team has had its turn.

They are counted from the events that all games name alike. A turn lost to a card or skipped by the
teacher is a turn had. After a reverse, the circle stays open until the teams left behind have
played. Each round begins a new circle.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile

from games.engine.events import Event

DEALT, DREW, ROUND_ENDED = "dealt", "drew", "round_ended"
PASSED_OVER, TURN_PASSED = "passed_over", "turn_passed"


@dataclass(frozen=True, slots=True)
class Circle:
    seats: int
    turn: int | None
    have_played: frozenset[int] = frozenset()
    # The last move completed a circle or a round.
    just_closed: bool = False

    def after(self, events: Sequence[Event]) -> "Circle":
        turn, played, closed = self.turn, set(self.have_played), False
        for event in events:
            done: list[int | None] = []
            if event.kind in (DEALT, ROUND_ENDED):
                turn, played, closed = None, set(), event.kind == ROUND_ENDED
            elif event.kind == PASSED_OVER:
                done, turn = [turn, event.seat], None
            elif event.kind == TURN_PASSED:
                done, turn = [turn], event.seat
            for seat in (each for each in done if each is not None):
                played.add(seat)
                if len(played) == self.seats:
                    played, closed = set(), True
        return Circle(self.seats, turn, frozenset(played), closed)


def closing_moves(seats: int, last_events: Sequence[Event]) -> list[str]:
    """Where a turn begins with a draw, the first team has drawn already, and cards left in hand
    count against it. So every other team draws too."""
    next_turn = dropwhile(lambda event: event.kind != TURN_PASSED, last_events)
    has_drawn = any(event.kind == DREW for event in next_turn)
    return ["t skip"] * (seats - 1 if has_drawn else 0) + ["t end"]
