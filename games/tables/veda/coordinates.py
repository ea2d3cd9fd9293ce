"""A1, B1…: a cell as children call it out."""

import re
from dataclasses import dataclass

from games.engine.game import Refused

LATIN = "ABCDEFGHI"
# For Russian children who have not met the Latin letters, and would read B as «вэ».
CYRILLIC = "АБВГДЕЖЗИ"
# A Russian keyboard prints two letters on a key. These share theirs with the columns' letters.
_SAME_KEYS = {LATIN: "ФИСВУАПРШ", CYRILLIC: "F,DULT;PB"}
_TYPED = re.compile(r"(\D)[ -]?([0-9]{1,2})")


@dataclass(frozen=True, slots=True)
class Coordinates:
    columns: int
    letters: str = LATIN

    @property
    def same_keys(self) -> str:
        return _SAME_KEYS[self.letters]

    @property
    def first(self) -> str:
        return self.name_of(0)

    def name_of(self, cell: int) -> str:
        row, column = divmod(cell, self.columns)
        return f"{self.letters[column]}{row + 1}"

    def cell_named(self, typed: str, cells: int) -> int:
        typed = typed.strip().upper().translate(str.maketrans(self.same_keys, self.letters))
        if found := _TYPED.fullmatch(typed):
            column, row = self.letters.find(found[1]), int(found[2]) - 1
            if 0 <= column < self.columns and 0 <= row * self.columns + column < cells:
                return row * self.columns + column
        raise Refused("no_such_name", first=self.first, last=self.name_of(cells - 1))
