"""Which questions a pupil gets, and in what order. No Django."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from quiz.passages import together


class Lot(NamedTuple):
    position: int
    passage: str
    # Questions of equal worth may stand in for each other.
    worth: tuple[int, bool]


def draw(lots: Sequence[Lot], count: int | None, seed: str) -> list[int]:
    """The positions of a pupil's questions. Every seed gives as many, and the same total."""
    groups: dict[str | int, list[Lot]] = defaultdict(list)
    for lot in lots:
        groups[lot.passage or lot.position].append(lot)
    alike: dict[object, list[list[Lot]]] = defaultdict(list)
    for group in groups.values():
        alike[tuple(lot.worth for lot in group)].append(group)
    chance = Random(seed)
    # Chance says which group takes a turn, but never what the turn is worth.
    turns = [
        ((at + 0.5) / len(peers), group)
        for peers in alike.values()
        for at, group in enumerate(chance.sample(peers, len(peers)))
    ]
    turns.sort(key=lambda turn: turn[0])
    drawn = together((lot for _, group in turns for lot in group), count=count)
    chance.shuffle(drawn)
    return [lot.position for lot in together(drawn)]
