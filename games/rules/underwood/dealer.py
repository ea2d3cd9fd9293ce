"""Makes and stacks the stock for a word list, so that the seat to move can lay a listed word.

Records replay through this module: a change to what it deals needs a new rules version.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import cycle

from games.engine.chance import Chance
from games.engine.game import BadSetup
from games.engine.rounds import HAND, Match
from games.engine.setups import quoted
from games.rules.underwood.cards import DRAWN, PRIZES, SHORTEST_WORD, UNDERWOOD, Letters, Word

MOST_LISTED = 100
# A round's first turn has no more cards: a hand, a draw and the ribbon's one.
LONGEST_LISTED = HAND + DRAWN + 1
# A longer word would take a seat out in its first turn, before the others have had theirs.
_LONGEST_OPENING = HAND + DRAWN - 2


def read_listed(words: object, letters: Letters) -> tuple[str, ...]:
    """The list in `Setup.deck`. Raises BadSetup."""
    if not isinstance(words, list | tuple) or not 0 < len(words) <= MOST_LISTED:
        raise BadSetup(f"the deck's words must be a list of 1 to {MOST_LISTED}")
    for word in words:
        fits = isinstance(word, str) and SHORTEST_WORD <= len(word) <= LONGEST_LISTED
        if not fits or not set(word) <= letters.prices.keys():
            size = f"{SHORTEST_WORD} to {LONGEST_LISTED}"
            raise BadSetup(f"the word {quoted(word)} must be {size} of the set's letters")
    return tuple(dict.fromkeys(words))


def picked(words: Iterable[str], seed: int) -> list[str]:
    """As many as a game takes, in an order that tells nothing of their spelling."""
    return list(Chance(seed, "words").shuffled(words)[:MOST_LISTED])


def unlaid(listed: Iterable[str], laid: Iterable[Word]) -> list[str]:
    texts = {word.text for word in laid}
    return [word for word in listed if word not in texts]


def within_reach(words: Iterable[str], cards: Sequence[str]) -> list[str]:
    """The words that a hand and the ribbon spell between them."""
    held = Counter(cards)
    return [word for word in words if len(_lacking(word, held)) <= held[UNDERWOOD]]


def made_for(letters: Letters, words: Sequence[str]) -> Letters:
    """As many letters at the same prices: enough for each word, and the rest as the words use."""
    copies: Counter[str] = Counter()
    for word in words:
        copies |= Counter(word)
    used = Counter("".join(words))
    for _ in range(sum(letters.copies.values()) - copies.total()):
        copies[max(sorted(used), key=lambda letter: used[letter] / (copies[letter] + 1))] += 1
    return replace(letters, copies=copies)


def opening(deck: Sequence[str], words: Sequence[str], match: Match) -> list[str]:
    """A round's cards in order: each hand is most of a word of its own, or all of it and more."""
    chance, seats = Chance(match.seed, "listed", match.round), len(match.scores)
    stock = list(chance.shuffled(deck))
    # Long words go first, since only a full hand can hold them.
    queue = sorted(chance.shuffled(words), key=lambda word: -len(word) - chance.below(4))
    # The last seat has the longest ribbon to help it.
    last = max(queue, key=len)
    rest = [word for word in queue if word != last]
    others = sorted(rest, key=lambda word: len(word) > _LONGEST_OPENING)[: seats - 1]
    aims = others + [last] * (seats - len(others))
    hands: list[list[str]] = [[] for _ in aims]
    for hand, word in zip(hands, aims, strict=True):
        hand += _take(stock, chance.shuffled(word), HAND)
    helped = 0 if len(aims[0]) > HAND + DRAWN else -1
    ribbon = _take(stock, _lacking(aims[helped], Counter(hands[helped])), 1)
    # What the last seat needs beyond its draw goes to the others, as spare cards to give away.
    wanted = _lacking(last, Counter(hands[-1] + ribbon))
    for hand, word in zip(hands, cycle(reversed(queue))):
        spare = chance.shuffled(wanted) if len(wanted) > DRAWN else word
        hand += _take(stock, spare, HAND - len(hand))
        hand += _take(stock, stock, HAND - len(hand))
    by_seat = (hands[(seat - match.starter) % seats] for seat in range(seats))
    return [*(card for hand in by_seat for card in hand), *ribbon, *stock]


def stacked(
    stock: Sequence[str], held: Sequence[str], words: Sequence[str], *, early: bool
) -> tuple[str, ...]:
    """The same stock, topped with what the hand and the ribbon lack for a word, and for the next.

    `early` says that some seat has yet to have a turn, so this one had better not go out.
    """
    rest, cards, supply = list(stock), Counter(held), Counter(stock)
    needs = {word: _needed(word, cards, supply) for word in words}
    possible = {word: need for word, need in needs.items() if need is not None}
    if not possible:
        return tuple(stock)

    def rank(word: str) -> tuple[int, bool, int]:
        return max(len(possible[word]), DRAWN), early and len(word) > _LONGEST_OPENING, -len(word)

    aim = min(possible, key=rank)
    top = _take(rest, possible[aim], DRAWN)
    if len(top) < DRAWN:
        left = cards + Counter(top) - Counter(aim)
        following = min(
            (_lacking(word, left) for word in words if word != aim), key=len, default=[]
        )
        # The next draw brings the rest, which leaves room for prizes and chance in this one.
        top += _take(rest, following[DRAWN - 1 :], DRAWN - len(top))
    if early:
        letters = (card for card in rest if card not in PRIZES)
        top += _take(rest, letters, min(DRAWN, len(aim) + 2 - HAND) - len(top))
    return (*top, *rest)


def _lacking(word: str, held: Counter[str]) -> list[str]:
    return [card for at, card in enumerate(word) if word.count(card, 0, at) >= held.get(card, 0)]


def _needed(word: str, held: Counter[str], stock: Counter[str]) -> list[str] | None:
    """The fewest cards of the stock that complete the word, or None if it has run out of them."""
    lacking = _lacking(word, held)
    gone = len(_lacking("".join(lacking), stock))
    if gone > held[UNDERWOOD] + stock[UNDERWOOD]:
        return None
    there = list((Counter(lacking) & stock).elements()) if gone else lacking
    return (there + [UNDERWOOD] * gone)[: max(0, len(lacking) - held[UNDERWOOD])]


def _take(stock: list[str], wanted: Iterable[str], most: int) -> list[str]:
    """Removes from the stock up to `most` of the wanted cards."""
    taken: list[str] = []
    for card in list(wanted):
        if len(taken) < most and card in stock:
            stock.remove(card)
            taken.append(card)
    return taken
