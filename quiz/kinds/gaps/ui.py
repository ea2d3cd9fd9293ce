from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from quiz.kinds.fields import lines_field, lines_in, tiles_field
from quiz.kinds.gaps.brackets import read_brackets, with_brackets
from quiz.kinds.gaps.key import bank_of, gaps_of, options_for, spare_words
from quiz.kinds.paper import HINT, WorksheetTask, blank_line, labelled
from quiz.kinds.ui import KindUI
from quiz.questions import Option, Question
from vedaclass.printing.text import paragraph
from vedaclass.richtext.markup import styled
from vedaclass.richtext.text import seen_length

# As many as a child can write on the line in the text.
_LETTERS_TO_A_GAP = 12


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
        shown = task.shown

        def listed(label: str, places: tuple[int, ...]) -> Flowable:
            words = "\xa0\xa0/\xa0 ".join(shown.options[at] for at in places)
            return labelled("", f"{styled('i', label)} {words}")

        yield paragraph(gettext("Fill in the gaps."), HINT)
        if shown.bank:
            yield listed(gettext("Word bank:"), shown.bank)
        for number, places in enumerate(shown.choices, 1):
            if places and places != shown.bank:
                yield listed(f"{number})", places)
        # For every gap or for none, so that the room tells nothing.
        if any(seen_length(gap.accepted[0]) > _LETTERS_TO_A_GAP for gap in gaps_of(task.question)):
            for number in range(1, len(shown.choices) + 1):
                yield blank_line(f"{number})", "", [10 * mm, width - 15 * mm, 5 * mm])

    def paper_key(self, task: WorksheetTask) -> tuple[str, str]:
        note = gettext("Word for word") + "." if task.question.verbatim else ""
        return self.in_full(task.question, ""), note

    def in_full(self, question: Question, answer: str) -> str:
        keys = enumerate(gaps_of(question), 1)
        return "; ".join(f"{number})\xa0{' / '.join(gap.accepted)}" for number, gap in keys)


ui = GapsUI()
