"""What reading and writing give back, and every code that comes with them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Literal, NamedTuple

from quiz.faults import Fault
from quiz.formats.corrections import ColumnRole
from quiz.questions import Question

MOST_QUESTIONS = 20_000


class Reason(StrEnum):
    """Why an item was skipped, besides a `Fault`. A comment names the details that come with it."""

    AMBIGUOUS_KEY = auto()  # key
    KEY_NOT_AN_OPTION = auto()  # key
    AMBIGUOUS_NUMBER = auto()  # value, such as 1,000
    NOT_A_QUESTION = auto()
    UNSUPPORTED_KIND = auto()  # kind, as the file names it
    NO_KIND = auto()
    BRACES = auto()
    NO_SEPARATOR = auto()
    CELL_ERROR = auto()  # value, such as #NAME?
    LOST_CHARACTERS = auto()
    LOST_PICTURE = auto()
    LOST_WORDS = auto()  # words
    LOST_PART = auto()  # part, a `Lost`
    BROKEN_OFF = auto()  # its markup is broken, or the file ends inside it
    ODD_LABELS = auto()  # the options are not labelled as the rest of the test's are
    ODD_KEY = auto()  # an option stands out, but not as the test's keys do


class Note(StrEnum):
    """What the teacher should know about a question that was read."""

    MEDIA_LEFT_OUT = auto()  # a picture or sound that is absent or has no place here
    PARTIAL_CREDIT = auto()  # answers worth part of the mark count as wrong
    WILDCARD = auto()  # * no longer stands for any text
    SAME_OPTIONS = auto()
    SHORTENED = auto()  # the explanation, topic or picture's description
    AGE_LEFT_OUT = auto()
    PASSAGE_UNSURE = auto()  # only its place in the file ties the passage to it


class Loss(StrEnum):
    """What an export could not hold."""

    # The question is left out.
    KIND = auto()
    OPTIONS = auto()
    TOO_LONG = auto()
    SIGNS = auto()
    INVALID = auto()
    PICTURE_ANSWER = auto()
    # The question is there, without this.
    AS_CARD = auto()
    AS_CHOICE = auto()
    OTHER_ANSWERS = auto()
    PICTURE = auto()
    EXPLANATION = auto()
    TOPIC = auto()
    AGE = auto()
    UNIT = auto()
    VERBATIM = auto()
    FORMATTING = auto()
    PASSAGE = auto()
    BANK = auto()
    MODEL_ANSWER = auto()
    DESCRIPTION = auto()

    @property
    def leaves_out(self) -> bool:
        return self in list(Loss)[: list(Loss).index(Loss.AS_CARD)]


class Place(NamedTuple):
    unit: Literal["line", "row", "item"]
    # No two items of a file share it: on a further sheet, the count runs on from the last.
    number: int
    # A further sheet's name, and the row on it.
    sheet: str = ""
    row: int = 0


@dataclass(frozen=True, slots=True)
class Found:
    place: Place
    question: Question
    notes: tuple[Note, ...] = ()
    # The lines or rows that it came from, as rich text.
    source: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Skipped:
    place: Place
    reason: Reason | Fault
    # How the item begins, for the teacher to know it by.
    text: str = ""
    details: Mapping[str, str | int] = field(default_factory=dict)
    # What could be read. Where the key is in doubt, no option is right.
    draft: Question | None = None
    notes: tuple[Note, ...] = ()
    source: tuple[str, ...] = ()


class AsideRole(StrEnum):
    """What a part of the source is, when it is in no question."""

    TITLE = auto()
    INSTRUCTION = auto()
    KEY = auto()
    LEFT_OUT = auto()


@dataclass(frozen=True, slots=True)
class Aside:
    """Lines, cells or a picture that went into no question."""

    place: Place
    role: AsideRole
    source: tuple[str, ...]


Item = Found | Skipped


class Column(NamedTuple):
    heading: str
    role: ColumnRole
    samples: tuple[str, ...]


@dataclass(frozen=True)
class Reading:
    format: str
    found: list[Found]
    skipped: list[Skipped]
    # Every picture that a question, a draft or a source names.
    pictures: dict[str, bytes]
    # A name for the set: the file's own title, or else its name.
    title: str = ""
    # The rest are empty where they do not apply, and `header` is 0 when there is none.
    encoding: str = ""
    separator: str = ""
    sheet: str = ""
    sheets: tuple[str, ...] = ()
    header: int = 0
    columns: tuple[Column, ...] = ()
    asides: tuple[Aside, ...] = ()

    @property
    def questions(self) -> list[Question]:
        return [found.question for found in self.found]


@dataclass(frozen=True)
class Export:
    data: bytes
    suffix: str
    media_type: str
    # By a question's position, counted from 0. Questions that lost nothing are absent.
    losses: dict[int, tuple[Loss, ...]]
