"""Sharing a set's questions out among the towers. No Django."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from games.tables.towers.rules import MOST_FLOORS, MOST_TOWERS

# The guess from a question's age weighs as much as this many answers.
GUESS_WEIGHT = 6
USUAL_AGE, OLDEST = 9, 18


class RankedQuestion(NamedTuple):
    key: int
    # Empty if it has none.
    topic: str
    hardness: float


class TowerPlan(NamedTuple):
    # Empty for a mixed one.
    topic: str
    # From the ground up.
    keys: list[int]


def hardness(age: str, is_typed: bool, misses: int, answers: int) -> float:
    """The share of wrong answers to expect: a guess, until the log outweighs it."""
    youngest = re.match(r"[0-9]+", age)
    guess = min(int(youngest[0]) if youngest else USUAL_AGE, OLDEST) / 30 + 0.05 * is_typed
    return (misses + guess * GUESS_WEIGHT) / (answers + GUESS_WEIGHT)


def lay_out(candidates: Sequence[RankedQuestion], size: int) -> list[TowerPlan]:
    """`size` questions, or all of fewer. Earlier candidates are preferred, and harder go higher.

    Each topic gets a tower, the largest first, before any gets a second. What is left is mixed.
    """
    wanted = min(size, len(candidates))
    floors = min(MOST_FLOORS, max(2, math.isqrt(wanted), math.ceil(wanted / MOST_TOWERS)))
    left, columns = list(candidates), list[TowerPlan]()
    while wanted:
        most = min(floors, wanted)
        # A shorter tower would leave more than the others can hold.
        least = max(min(2, most), wanted - floors * (MOST_TOWERS - len(columns) - 1))
        topics: dict[str, list[RankedQuestion]] = {}
        for each in left:
            topics.setdefault(each.topic, []).append(each)
        topic = min(
            (name for name, own in topics.items() if name and len(own) >= least),
            key=lambda name: (
                sum(column.topic == name for column in columns),
                -min(len(topics[name]), most),
            ),
            default="",
        )
        chosen = (topics[topic] if topic else left)[:most]
        left = [each for each in left if each not in chosen]
        wanted -= len(chosen)
        chosen.sort(key=lambda each: each.hardness)
        columns.append(TowerPlan(topic, [each.key for each in chosen]))
    return columns
