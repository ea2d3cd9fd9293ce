"""Places by score, for the end of a game or a quiz."""

from collections.abc import Iterable
from dataclasses import dataclass

STEPS = 3
ROOM_FOR = 4


@dataclass(frozen=True)
class PodiumPlace:
    place: int
    name: str
    colour: str
    score: int


def standings(players: Iterable[tuple[str, str, int]]) -> list[PodiumPlace]:
    """(name, colour, score) rows, best first. A tie shares its place."""
    ranked = sorted(players, key=lambda player: -player[2])
    first_with: dict[int, int] = {}
    return [
        PodiumPlace(first_with.setdefault(score, n), name, colour, score)
        for n, (name, colour, score) in enumerate(ranked, start=1)
    ]


def podium(players: Iterable[tuple[str, str, int]]) -> list[PodiumPlace]:
    """The winners, and the next places unless a tie crowds them or they have no points."""
    top = [each for each in standings(players) if each.place <= STEPS]
    return [
        each
        for each in top
        if each.place == 1
        or (each.score and sum(other.place <= each.place for other in top) <= ROOM_FOR)
    ]
