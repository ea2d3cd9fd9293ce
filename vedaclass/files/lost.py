"""The mark left where a part of a file cannot come in, so that nothing goes on without it.

It is the replacement character, and then an invisible selector that says what was there.
"""

import re
from enum import StrEnum, auto


class Lost(StrEnum):
    SIGN = auto()
    OLD_EQUATION = auto()  # Equation Editor, MathType
    FORMULA = auto()
    VECTOR_PICTURE = auto()  # EMF, WMF, SVG
    PICTURE = auto()  # linked to, absent or damaged
    CHART = auto()
    DRAWING = auto()
    MEDIA = auto()  # sound, video
    OBJECT = auto()

    @property
    def mark(self) -> str:
        return _MARKS[self]


_MARKS = {part: f"\ufffd{chr(0xFE00 + at)}" for at, part in enumerate(Lost)}
_PARTS = {mark: part for part, mark in _MARKS.items()}
_MARK = re.compile("\ufffd[\ufe00-\ufe08]")


def lost_in(text: str) -> list[Lost]:
    return [_PARTS[mark] for mark in _MARK.findall(text)]


def without_lost(text: str) -> str:
    return _MARK.sub("", text)
