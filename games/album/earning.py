"""How many cards a number of learnt items earns. The first is a gift, and early ones come fast."""

from dataclasses import dataclass

DEAREST = 8


@dataclass(frozen=True)
class Earned:
    cards: int
    # Items learnt towards the next card, and how many it takes.
    towards: int
    price: int

    @property
    def left(self) -> int:
        return self.price - self.towards


def earned_by(learnt: int) -> Earned:
    cards = 1
    while learnt >= (price := min(2 + cards // 2, DEAREST)):
        cards, learnt = cards + 1, learnt - price
    return Earned(cards, learnt, price)
