"""What a seat or an onlooker may see."""

from dataclasses import dataclass

from games.rules.uno.cards import in_order
from games.rules.uno.state import HouseRules, UnoScoring, UnoState, playable


@dataclass(frozen=True, slots=True)
class UnoSeat:
    number: int
    cards: int
    score: int


@dataclass(frozen=True, slots=True)
class UnoView:
    seat: int | None
    rules: HouseRules
    round: int
    target: int
    in_round: bool
    seats: tuple[UnoSeat, ...]
    waiting_for: int | None
    next_seat: int
    clockwise: bool
    top: str
    colour: str | None  # None after a first wild: anything fits
    stock: int
    discards: int
    # The seat's own cards, sorted; an onlooker has none.
    hand: tuple[str, ...]
    playable: tuple[str, ...]
    may_draw: bool
    # The card that this seat has just drawn, and now plays or passes on.
    drawn: str | None
    # Everybody can tell that the player is deciding on a drawn card, but not which.
    deciding: bool
    # The seat with one card while the race is on; once a call settles it, calls are free.
    racer: int | None
    calls_free: bool
    # The last finished round, sum by sum.
    scoring: UnoScoring | None
    over: bool
    winners: tuple[int, ...]


def view(state: UnoState, seat: int | None) -> UnoView:
    match = state.match
    my_turn = match.in_round and seat == state.turn
    return UnoView(
        seat=seat,
        rules=state.rules,
        round=match.round,
        target=match.target,
        in_round=match.in_round,
        seats=tuple(
            UnoSeat(number, len(hand), match.scores[number])
            for number, hand in enumerate(state.hands)
        ),
        waiting_for=state.turn if match.in_round else None,
        next_seat=state.next_seat,
        clockwise=state.direction == 1,
        top=state.discards[-1],
        colour=state.colour,
        stock=len(state.stock),
        discards=len(state.discards),
        hand=() if seat is None else in_order(state.hands[seat]),
        playable=in_order(playable(state, seat)),
        may_draw=my_turn and state.drawn is None,
        drawn=state.drawn if my_turn else None,
        deciding=state.drawn is not None,
        racer=state.racer,
        calls_free=state.calls_free,
        scoring=state.scoring,
        over=match.over,
        winners=match.winners,
    )
