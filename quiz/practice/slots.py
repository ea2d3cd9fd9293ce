"""Places on practice's pages that other apps fill, by `register` in their `AppConfig.ready()`."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from typing import Any

Filler = Callable[..., Mapping[str, Any] | None]


class Slot(StrEnum):
    """Each comment says where it is, and what its fillers are called with."""

    TASKS = auto()  # First among a pupil's assignments: (pupil).
    HOME = auto()  # Among the tiles of a pupil's home: (pupil).
    SET = auto()  # Under an assignment's large button: (pupil, assignment).
    ROUND_END = auto()  # Under a round's score: (pupil, assignment or None, items first known).
    CLASS_ROWS = auto()  # Table rows of title, date and who has done it: (school_class).


FILLERS: dict[Slot, list[tuple[str, Filler]]] = defaultdict(list)


def register(slot: Slot, template: str, context: Filler) -> None:
    """The template is drawn with what `context` returns, and not at all if that is empty."""
    FILLERS[slot].append((template, context))
