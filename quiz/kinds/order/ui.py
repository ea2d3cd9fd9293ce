from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from reportlab.platypus import Flowable

from quiz.kinds.fields import lines_field, lines_in
from quiz.kinds.paper import CELL, HINT, WorksheetTask, cells, in_columns
from quiz.kinds.ui import KindUI
from quiz.questions import Option, Question
from vedaclass.printing.text import paragraph

_CELLS_TO_A_LINE = 13


class OrderUI(KindUI):
    label = pgettext_lazy("kind of question", "Ordering")

    def fields(self) -> dict[str, forms.Field]:
        how = _("Put each on its own line. Pupils get them shuffled.")
        return {"steps": lines_field(_("The items in their right order"), 5, help_text=how)}

    def initial(self, question: Question, language: str) -> dict[str, Any]:
        return {"steps": "\n".join(question.right)}

    def read(self, draft: Question, typed: dict[str, Any]) -> Question:
        return replace(draft, options=tuple(map(Option, lines_in(typed.get("steps", "")))))

    def answer_space(self, task: WorksheetTask, width: float) -> Iterator[Flowable]:
        yield paragraph(gettext("Write the letters in the boxes, in the right order."), HINT)
        yield from in_columns(self.lettered(task.shown), width, None)
        for left in range(len(task.shown.options), 0, -_CELLS_TO_A_LINE):
            yield cells(min(left, _CELLS_TO_A_LINE), CELL + 5)


ui = OrderUI()
