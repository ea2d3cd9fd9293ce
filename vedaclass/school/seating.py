"""Where a class's pupils sit. Rows and columns count from 0, and the front row is first."""

import math
from collections.abc import Iterable, Mapping
from typing import TypeVar

from vedaclass.database import writing
from vedaclass.school.models import Pupil, SchoolClass
from vedaclass.school.names import same

# Three lines of double desks.
USUAL_ACROSS = 6
LONGEST_SIDE = 12

Desk = tuple[int, int]
Sitter = TypeVar("Sitter")


def desks_of(pupils: Iterable[Pupil]) -> dict[int, Desk]:
    """Each pupil's desk, by her key. Those never seated follow the others, by the alphabet."""
    desks: dict[int, Desk] = {}
    unseated = []
    for pupil in sorted(pupils, key=lambda each: (same(each.name), each.pk)):
        if pupil.row is None or pupil.column is None or (pupil.row, pupil.column) in desks.values():
            unseated.append(pupil.pk)
        else:
            desks[pupil.pk] = pupil.row, pupil.column
    return desks | dict(zip(unseated, next_desks(desks.values(), len(unseated)), strict=True))


def next_desks(taken: Iterable[Desk], count: int) -> list[Desk]:
    """Desks behind those taken, since an empty one among them may be an aisle."""
    taken = set(taken)
    fitting = max(USUAL_ACROSS, math.isqrt(len(taken) + count - 1) + 1) if count else 0
    across = max((column + 1 for _, column in taken), default=0)
    across = max(across, fitting) if count > len(taken) else across
    first = max((row * across + column + 1 for row, column in taken), default=0)
    desks = [divmod(number, across) for number in range(first, first + count)]
    if all(row < LONGEST_SIDE for row, _ in desks):
        return desks
    every = (divmod(number, LONGEST_SIDE) for number in range(len(taken) + count))
    return [desk for desk in every if desk not in taken][:count]


def as_rows(sitters: Mapping[Desk, Sitter | None], spare: int = 0) -> list[list[Sitter | None]]:
    """Equal rows, with None for an empty desk, and so many `spare` rows and columns more."""
    rows, columns = (
        max(used, min(used + spare, LONGEST_SIDE))
        for used in (max((desk[side] + 1 for desk in sitters), default=0) for side in (0, 1))
    )
    return [[sitters.get((row, column)) for column in range(columns)] for row in range(rows)]


def reseat(school_class: SchoolClass, pupil: int, desk: Desk, *, leaving: Desk) -> None:
    """Swaps her with whoever has the desk. Nothing changes unless she still sits at `leaving`."""
    with writing():
        pupils = list(school_class.pupils.select_for_update(no_key=True))
        desks = desks_of(pupils)
        if desks.get(pupil) == leaving:
            swapped = {pk: leaving for pk, its in desks.items() if its == desk}
            _store(pupils, desks | swapped | {pupil: desk})


def widths_for(pupils: int) -> range:
    """The lengths of row in which so many fit."""
    return range(max(2, math.ceil(pupils / LONGEST_SIDE)), LONGEST_SIDE + 1)


def set_across(school_class: SchoolClass, across: int) -> None:
    """Seats the class in full rows of this length, in the order in which it sits now."""
    with writing():
        pupils = list(school_class.pupils.select_for_update(no_key=True))
        desks = desks_of(pupils)
        order = sorted(desks, key=desks.__getitem__)
        _store(pupils, {pk: divmod(number, across) for number, pk in enumerate(order)})


def _store(pupils: list[Pupil], desks: Mapping[int, Desk]) -> None:
    for pupil in pupils:
        pupil.row, pupil.column = desks[pupil.pk]
    Pupil.objects.bulk_update(pupils, ["row", "column"])
