"""How best to lay a typed word, from what the seat can see."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass

from games.engine.game import Refused
from games.engine.moves import LONGEST_MOVE, without
from games.rules.underwood.cards import PRIZES, TOPICS, UNDERWOOD, Word, as_played
from games.rules.underwood.notation import Laying, read_word
from games.rules.underwood.state import is_out
from games.rules.underwood.view import UnderwoodView

TopicsOf = Callable[[str], Collection[str]]


@dataclass(frozen=True, slots=True)
class WordPlan:
    move: str
    # With its cards, prizes, stand-ins and score.
    word: Word
    # Where the ribbon is taken from, all the cards taken, and those of them left in the hand.
    place: int | None
    taken: tuple[str, ...]
    comes_along: tuple[str, ...]
    hand_after: tuple[str, ...]
    # What the letters left in the hand would cost if the round ended now.
    penalty: int

    @property
    def goes_out(self) -> bool:
        return is_out(self.hand_after)


def plan(
    view: UnderwoodView, typed: str, topics_of: TopicsOf, keep: Collection[str] = ()
) -> WordPlan:
    return plans(view, typed, topics_of, keep)[0]


def plans(
    view: UnderwoodView, typed: str, topics_of: TopicsOf, keep: Collection[str] = ()
) -> list[WordPlan]:
    """Every way to lay the word, best first: by its score less the letters left in the hand.

    It works out of turn too, as a preview, and asks no dictionary. A letter typed in brackets
    must be an Underwood card, and the prizes in `keep` stay in the hand.

    Raises Refused: "not_a_letter" (`letter`), "too_short", or "letters_lacking" with the `letters`
    that neither hand nor ribbon has and the number of `underwoods` that could stand in.
    """
    if view.seat is None:
        raise Refused("no_such_seat")
    text, wanted = read_word(as_played(typed[:LONGEST_MOVE].strip().lower()), view.letters)
    topics = topics_of(text)
    earned = [
        name
        for name, prize in PRIZES.items()
        if name not in keep
        and (name in topics if name in TOPICS else prize.met_by(text, view.letters.vowels))
    ]
    found = []
    for place in (None, *(place for place, card in enumerate(view.ribbon) if card in wanted)):
        held = view.hand + (() if place is None else view.ribbon[place:])
        cards = _spell(wanted, held)
        if cards.count(UNDERWOOD) <= held.count(UNDERWOOD):
            prizes = tuple(card for card in held if card in earned)
            found.append(_plan(view, view.seat, Laying(text, cards, place, prizes)))
    if not found:
        cards = _spell(wanted, view.hand + view.ribbon)
        lacking = "".join(text[at] for at, card in enumerate(cards) if card == UNDERWOOD)
        raise Refused("letters_lacking", letters=lacking, underwoods=view.hand.count(UNDERWOOD))
    return sorted(found, key=_rank)


def _rank(plan: WordPlan) -> tuple[int, int, int]:
    return plan.penalty - plan.word.score, len(plan.word.stand_ins), len(plan.taken)


def _spell(wanted: tuple[str, ...], held: tuple[str, ...]) -> tuple[str, ...]:
    """The word's cards, with an Underwood card for each letter that is not held."""
    left, cards = Counter(held), []
    for card in wanted:
        cards.append(card if left[card] > 0 else UNDERWOOD)
        left[card] -= 1
    return tuple(cards)


def _plan(view: UnderwoodView, seat: int, laying: Laying) -> WordPlan:
    taken = () if laying.place is None else view.ribbon[laying.place :]
    used = laying.cards + laying.prizes
    hand = without(view.hand + taken, used)
    along = tuple((Counter(taken) - Counter(used)).elements())
    shield = view.seats[seat].shielded or "shield" in laying.prizes
    penalty = 0 if shield else view.letters.price(hand)
    word = laying.word(seat, view.letters)
    return WordPlan(laying.move(seat), word, laying.place, taken, along, hand, penalty)
