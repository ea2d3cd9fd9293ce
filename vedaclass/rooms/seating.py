"""A room's children as they sit."""

import re
from collections.abc import Iterable

from vedaclass.rooms.members import name_key, pupils_of
from vedaclass.rooms.models import Member, Room
from vedaclass.school.seating import as_rows, desks_of, next_desks

_VOWEL, _CONSONANT = "[аеёиоуыэюяaeiouy]", "[бвгджзклмнпрстфхцчшщbcdfgjklmnpqrstvwxz]"
_SYLLABLE = re.compile(
    f"(?<={_VOWEL}){_CONSONANT}{{0,2}}(?={_CONSONANT}+h?{_VOWEL})", re.IGNORECASE
)
_LONG_WORD = re.compile(r"[^\W\d]{7,}")


def hyphenated(name: str) -> str:
    """Lets each long word break between syllables near its middle, where a desk is narrow."""

    def halve(found: re.Match[str]) -> str:
        word = found[0]
        cuts = (each.end() for each in _SYLLABLE.finditer(word))
        cut = min(cuts, key=lambda each: abs(2 * each - len(word)), default=len(word) // 2)
        return f"{word[:cut]}\N{SOFT HYPHEN}{word[cut:]}"

    return _LONG_WORD.sub(halve, name)


def seated(room: Room, children: Iterable[Member] | None = None) -> list[list[Member | None]]:
    """Those present, or these, in equal rows from the front. Guests sit behind the class.

    None is an empty desk. An absent child leaves one, so that no other name moves.
    """
    children = list(room.children() if children is None else children)
    desks = desks_of(room.once("pupils", lambda: pupils_of(room))) if room.school_class_id else {}
    plan: dict[tuple[int, int], Member | None] = dict.fromkeys(desks.values())
    guests = []
    for child in sorted(children, key=lambda each: name_key(each.name)):
        if (desk := desks.get(child.pupil_id or 0)) and plan[desk] is None:
            plan[desk] = child
        else:
            guests.append(child)
    return as_rows(plan | dict(zip(next_desks(plan, len(guests)), guests, strict=True)))
