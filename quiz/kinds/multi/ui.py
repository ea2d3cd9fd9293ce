from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from quiz.kinds.choice.ui import PLACES, ChoiceUI


class MultiUI(ChoiceUI):
    label = pgettext_lazy("kind of question", "Several choices")
    help_text = _("Tick every right one. Empty lines are left out.")
    tick_name, tick_type = "rights", "checkbox"
    paper_hint, tick_radius = _("Tick every right answer."), 1

    def fields(self) -> dict[str, forms.Field]:
        return {"rights": forms.MultipleChoiceField(choices=PLACES, required=False)}

    def ticked(self, value: Any) -> list[str]:
        return value or []


ui = MultiUI()
