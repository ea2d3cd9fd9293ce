"""The account of a file's lines and rows. Whatever no reader claims is listed as left out."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import groupby
from typing import Literal

from quiz.formats.results import Aside, AsideRole, Place
from vedaclass.files import Line, Row
from vedaclass.files.content import BOLD, COLOURED, HIGHLIGHTED
from vedaclass.files.emphasis import marked

AS_BOLD = bytes(bits | BOLD * bool(bits & (HIGHLIGHTED | COLOURED)) for bits in range(256))
Unit = Literal["line", "row", "item"]


def line_text(line: Line) -> str:
    """With its emphasis, for the teacher to see what marked a key. Colour is shown as bold."""
    return (
        marked(line._replace(emphasis=line.emphasis.translate(AS_BOLD)))
        if line.emphasis
        else line.text
    )


def row_text(row: Row) -> str:
    return " | ".join(filter(None, row.cells))


class Ledger:
    """One run of numbered lines or rows, each as rich text."""

    def __init__(self, unit: Unit, units: Callable[[], Iterable[tuple[int, str]]]) -> None:
        self.unit = unit
        self._units = units
        # None stands for an item's own.
        self._claims: dict[int, AsideRole | None] = {}

    @cached_property
    def texts(self) -> dict[int, str]:
        filled = (each for each in self._units() if each[1].strip())
        alike = groupby(filled, lambda each: each[0])
        return {number: "\n".join(text for _, text in parts) for number, parts in alike}

    @property
    def is_used(self) -> bool:
        return bool(self._claims)

    def is_claimed(self, number: int) -> bool:
        return number in self._claims

    def take(self, numbers: Iterable[int]) -> tuple[str, ...]:
        """Claims lines for an item, and gives its `source`."""
        own = [number for number in dict.fromkeys(numbers) if number in self.texts]
        self._claims.update(dict.fromkeys(own))
        return tuple(self.texts[number] for number in own)

    def set_aside(self, role: AsideRole, numbers: Iterable[int]) -> None:
        for number in numbers:
            self._claims.setdefault(number, role)

    def asides(self) -> Iterator[Aside]:
        for role, run in groupby(self.texts, lambda at: self._claims.get(at, AsideRole.LEFT_OUT)):
            if role:
                numbers = list(run)
                source = tuple(self.texts[number] for number in numbers)
                yield Aside(Place(self.unit, numbers[0]), role, source)
