"""What the teacher may set in the preview, where detection went wrong or would not guess."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto


class ColumnRole(StrEnum):
    """What a table's column holds."""

    IGNORE = auto()
    QUESTION = auto()
    # The right answer itself or, beside options, the number, letter or text of the right one.
    ANSWER = auto()
    # Only ever the numbers of the right options.
    ANSWER_NUMBER = auto()
    OPTION = auto()
    WRONG = auto()
    KIND = auto()
    EXPLANATION = auto()
    TOPIC = auto()
    AGE = auto()
    TOLERANCE = auto()
    UNIT = auto()
    PICTURE = auto()
    PICTURE_DESCRIPTION = auto()
    VERBATIM = auto()
    PASSAGE = auto()


@dataclass(frozen=True)
class Corrections:
    """Whatever is left at its default is detected."""

    format: str = ""
    encoding: str = ""
    separator: str = ""
    sheet: str = ""
    # The header's row number, or 0 for no header.
    header: int | None = None
    # Roles by column, counted from 0.
    columns: Mapping[int, ColumnRole] = field(default_factory=dict)
    # Whether a card's back is asked, and its front is the answer.
    turned: bool = False
    # Whether a line with no separator continues the card above it.
    join_lines: bool = False
