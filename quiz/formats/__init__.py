"""Question files in and out. A format is a module, and a line in `registry`. No Django.

    reading = read(data, name)                           # raises UnreadableFile
    reading = read(data, name, Corrections(header=1))    # again, as the teacher corrected it
    export = write("gift", questions, title, pictures)

Results carry codes, which `quiz.wording` says in the teacher's language.
"""

from quiz.formats.corrections import ColumnRole, Corrections
from quiz.formats.exporting import write
from quiz.formats.importing import fingerprint, read
from quiz.formats.registry import READERS, WRITERS
from quiz.formats.results import (
    MOST_QUESTIONS,
    Column,
    Export,
    Found,
    Loss,
    Note,
    Place,
    Reading,
    Reason,
    Skipped,
)

__all__ = [
    "MOST_QUESTIONS",
    "READERS",
    "WRITERS",
    "Column",
    "ColumnRole",
    "Corrections",
    "Export",
    "Found",
    "Loss",
    "Note",
    "Place",
    "Reading",
    "Reason",
    "Skipped",
    "fingerprint",
    "read",
    "write",
]
