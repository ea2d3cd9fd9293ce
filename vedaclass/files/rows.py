"""Rows of cells, and the count that keeps a small file from unfolding into a huge table."""

from collections.abc import Iterable
from typing import NamedTuple

from vedaclass.files.problems import (
    MOST_CELLS,
    MOST_CHARACTERS,
    MOST_LINES,
    FileProblem,
    UnreadableFile,
)


class Row(NamedTuple):
    """A row that is not empty. `number` counts from 1, empty rows included."""

    number: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


Sheets = dict[str, list[Row]]


# A picture's or another object's mark, with the row and column under its corner, counted from 1.
Anchored = tuple[int, int, str]


class CellBudget:
    """One file's cells, over all its sheets."""

    def __init__(self) -> None:
        self.rows = self.cells = self.characters = 0

    def reach(self, row: int, column: int) -> None:
        """Refuses a cell past the limit. Both count from 1."""
        if row * column > MOST_CELLS:
            raise UnreadableFile(FileProblem.TOO_MANY_CELLS, limit=MOST_CELLS)

    def with_marks(self, rows: list[Row], marks: Iterable[Anchored]) -> list[Row]:
        """The rows, with each mark after the text of its cell."""
        added: dict[int, dict[int, list[str]]] = {}
        for number, column, mark in marks:
            self.reach(number, column)
            added.setdefault(number, {}).setdefault(column - 1, []).append(mark)
        by_number = {row.number: row for row in rows} if added else {}
        for number, own in added.items():
            row = by_number.get(number, Row(number, ()))
            width = max(len(row.cells), max(own) + 1)
            self.cells += width - len(row.cells)
            self.reach(1, self.cells)
            cells = (" ".join([row.cell(at), *own.get(at, ())]).strip() for at in range(width))
            by_number[number] = Row(number, tuple(cells))
        return sorted(by_number.values()) if added else rows

    def add(self, rows: list[Row], number: int, texts: Iterable[str]) -> None:
        cells = [text.strip() for text in texts]
        self.characters += sum(map(len, cells))
        while cells and not cells[-1]:
            cells.pop()
        if not cells:
            return
        self.reach(number, len(cells))
        self.rows += 1
        self.cells += len(cells)
        self.reach(1, self.cells)
        if self.rows > MOST_LINES:
            raise UnreadableFile(FileProblem.TOO_MANY_LINES, limit=MOST_LINES)
        if self.characters > MOST_CHARACTERS:
            raise UnreadableFile(FileProblem.TOO_COMPLEX)
        rows.append(Row(number, tuple(cells)))
