"""One question of a typed test: its lines, options, key, number and variant."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from quiz.formats.parsing.labels import Label
from quiz.formats.parsing.ledger import AS_BOLD
from vedaclass.files.content import EMPHASES, ITALIC, STRUCK, Line
from vedaclass.files.emphasis import marked

# Russian tests number their parts apart: А1, А2, В1.
SERIES = "[ABCАБВС]"
VARIANT = re.compile(
    r"(?:вариант|variant|version)\s?№?\s?(\d{1,2}|i{1,3}|iv)\b"
    r"|\b(\d{1,2}|i{1,3}|iv)(?:-?й)?\s?вариант\b",
    re.IGNORECASE,
)
SHOWN = (*EMPHASES, ITALIC)
_PICTURES = re.compile(r"(?:\s*+(?:⟦picture:[^⟦⟧]*+⟧|\ufffd.?))++\s*+")
_ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4}


def series_of(letter: str) -> str:
    return letter.translate(str.maketrans("АВС", "ABC"))


def variant_of(text: str) -> int:
    """Which of a test's parallel papers a heading names, or 0."""
    found = VARIANT.search(text[:200])
    name = (found[1] or found[2]).lower() if found else ""
    return int(name) if name.isdecimal() else _ROMAN.get(name, 0)


def is_picture(text: str) -> bool:
    """Whether it is only pictures, or marks of what could not be read."""
    return bool(_PICTURES.fullmatch(text))


def shown(line: Line) -> str:
    """A line as rich text. Emphasis on all of it is only the document's style."""
    return part_of(line, None).rich()


@dataclass
class EntryPart:
    text: str
    label: Label | None = None
    # A byte of emphasis for each character, or none at all; and that of the label.
    marks: bytes = b""
    label_emphasis: int = 0

    @property
    def line(self) -> Line:
        return Line(0, self.text, self.marks)

    def after(self, start: int) -> Self:
        start += len(self.text[start:]) - len(self.text[start:].lstrip())
        return replace(self, text=self.text[start:], marks=self.marks[start:])

    def share(self, kind: int) -> float:
        """How much of its text has this kind of emphasis."""
        if not self.marks:
            return 0
        pairs = list(zip(self.text[:2000], self.marks.ljust(2000, b"\0"), strict=False))
        marks = [y for x, y in pairs if x.isalnum()] or [y for x, y in pairs if not x.isspace()]
        return sum(bool(mark & kind) for mark in marks) / max(len(marks), 1)

    def rich(self, kinds: int | None = None, text: str | None = None) -> str:
        """Its text or a part of it, with these emphases: by default, those on only some words."""
        text = self.text if text is None else text
        start = self.text.find(text) if self.marks else -1
        if start < 0:
            return text
        kinds = sum(x for x in SHOWN if self.share(x) < 1) if kinds is None else kinds
        marks = bytes(bits & (kinds | STRUCK) for bits in self.marks[start : start + len(text)])
        return marked(Line(0, text, marks.translate(AS_BOLD)))

    @property
    def standing_out(self) -> tuple[int, int] | None:
        """Where the only emphasised words begin and end, if the rest is plain."""
        letters = [
            at for at, char in enumerate(self.text[: len(self.marks)][:2000]) if char.isalnum()
        ]
        bold = [at for at in letters if self.marks[at] & sum(SHOWN)]
        if not 0 < len(bold) < len(letters) or any(bits & STRUCK for bits in self.marks):
            return None
        unbroken = sum(bold[0] <= at <= bold[-1] for at in letters) == len(bold)
        return (bold[0], bold[-1] + 1) if unbroken else None


def part_of(line: Line, label: Label | None) -> EntryPart:
    start = label.end if label else 0
    marks = line.emphasis[start:]
    marks = marks if marks.strip(b"\0") else b""
    return EntryPart(line.text[start:], label, marks, sum(line.emphasis[:1]))


@dataclass
class Passage:
    """A text, table or picture for several questions."""

    lines: list[Line]
    # The questions that its introduction names, as the first and last of each run.
    runs: list[tuple[tuple[str, int], tuple[str, int]]] = field(default_factory=list)

    @cached_property
    def text(self) -> str:
        style = sum(x for x in SHOWN if all(part_of(y, None).share(x) == 1 for y in self.lines))
        return "\n".join(part_of(line, None).rich(sum(SHOWN) - style) for line in self.lines)

    def names(self, series: str, number: int) -> bool:
        return any(first <= (series, number) <= last for first, last in self.runs)


@dataclass
class TypedEntry:
    line: int
    number: int = 0
    sign: str = ""
    series: str = ""
    variant: int = 0
    # Which part of the test it is in.
    section: int = 0
    # What the heading of its part tells pupils to do.
    instruction: str = ""
    # The last instruction that stood between questions, heading no part.
    bidding: str = ""
    parts: list[EntryPart] = field(default_factory=list)
    # Each labelled list under the question. The last holds the options.
    groups: list[list[EntryPart]] = field(default_factory=list)
    key: str = ""
    key_in_doubt: bool = False
    closed: bool = False
    explanation: list[str] = field(default_factory=list)
    # All that went into it.
    lines: list[Line] = field(default_factory=list)
    passage: Passage | None = None
    # Where it is no question, but marks the place of a passage.
    introduces: Passage | None = None
    # Whether its options share a line with only "Б." and a space to part them.
    runs_on: bool = False
    # Whether its last option may have taken in a line that is not its own.
    in_doubt: bool = False
    # Whether a picture that no question speaks of stands next to it.
    beside_a_picture: bool = False
    is_heading: bool = False

    @property
    def options(self) -> list[EntryPart]:
        return self.groups[-1] if self.groups else []

    @property
    def labels(self) -> list[str]:
        return [option.label.name if option.label else "" for option in self.options]

    @property
    def has_two_lists(self) -> bool:
        return len(self.groups) == 2

    @property
    def last_label(self) -> Label | None:
        return self.options[-1].label if self.groups and not self.closed else None

    @property
    def is_prose(self) -> bool:
        return not (self.number or self.groups or self.closed)
