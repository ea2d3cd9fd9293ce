"""How a kind is worded, edited and printed. A kind's own `ui.py` fills it in."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django import forms
from django_stubs_ext import StrOrPromise
from reportlab.platypus import Flowable

from quiz.kinds.display import Lettered, with_letters
from quiz.kinds.fields import lines_in
from quiz.kinds.paper import HINT, WorksheetTask, in_columns
from quiz.kinds.rules import Presented
from quiz.questions import Option, Question
from vedaclass.printing.text import paragraph


class KindUI(ABC):
    label: StrOrPromise
    # Kinds that name one template share its fields.
    editor_template = "kinds/editor.html"
    # The field that holds the key, an option to a line, unless `initial` and `read` are replaced.
    key_field = ""
    # On paper: what to do, and the corners of each option's tick box, if it has one.
    paper_hint: StrOrPromise = ""
    tick_radius: float | None = 5.5

    def in_words(self, answer: str) -> str:
        """A logged or right answer, in the interface's language."""
        return answer

    def in_full(self, question: Question, answer: str) -> str:
        """The right answer as a teacher marks by it."""
        return self.in_words(answer)

    def describe(self, option: Option) -> str:
        """A line of the key, for comparing two versions."""
        return option.text

    def lettered(self, shown: Presented, language: str = "") -> list[Lettered]:
        return with_letters(shown.options, language)

    @abstractmethod
    def fields(self) -> dict[str, forms.Field]:
        """All kinds' fields are in one form, so that changing the kind loses nothing."""

    def editor_context(self, form: forms.Form) -> dict[str, Any]:
        return {"fields": [form[name] for name in self.fields()]}

    def initial(self, question: Question, language: str) -> dict[str, Any]:
        return {self.key_field: "\n".join(question.right)}

    def read(self, draft: Question, typed: dict[str, Any]) -> Question:
        """The draft with the key that the fields give."""
        return replace(draft, options=tuple(map(Option, lines_in(typed.get(self.key_field, "")))))

    def doubts(self, question: Question, typed: dict[str, Any], language: str) -> list[str]:
        """What the teacher must settle before saving, besides the question's faults."""
        return []

    def answer_space(self, task: WorksheetTask, width: float) -> Iterator[Flowable]:
        if self.paper_hint:
            yield paragraph(str(self.paper_hint), HINT)
        yield from in_columns(self.lettered(task.shown), width, self.tick_radius)

    def paper_key(self, task: WorksheetTask) -> tuple[str, str]:
        """What the pupil should have ticked or written, and a note on it."""
        options = self.lettered(task.shown)
        if letters := [options[at].letter for at in task.solved.positions]:
            return ", ".join(letters), task.solved.answer
        return self.in_full(task.question, task.solved.answer), ""
