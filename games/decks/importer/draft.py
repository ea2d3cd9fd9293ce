"""Pairs as they were read, before they are checked against a deck."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from games.decks.importer.columns import DeckColumn
from vedaclass.files.choices import Choices, SourcePart


@dataclass
class Pair:
    # Its place in the source: "Row 4", or a file's name.
    place: str
    name: str
    twin_name: str = ""
    group: str = ""
    points: int | None = None
    facts: list[str] = field(default_factory=list)
    source: str = ""
    picture_file: str = ""
    picture: str = ""
    picture_description: str = ""
    twin_picture: str = ""
    picture_only: bool = False


@dataclass(frozen=True)
class ReadColumn:
    # The name of the form field that says what it holds.
    field: str
    sheet: str
    sample: str
    holds: DeckColumn
    chosen: bool


@dataclass
class DeckDraft:
    choices: Choices = field(default_factory=Choices)
    # The teacher's choices of what columns hold, by field.
    chosen_columns: Mapping[str, DeckColumn] = field(default_factory=dict)
    pairs: list[Pair] = field(default_factory=list)
    columns: list[ReadColumn] = field(default_factory=list)
    sheets: list[SourcePart] = field(default_factory=list)
    left_out: list[SourcePart] = field(default_factory=list)
    # What is taken in an unexpected way, each with its place.
    remarks: list[str] = field(default_factory=list)
    # New pictures for cards that the deck already has, by their ids.
    pictures: dict[int, str] = field(default_factory=dict)
    # The same for the preview: each card's name, and its new picture.
    repictured: list[tuple[SourcePart, str]] = field(default_factory=list)

    def remark(self, place: str, text: str) -> None:
        self.remarks.append(f"{place}: {text}")

    def refuse(self, place: str, text: str, reason: str) -> None:
        """Lists what cannot be taken as it stands."""
        self.left_out.append(SourcePart(text, reason, place))

    def is_taken_anyway(self, place: str, text: str, reason: str) -> bool:
        """Lists a doubtful part, and says whether the teacher ticked it."""
        self.left_out.append(part := self.choices.part(text, reason, place))
        return part.kept
