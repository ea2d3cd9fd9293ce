"""The marks of the pupils and classes that were erased: see `vedaclass.school.marks`.

They are kept in a file, which outlasts a restore or a lost database, and in every backup.
"""

import os
import re
from collections.abc import Iterable

from django.conf import settings

from vedaclass.install.data import read_note

_NOTE = "erased"
_MARK = re.compile(r"[0-9a-f]{24}")


def erased_marks() -> set[str]:
    return set(_MARK.findall(read_note(settings.DATA / _NOTE)))


def note_erased(marks: Iterable[str]) -> None:
    if new := set(_MARK.findall(" ".join(marks))) - erased_marks():
        with (settings.DATA / _NOTE).open("a", encoding="ascii") as note:
            # The break comes first, in case a power cut tore the last line.
            note.write("".join(f"\n{mark}" for mark in sorted(new)))
            note.flush()
            os.fsync(note.fileno())
