"""A position, and which cards fit it."""

from dataclasses import dataclass

from games.engine.rounds import Hands, Match
from games.rules.uno.cards import WILDS, colour_of, symbol_of


@dataclass(frozen=True, slots=True)
class HouseRules:
    late_reverse: bool
    wild4_any_time: bool


@dataclass(frozen=True, slots=True)
class Leftover:
    """A hand at the end of a round. It is counted unless its seat won."""

    seat: int
    cards: tuple[str, ...]
    values: tuple[int, ...]
    total: int
    counted: bool


@dataclass(frozen=True, slots=True)
class UnoScoring:
    round: int
    why: str  # "out" or "teacher"
    winners: tuple[int, ...]
    points: int  # for each winner
    hands: tuple[Leftover, ...]


@dataclass(frozen=True, slots=True)
class UnoState:
    rules: HouseRules
    match: Match
    hands: Hands
    stock: tuple[str, ...]
    discards: tuple[str, ...]
    colour: str | None
    turn: int
    direction: int = 1
    # The card just drawn, while its seat decides whether to play it.
    drawn: str | None = None
    # The seat with one card while the race is on; once a call settles it, calls are free.
    racer: int | None = None
    calls_free: bool = False
    reshuffles: int = 0
    scoring: UnoScoring | None = None

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def next_seat(self) -> int:
        return (self.turn + self.direction) % self.seats


def hindrance(state: UnoState, card: str) -> str | None:
    """Why the player may not play this card of its hand, or None if it may."""
    if state.drawn is not None:
        return None if card == state.drawn else "only_drawn_card"
    if state.colour is None:
        return None
    if card == "wild4" and not state.rules.wild4_any_time:
        holds_colour = any(colour_of(held) == state.colour for held in state.hands[state.turn])
        return "holds_the_colour" if holds_colour else None
    same_symbol = symbol_of(card) == symbol_of(state.discards[-1])
    return (
        None if card in WILDS or colour_of(card) == state.colour or same_symbol else "does_not_fit"
    )


def playable(state: UnoState, seat: int | None) -> tuple[str, ...]:
    if seat != state.turn or not state.match.in_round:
        return ()
    cards = dict.fromkeys(state.hands[state.turn])
    return tuple(card for card in cards if not hindrance(state, card))
