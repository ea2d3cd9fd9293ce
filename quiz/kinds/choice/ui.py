from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from quiz.kinds.fields import LINES, growing_lines, line_field
from quiz.kinds.ui import KindUI
from quiz.questions import Option, Question

PLACES = [(str(at), at + 1) for at in LINES]


class ChoiceUI(KindUI):
    label = pgettext_lazy("kind of question", "One choice")
    editor_template = "choice/editor.html"
    help_text = _("Mark the right one. Empty lines are left out.")
    tick_name, tick_type = "right", "radio"

    def describe(self, option: Option) -> str:
        return f"✓ {option.text}" if option.right else option.text

    def fields(self) -> dict[str, forms.Field]:
        right = forms.ChoiceField(choices=PLACES, required=False)
        return {"right": right, **{f"option{at}": line_field() for at in LINES}}

    def editor_context(self, form: forms.Form) -> dict[str, Any]:
        ticked = self.ticked(form[self.tick_name].value())
        return {"lines": growing_lines(form, 4, "option"), "ticked": ticked}

    def ticked(self, value: Any) -> list[str]:
        return [value]

    def initial(self, question: Question, language: str) -> dict[str, Any]:
        typed = {f"option{at}": each.text for at, each in enumerate(question.options)}
        rights = [str(at) for at, each in enumerate(question.options) if each.right]
        return {**typed, self.tick_name: "".join(rights) if self.tick_type == "radio" else rights}

    def read(self, draft: Question, typed: dict[str, Any]) -> Question:
        right = self.ticked(typed.get(self.tick_name))
        texts = ((at, typed.get(f"option{at}")) for at in LINES)
        return replace(draft, options=tuple(Option(x, str(at) in right) for at, x in texts if x))

    def doubts(self, question: Question, typed: dict[str, Any], language: str) -> list[str]:
        both = set(question.right) & set(question.wrong)
        return [gettext("The same option is both right and wrong.")] if both else []


ui = ChoiceUI()
