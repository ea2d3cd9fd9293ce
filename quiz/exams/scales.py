"""From points to a mark. Nothing is divided, so a pupil on a bound gets the higher mark."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple, Self


class MarkBound(NamedTuple):
    mark: str
    # The least share of the points that earns it.
    percent: int

    def least(self, total: int) -> Decimal:
        return Decimal(self.percent * total).scaleb(-2)


@dataclass(frozen=True)
class Scale:
    # The best first. The last begins at 0.
    steps: tuple[MarkBound, ...]

    @classmethod
    def of(cls, pairs: Any) -> Self:
        return cls(tuple(sorted((MarkBound(*each) for each in pairs), key=lambda x: -x.percent)))

    def to_json(self) -> list[list[str | int]]:
        return [[*step] for step in self.steps]

    def mark_for(self, points: Decimal, total: int) -> str:
        """Empty when there was nothing to earn."""
        return next((x.mark for x in self.steps if total and points >= x.least(total)), "")


USUAL = {
    "2–5": Scale.of([("5", 85), ("4", 65), ("3", 45), ("2", 0)]),
    "A–F": Scale.of([("A", 90), ("B", 80), ("C", 70), ("D", 60), ("F", 0)]),
}


def usual_in(language: str) -> Scale:
    return USUAL["2–5" if language.startswith("ru") else "A–F"]


def percent_of(points: Decimal, total: int) -> int | None:
    """Rounded down, so that it never shows a bound that the pupil has missed."""
    return int(points * 100) // total if total else None
