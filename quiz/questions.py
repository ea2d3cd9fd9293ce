"""A question as plain data: what files are read into, and what the answer log keeps. No Django."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, Self

LONGEST_TEXT = 1000
LONGEST_ANSWER = 500
MOST_ANSWERS = 26
AGE_BANDS = ("5-7", "8-11", "12+")


class Kind(StrEnum):
    CHOICE = "choice"
    MULTI = "multi"
    TRUEFALSE = "truefalse"
    TEXT = "text"
    NUMBER = "number"
    MATCH = "match"
    ORDER = "order"


@dataclass(frozen=True, slots=True)
class Option:
    """One line of a question's key.

    choice, multi: every option, in the author's order, each right or not.
    truefalse: one option, "true" or "false".
    text: every accepted answer. number: one option, such as 2.5, 1/3 or 3·10^8.
    match: `text` goes with `match`; an empty `text` makes `match` a distractor.
    order: the items in their right order.
    """

    text: str
    right: bool = True
    match: str = ""


@dataclass(frozen=True, slots=True)
class Question:
    kind: Kind
    text: str
    options: tuple[Option, ...]
    tolerance: float = 0.0
    unit: str = ""
    explanation: str = ""
    topic: str = ""
    age: str = ""
    picture: str = ""
    # What the picture shows, for those who cannot see it. It must not give the answer away.
    picture_description: str = ""
    verbatim: bool = False

    @property
    def right(self) -> list[str]:
        if self.kind is Kind.MATCH:
            return [f"{option.text} -> {option.match}" for option in self.options if option.text]
        return [option.text for option in self.options if option.right]

    @property
    def wrong(self) -> list[str]:
        if self.kind is Kind.MATCH:
            return [option.match for option in self.options if not option.text]
        return [option.text for option in self.options if not option.right]

    @property
    def compared(self) -> str:
        """The options of a choice on one line, in an order that does not tell the key."""
        if self.kind not in (Kind.CHOICE, Kind.MULTI):
            return ""
        return " · ".join(sorted((option.text for option in self.options), key=str.casefold))

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "options": [asdict(option) for option in self.options]}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        options = tuple(Option(**option) for option in data["options"])
        return cls(**{**data, "kind": Kind(data["kind"]), "options": options})
