from collections.abc import Iterator

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from reportlab.platypus import Flowable

from quiz.kinds.fields import lines_field
from quiz.kinds.paper import CELL, WorksheetTask, cells
from quiz.kinds.ui import KindUI

_CELLS_TO_A_LINE = 13


class OrderUI(KindUI):
    label = pgettext_lazy("kind of question", "Ordering")
    key_field = "steps"
    paper_hint, tick_radius = _("Write the letters in the boxes, in the right order."), None

    def fields(self) -> dict[str, forms.Field]:
        how = _("Put each on its own line. Pupils get them shuffled.")
        return {"steps": lines_field(_("The items in their right order"), 5, help_text=how)}

    def answer_space(self, task: WorksheetTask, width: float) -> Iterator[Flowable]:
        yield from super().answer_space(task, width)
        for left in range(len(task.shown.options), 0, -_CELLS_TO_A_LINE):
            yield cells(min(left, _CELLS_TO_A_LINE), CELL + 5)


ui = OrderUI()
