"""The types of material that a pack holds, by their keys in its JSON."""

from typing import Any, Protocol

from games.packs import decks, question_sets, word_lists
from games.packs.fields import Entry, Fields
from vedaclass.school.content import Content
from vedaclass.school.models import Teacher


class MaterialType(Protocol):
    MODEL: Any
    # A list in the entry that is a relation of the model too, or "". Equal items have as many.
    COUNTED: str

    def serialize(self, item: Any, teacher: Teacher, /) -> Entry:
        """A stored item as JSON."""

    def validate(self, fields: Fields, /) -> Entry:
        """Only the known fields, each as its editor would allow it. Raises `InvalidEntry`."""

    def add(self, entry: Entry, teacher: Teacher, /) -> Content:
        """Call it while writing, with a checked entry."""

    def comparable(self, entry: Entry, /) -> Any:
        """Equal for two checked entries that differ only in title and description."""

    def summary(self, entry: Entry, /) -> str: ...


MATERIALS: dict[str, MaterialType] = {
    "decks": decks,
    "question_sets": question_sets,
    "word_lists": word_lists,
}
