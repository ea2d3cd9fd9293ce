"""A position, and a round's scoring."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.engine.rounds import Hands, Match
from games.rules.underwood.cards import PRIZES, UNDERWOOD, Letters, Word


@dataclass(frozen=True, slots=True)
class RoundScore:
    """A seat's round, sum by sum: total = word_points - penalty."""

    seat: int
    words: tuple[Word, ...]
    word_points: int
    leftover: tuple[str, ...]
    leftover_prices: tuple[int, ...]
    shielded: bool
    penalty: int
    total: int


@dataclass(frozen=True, slots=True)
class UnderwoodScoring:
    round: int
    why: str  # "out", "no_letters" or "teacher"
    out: int | None
    tallies: tuple[RoundScore, ...]


@dataclass(frozen=True, slots=True)
class UnderwoodState:
    language: str
    letters: Letters
    match: Match
    hands: Hands
    stock: tuple[str, ...]
    ribbon: tuple[str, ...]
    turn: int
    words_left: int = 1
    # This round's words in the order laid, and those of the rounds before it.
    words: tuple[Word, ...] = ()
    earlier_words: tuple[Word, ...] = ()
    scoring: UnderwoodScoring | None = None
    # The teacher's words, and whether this round's stock is stacked for them.
    listed: tuple[str, ...] = ()
    stacks: bool = False
    turns_begun: int = 0  # in this round

    @property
    def seats(self) -> int:
        return len(self.hands)

    def words_of(self, seat: int) -> tuple[Word, ...]:
        return tuple(word for word in self.words if word.seat == seat)


def is_out(hand: Iterable[str]) -> bool:
    return all(card in PRIZES for card in hand)


def shielded(words: Iterable[Word]) -> bool:
    return any("shield" in word.prizes for word in words)


def for_ribbon(state: UnderwoodState) -> list[str]:
    return sorted(set(state.hands[state.turn]) - {UNDERWOOD})


def swaps(state: UnderwoodState) -> dict[str, int]:
    """Each letter that the player may swap, and the place in `words` of the word it would go to."""
    found: dict[str, int] = {}
    for place, word in enumerate(state.words):
        if word.seat != state.turn and UNDERWOOD in word.cards:
            for letter in word.stand_ins:
                if letter in state.hands[state.turn]:
                    found.setdefault(letter, place)
    return found


def tally(state: UnderwoodState, seat: int) -> RoundScore:
    words, prices = state.words_of(seat), state.letters.prices
    leftover = tuple(sorted(card for card in state.hands[seat] if card in prices))
    costs = tuple(prices[letter] for letter in leftover)
    points, shield = sum(word.score for word in words), shielded(words)
    penalty = 0 if shield else sum(costs)
    return RoundScore(seat, words, points, leftover, costs, shield, penalty, points - penalty)
