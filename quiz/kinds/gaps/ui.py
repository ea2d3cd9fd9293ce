from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from quiz.kinds.fields import lines_field, lines_in, tiles_field
from quiz.kinds.gaps.brackets import read_brackets, with_brackets
from quiz.kinds.gaps.key import bank_of, gaps_of, options_for, spare_words
from quiz.kinds.paper import WorksheetTask, blank_line
from quiz.kinds.ui import KindUI
from quiz.questions import Option, Question


class GapsUI(KindUI):
    label = pgettext_lazy("kind of question", "Gaps in a text")
    editor_template = "gaps/editor.html"

    def describe(self, option: Option) -> str:
        return f"{option.part}) {option.text}" if option.part else option.text

    def fields(self) -> dict[str, forms.Field]:
        ways = {"": _("Pupils type"), "verbatim": _("Word for word"), "bank": _("From a word bank")}
        how = _("Optional. Put each on its own line.")
        return {
            "filling": tiles_field(_("How the gaps are filled"), ways),
            "spare_words": lines_field(_("Spare words for the bank"), 2, help_text=how),
        }

    def initial(self, question: Question, language: str) -> dict[str, Any]:
        return {
            "text": with_brackets(question.text, gaps_of(question)),
            "filling": "bank" if bank_of(question) else "verbatim" if question.verbatim else "",
            "spare_words": "\n".join(spare_words(question)),
        }

    def read(self, draft: Question, typed: dict[str, Any]) -> Question:
        (text, gaps), filling = read_brackets(draft.text), typed.get("filling")
        spare = lines_in(typed.get("spare_words", "")) if filling == "bank" else None
        options = options_for(gaps, spare)
        return replace(draft, text=text, options=options, verbatim=filling == "verbatim")

    def answer_space(self, task: WorksheetTask, width: float) -> Iterator[Flowable]:
        for number in range(1, len(task.shown.choices) + 1):
            yield blank_line(f"{number})", "", [10 * mm, 50 * mm, width - 60 * mm])


ui = GapsUI()
