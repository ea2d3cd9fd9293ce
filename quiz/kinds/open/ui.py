from collections.abc import Iterator

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from reportlab.platypus import Flowable

from quiz.kinds.fields import lines_field
from quiz.kinds.paper import WorksheetTask, blank_line
from quiz.kinds.ui import KindUI
from vedaclass.richtext.markup import plain

_LETTERS_TO_A_LINE, _FEWEST_LINES, _MOST_LINES = 40, 4, 14


class OpenUI(KindUI):
    label = pgettext_lazy("kind of question", "Open answer")
    key_field = "model_answer"

    def fields(self) -> dict[str, forms.Field]:
        hint = _("You mark each answer yourself. Pupils see this one after they have answered.")
        return {"model_answer": lines_field(_("A model answer, if you like"), 4, help_text=hint)}

    def answer_space(self, task: WorksheetTask, width: float) -> Iterator[Flowable]:
        wanted = 2 + len(plain(task.solved.answer)) // _LETTERS_TO_A_LINE
        for _line in range(min(max(wanted, _FEWEST_LINES), _MOST_LINES)):
            yield blank_line("", "", (0, width - 10, 10))

    def paper_key(self, task: WorksheetTask) -> tuple[str, str]:
        return gettext("In the pupil’s own words"), task.solved.answer


ui = OpenUI()
