"""What a seat or an onlooker may see."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.rules.underwood.cards import PRIZES, UNDERWOOD, Letters, Word
from games.rules.underwood.state import (
    UnderwoodScoring,
    UnderwoodState,
    for_ribbon,
    shielded,
    swaps,
)


@dataclass(frozen=True, slots=True)
class UnderwoodSeat:
    number: int
    cards: int
    score: int  # from finished rounds
    words: tuple[Word, ...]  # of this round
    word_points: int
    shielded: bool


@dataclass(frozen=True, slots=True)
class UnderwoodView:
    seat: int | None
    language: str
    letters: Letters
    round: int
    target: int
    in_round: bool
    seats: tuple[UnderwoodSeat, ...]
    waiting_for: int | None
    words_left: int  # that the player may still lay this turn
    stock: int
    ribbon: tuple[str, ...]
    # This round's words in the order laid, and those of the rounds before it.
    words: tuple[Word, ...]
    earlier_words: tuple[Word, ...]
    # The seat's own cards: letters in order, Underwood cards, prizes. An onlooker has none.
    hand: tuple[str, ...]
    # In the seat's own turn: what may go in the ribbon, and each letter that it may swap with
    # the place in `words` of the word that would get it.
    for_ribbon: tuple[str, ...]
    swaps: Mapping[str, int]
    may_pass: bool
    # The last finished round, sum by sum.
    scoring: UnderwoodScoring | None
    over: bool
    winners: tuple[int, ...]

    @property
    def all_words(self) -> tuple[Word, ...]:
        return self.earlier_words + self.words


def view(state: UnderwoodState, seat: int | None) -> UnderwoodView:
    match = state.match
    my_turn = match.in_round and seat == state.turn
    hand = () if seat is None else state.hands[seat]
    return UnderwoodView(
        seat=seat,
        language=state.language,
        letters=state.letters,
        round=match.round,
        target=match.target,
        in_round=match.in_round,
        seats=tuple(_seat(state, number) for number in range(state.seats)),
        waiting_for=state.turn if match.in_round else None,
        words_left=state.words_left,
        stock=len(state.stock),
        ribbon=state.ribbon,
        words=state.words,
        earlier_words=state.earlier_words,
        hand=tuple(sorted(hand, key=lambda card: (card in PRIZES, card == UNDERWOOD, card))),
        for_ribbon=tuple(for_ribbon(state)) if my_turn else (),
        swaps=swaps(state) if my_turn else {},
        may_pass=my_turn and not for_ribbon(state),
        scoring=state.scoring,
        over=match.over,
        winners=match.winners,
    )


def _seat(state: UnderwoodState, number: int) -> UnderwoodSeat:
    words, score = state.words_of(number), state.match.scores[number]
    points = sum(word.score for word in words)
    return UnderwoodSeat(number, len(state.hands[number]), score, words, points, shielded(words))
