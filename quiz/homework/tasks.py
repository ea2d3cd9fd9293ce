"""A question as homework sets it: one choice, several, words, or a slot for each of its parts."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property

from django.utils import translation

from quiz.kinds.components import any_rich, lettered
from quiz.kinds.display import Lettered, with_letters
from quiz.kinds.registry import kind_of
from quiz.marking import Presented, present, solution
from quiz.questions import Question


class Shape(StrEnum):
    ONE = auto()
    SEVERAL = auto()
    SLOTS = auto()
    GAPS = auto()
    LINE = auto()
    ESSAY = auto()


@dataclass(frozen=True)
class HomeworkTask:
    """An answer to it is a list of entries: typed words, or places among a slot's options."""

    number: int
    question: Question
    # Of the letters and the instructions.
    language: str

    @property
    def seed(self) -> str:
        """The same in every copy of a file, so that a letter always means the same option."""
        return f"homework {self.number}"

    @cached_property
    def shown(self) -> Presented:
        return present(self.question, self.seed)

    @cached_property
    def options(self) -> list[Lettered]:
        with translation.override(self.language):
            return lettered(self.shown, self.language)

    @cached_property
    def shape(self) -> Shape:
        kind = kind_of(self.question)
        if kind.by_teacher:
            return Shape.ESSAY
        if kind.inputs_in_text:
            return Shape.GAPS
        if kind.ordered or self.shown.left or self.shown.spots:
            return Shape.SLOTS
        return Shape.LINE if kind.typed else Shape.ONE if kind.one_tap else Shape.SEVERAL

    @cached_property
    def slots(self) -> list[list[Lettered]]:
        """The options of each part. A typed part has none."""
        if self.shape is Shape.GAPS:
            return [self._of_gap(places) for places in self.shown.choices]
        parts = self.shown.left or self.shown.spots or self.options
        return [self.options] * (len(parts) if self.shape is Shape.SLOTS else 1)

    def _of_gap(self, places: tuple[int, ...]) -> list[Lettered]:
        """Words that can be typed get no letters: a gap's options are often letters themselves."""
        texts = [self.shown.options[at] for at in places]
        return [
            replace(each, value=str(at), letter=each.letter if any_rich(texts) else "")
            for at, each in zip(places, with_letters(texts, self.language), strict=True)
        ]

    def chosen(self, entries: list[str]) -> list[Lettered | str]:
        """Each entry as its option, or as its words. One that names no option is empty."""
        slots = self.slots * len(entries) if self.shape is Shape.SEVERAL else self.slots
        return [
            {str(at): each for at, each in enumerate(options)}.get(entry, "") if options else entry
            for entry, options in zip(entries, slots, strict=False)
        ]

    def values(self, entries: list[str]) -> list[str]:
        """What a form would have sent for these entries."""
        return [x if isinstance(x, str) else x.value for x in self.chosen(entries)]

    def key(self) -> list[int | str]:
        """The right entries: a place, or the words as rich text."""
        solved = solution(self.question, self.seed)
        if self.shape in (Shape.LINE, Shape.ESSAY):
            return [solved.answer]
        slots = self.slots * len(solved.given) if self.shape is Shape.SEVERAL else self.slots
        return [
            [each.value for each in options].index(value) if options else value
            for value, options in zip(solved.given, slots, strict=False)
        ]
