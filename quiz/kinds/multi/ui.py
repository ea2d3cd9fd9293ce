from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from reportlab.platypus import Flowable

from quiz.kinds.choice.ui import PLACES, ChoiceUI
from quiz.kinds.paper import HINT, WorksheetTask, in_columns
from vedaclass.printing.text import paragraph


class MultiUI(ChoiceUI):
    label = pgettext_lazy("kind of question", "Several choices")
    help_text = _("Tick every right one. Empty lines are left out.")
    tick_name, tick_type = "rights", "checkbox"

    def fields(self) -> dict[str, forms.Field]:
        return {"rights": forms.MultipleChoiceField(choices=PLACES, required=False)}

    def ticked(self, value: Any) -> list[str]:
        return value or []

    def answer_space(self, task: WorksheetTask, width: float) -> Iterator[Flowable]:
        yield paragraph(gettext("Tick every right answer."), HINT)
        yield from in_columns(self.lettered(task.shown), width, 1)


ui = MultiUI()
