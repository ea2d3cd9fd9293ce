"""Question files in and out: one module a format, and one line for it in `registry`. No Django.

    reading = read(data, name)                           # raises vedaclass.files.Unreadable
    reading = read(data, name, Corrections(header=1))    # again, as the teacher corrected it
    export = write("gift", questions, title, pictures)   # .data, .suffix, .media_type, .losses

A `Reading` has `found` (place, question, notes), `skipped` (place, reason, text and, where only the
key is wanting, a `draft` to tick through `Corrections.keys`), `pictures` by name, and what was
detected: `format`, `encoding`, `separator`, `sheet`, `header` and `columns`. `Corrections`
overrides each of these and goes to and from JSON. `fingerprint(question)` tells repeats.

Results carry codes. `quiz.wording` says them in the teacher's language: `reason_text(skipped)`,
`place_text(place)`, `fault_text(fault)`, `format_name(key)`, `NOTES`, `LOSSES` and `ROLES`.
`vedaclass.ui.file_errors.refusal(error)` does the same for a file that is refused whole.
"""

from quiz.formats.corrections import ColumnRole, Corrections
from quiz.formats.exporting import write
from quiz.formats.importing import fingerprint, read
from quiz.formats.registry import READERS, WRITERS
from quiz.formats.results import (
    MOST_QUESTIONS,
    REASONS,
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
    "REASONS",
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
