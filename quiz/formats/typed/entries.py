"""One question of a typed test: its lines, options, key, number and variant."""

import re
from dataclasses import dataclass, field

from quiz.formats.parsing.labels import Label
from vedaclass.files.content import EMPHASES, Line

# Russian tests number their parts apart: А1, А2, В1.
SERIES = "[ABCАБВС]"
VARIANT = re.compile(
    r"(?:вариант|variant|version)\s?№?\s?(\d{1,2}|i{1,3}|iv)\b"
    r"|\b(\d{1,2}|i{1,3}|iv)(?:-?й)?\s?вариант\b",
    re.IGNORECASE,
)
_ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4}


def series_of(letter: str) -> str:
    return letter.translate(str.maketrans("АВС", "ABC"))


def variant_of(text: str) -> int:
    """Which of a test's parallel papers a heading names, or 0."""
    found = VARIANT.search(text[:200])
    name = (found[1] or found[2]).lower() if found else ""
    return int(name) if name.isdecimal() else _ROMAN.get(name, 0)


@dataclass
class EntryPart:
    text: str
    label: Label | None = None
    # The kinds of emphasis that most of its text has, and that its first character has.
    emphasis: int = 0
    label_emphasis: int = 0
    # Where the only emphasised words begin and end, if the rest is plain.
    standing_out: tuple[int, int] | None = None

    def __str__(self) -> str:
        return f"{self.label.name}{self.label.sign} {self.text}" if self.label else self.text


def part_of(line: Line, label: Label | None) -> EntryPart:
    start, emphasis = label.end if label else 0, 0
    if line.emphasis.strip(b"\0"):
        pairs = zip(line.text[start:2000], line.emphasis[start:], strict=False)
        marks = [mark for char, mark in pairs if char.isalnum()]
        emphasis = sum(x for x in EMPHASES if sum(bool(m & x) for m in marks) * 2 > len(marks))
    text = line.text[start:]
    span = _standing_out(text[:2000], line.emphasis[start:])
    return EntryPart(text, label, emphasis, sum(line.emphasis[:1]), span)


def _standing_out(text: str, marks: bytes) -> tuple[int, int] | None:
    letters = [at for at, char in enumerate(text[: len(marks)]) if char.isalnum()]
    marked = [at for at in letters if marks[at]]
    if not 0 < len(marked) < len(letters):
        return None
    unbroken = all(marks[at] for at in letters if marked[0] < at < marked[-1])
    return (marked[0], marked[-1] + 1) if unbroken else None


@dataclass
class TypedEntry:
    line: int
    number: int = 0
    sign: str = ""
    series: str = ""
    variant: int = 0
    # What the heading of its part tells pupils to do.
    instruction: str = ""
    parts: list[EntryPart] = field(default_factory=list)
    # Each labelled list under the question. The last holds the options.
    groups: list[list[EntryPart]] = field(default_factory=list)
    key: str = ""
    key_in_doubt: bool = False
    closed: bool = False
    explanation: list[str] = field(default_factory=list)
    pictures: list[str] = field(default_factory=list)
    other_pictures: bool = False
    is_heading: bool = False

    @property
    def options(self) -> list[EntryPart]:
        return self.groups[-1] if self.groups else []

    @property
    def last_label(self) -> Label | None:
        return self.options[-1].label if self.groups and not self.closed else None

    @property
    def is_prose(self) -> bool:
        return not (self.number or self.groups or self.closed)
