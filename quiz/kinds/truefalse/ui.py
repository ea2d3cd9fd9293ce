from dataclasses import replace

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from quiz.kinds.display import Lettered, with_letters
from quiz.kinds.fields import tiles_field
from quiz.kinds.rules import Presented
from quiz.kinds.ui import KindUI
from quiz.questions import Option

_WORDS = {"true": pgettext_lazy("answer", "True"), "false": pgettext_lazy("answer", "False")}


class TrueFalseUI(KindUI):
    label = pgettext_lazy("kind of question", "True or false")
    key_field = "truth"

    def in_words(self, answer: str) -> str:
        return str(_WORDS.get(answer, answer))

    def describe(self, option: Option) -> str:
        return self.in_words(option.text)

    def lettered(self, shown: Presented, language: str = "") -> list[Lettered]:
        return [
            replace(each, value=each.text, text=self.in_words(each.text), translated=True)
            for each in with_letters([*_WORDS], language)
        ]

    def fields(self) -> dict[str, forms.Field]:
        return {"truth": tiles_field(_("The statement is"), _WORDS)}


ui = TrueFalseUI()
