from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from quiz.kinds.fields import lines_field, tiles_field
from quiz.kinds.paper import WorksheetTask
from quiz.kinds.ui import KindUI
from quiz.questions import Question
from vedaclass.printing.document import Drawn
from vedaclass.printing.palette import LINE

_LETTERS_TO_A_LINE = 45


class TextUI(KindUI):
    label = pgettext_lazy("kind of question", "Typed answer")
    editor_template = "text/editor.html"
    key_field = "accepted"

    def fields(self) -> dict[str, forms.Field]:
        several = _("Several will do? Put each on its own line.")
        ways = {"": _("As in the whole set"), "verbatim": _("Word for word")}
        return {
            "accepted": lines_field(_("The right answer"), 3, rich=None, help_text=several),
            "strictness": tiles_field(_("How strictly to mark"), ways),
        }

    def initial(self, question: Question, language: str) -> dict[str, Any]:
        strictness = "verbatim" if question.verbatim else ""
        return super().initial(question, language) | {"strictness": strictness}

    def read(self, draft: Question, typed: dict[str, Any]) -> Question:
        return replace(super().read(draft, typed), verbatim=typed.get("strictness") == "verbatim")

    def answer_space(self, task: WorksheetTask, width: float) -> Iterator[Flowable]:
        for _line in range(1 + len(task.solved.answer) // _LETTERS_TO_A_LINE):
            yield Drawn(width, 8 * mm, partial(_draw_line, width))

    def paper_key(self, task: WorksheetTask) -> tuple[str, str]:
        notes = [gettext("Word for word") + "."] if task.question.verbatim else []
        if others := task.question.right[1:]:
            notes.append(gettext("Also right: %(answers)s") % {"answers": "; ".join(others)})
        return task.solved.answer, " ".join(notes)


def _draw_line(width: float, canvas: Canvas) -> None:
    canvas.setStrokeColor(LINE)
    canvas.setLineWidth(0.5)
    canvas.line(0, 0, width - 4, 0)


ui = TextUI()
