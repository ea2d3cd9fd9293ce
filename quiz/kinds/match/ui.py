from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from reportlab.platypus import Flowable

from quiz.kinds.fields import LINES, growing_lines, line_field, lines_field, lines_in
from quiz.kinds.paper import CELL, HINT, WorksheetTask, cells, labelled
from quiz.kinds.ui import KindUI
from quiz.questions import Option, Question
from vedaclass.printing.document import grid
from vedaclass.printing.text import paragraph


class MatchUI(KindUI):
    label = pgettext_lazy("kind of question", "Matching")
    editor_template = "match/editor.html"

    def describe(self, option: Option) -> str:
        return f"{option.text} → {option.match}"

    def fields(self) -> dict[str, forms.Field]:
        how = _("Optional. Put each on its own line.")
        sides = {f"{side}{at}": line_field() for at in LINES for side in ("left", "pair")}
        return {**sides, "spare": lines_field(_("Spare answers with no pair"), 2, help_text=how)}

    def editor_context(self, form: forms.Form) -> dict[str, Any]:
        return {"lines": growing_lines(form, 3, "left", "pair")}

    def initial(self, question: Question, language: str) -> dict[str, Any]:
        typed = {"spare": "\n".join(question.wrong)}
        for at, option in enumerate(each for each in question.options if each.text):
            typed |= {f"left{at}": option.text, f"pair{at}": option.match}
        return typed

    def read(self, draft: Question, typed: dict[str, Any]) -> Question:
        pairs = [(typed.get(f"left{at}", ""), typed.get(f"pair{at}", "")) for at in LINES]
        pairs += [("", text) for text in lines_in(typed.get("spare", ""))]
        return replace(draft, options=tuple(Option(a, match=b) for a, b in pairs if a or b))

    def answer_space(self, task: WorksheetTask, width: float) -> Iterator[Flowable]:
        yield paragraph(gettext("Write the letter of each one’s pair in its box."), HINT)
        left = [[cells(1), labelled(n, text)] for n, text in enumerate(task.shown.left, 1)]
        right = [[labelled(each.letter, each.text)] for each in self.lettered(task.shown)]
        widths = [CELL + 6, width / 2 - CELL - 6, width / 2]
        for first, second in zip_longest(left, right):
            row = [*(first or ["", ""]), *(second or [""])]
            yield grid([row], widths, ("TOPPADDING", (1, 0), (-1, 0), 4))

    def paper_key(self, task: WorksheetTask) -> tuple[str, str]:
        options = self.lettered(task.shown)
        places = enumerate(task.solved.positions, 1)
        return ", ".join(f"{n}\u00a0–\u00a0{options[at].letter}" for n, at in places), ""


ui = MatchUI()
