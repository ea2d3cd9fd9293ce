from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import get_language, gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from quiz import numbers
from quiz.faults import LONGEST_UNIT
from quiz.kinds.fields import line_field
from quiz.kinds.paper import WorksheetTask, blank_line
from quiz.kinds.ui import KindUI
from quiz.questions import Option, Question

_LONGEST = 40


class NumberUI(KindUI):
    label = pgettext_lazy("kind of question", "Number")
    editor_template = "number/editor.html"

    def in_words(self, answer: str) -> str:
        number, space, unit = answer.partition(" ")
        return _localised(number, get_language()) + space + unit

    def in_full(self, question: Question, answer: str) -> str:
        tolerance = f"{abs(question.tolerance):.12f}".rstrip("0").rstrip(".")
        margin = f" (±\u00a0{self.in_words(tolerance)})" if question.tolerance else ""
        return self.in_words(answer) + margin

    def fields(self) -> dict[str, forms.Field]:
        return {
            "number": line_field(_("The right number"), _LONGEST, rich=None),
            "tolerance": line_field(_("Give or take"), _LONGEST, rich=None),
            "unit": line_field(pgettext_lazy("of measure", "Unit"), LONGEST_UNIT, rich=None),
        }

    def initial(self, question: Question, language: str) -> dict[str, Any]:
        tolerance = numbers.written(question.tolerance) if question.tolerance else ""
        return {
            "number": _localised("".join(question.right), language),
            "tolerance": _localised(tolerance, language),
            "unit": question.unit,
        }

    def read(self, draft: Question, typed: dict[str, Any]) -> Question:
        key = numbers.key_of(_bare(typed, "number")) or "?"
        tolerance = numbers.parse(_bare(typed, "tolerance")) if typed.get("tolerance") else 0
        return replace(
            draft,
            options=(Option(key),) if typed.get("number") else (),
            tolerance=-1.0 if tolerance is None else float(tolerance),
            unit=typed.get("unit", ""),
        )

    def doubts(self, question: Question, typed: dict[str, Any], language: str) -> list[str]:
        message = gettext("“%(value)s” can be read two ways. Write it without the comma.")
        texts = (_bare(typed, name) for name in ("tolerance", "number") if language == "en")
        return [message % {"value": text} for text in texts if numbers.is_ambiguous(text)]

    def answer_space(self, task: WorksheetTask, width: float) -> Iterator[Flowable]:
        yield blank_line(gettext("Answer:"), task.shown.unit, [17 * mm, 40 * mm, width - 57 * mm])


def _localised(number: str, language: str) -> str:
    return number.replace(".", ",") if language == "ru" else number


def _bare(typed: dict[str, Any], name: str) -> str:
    return str(typed.get(name, "")).lstrip("± ")


ui = NumberUI()
