"""The editor's form. Every kind has fields of its own, so changing the kind loses nothing."""

from collections import defaultdict
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from quiz import faults
from quiz.bank.names import AGES
from quiz.faults import Fault
from quiz.kinds.components import UI
from quiz.kinds.fields import line_field, lines_field, tiles_field
from quiz.kinds.registry import kind_of
from quiz.kinds.ui import KindUI
from quiz.questions import Kind, Question
from quiz.wording import fault_text
from vedaclass.pictures.fields import PictureField

_AS_TYPED = ("text", "explanation", "topic", "age", "picture", "picture_description")


class PictureForm(forms.Form):
    picture = PictureField(label=pgettext_lazy("question", "Picture"))


class QuestionForm(PictureForm):
    use_required_attribute = False

    kind = tiles_field(_("Kind of question"), {k: ui.label for k, ui in UI.items()}, required=True)
    text = lines_field(pgettext_lazy("editor", "Question"), 3)
    picture_description = line_field(
        _("What the picture shows"),
        faults.LONGEST_DESCRIPTION,
        help_text=_("For pupils who cannot see it. Do not give the answer away."),
    )
    explanation = lines_field(
        pgettext_lazy("question", "Explanation"),
        3,
        most=faults.LONGEST_EXPLANATION,
        help_text=_("Pupils see it after they have answered."),
    )
    topic = line_field(pgettext_lazy("question", "Topic"), faults.LONGEST_TOPIC)
    age = tiles_field(_("Age band"), {"": pgettext_lazy("age", "Any"), **AGES})

    def __init__(
        self, data: Any = None, files: Any = None, *, language: str, shown: Question
    ) -> None:
        initial = {name: getattr(shown, name) for name in (*_AS_TYPED, "kind")}
        super().__init__(data, files, initial=initial | UI[shown.kind].initial(shown, language))
        self.language = language
        for ui in UI.values():
            self.fields |= ui.fields()
        self.fields["topic"].widget.attrs["list"] = "topics"
        # As far as it is written, for the preview.
        self.question = shown

    def editor_parts(self) -> list[tuple[list[dict[str, Any]], bool]]:
        """For each template, the kinds that share it, and whether one of them is chosen."""
        shared = defaultdict(list)
        for kind, ui in UI.items():
            part = {"kind": kind, "ui": ui, "chosen": kind == self["kind"].value()}
            template = ui.editor_template
            shared[kind if template == KindUI.editor_template else template].append(
                part | ui.editor_context(self)
            )
        return [(parts, any(each["chosen"] for each in parts)) for parts in shared.values()]

    def clean(self) -> None:
        typed = self.cleaned_data
        if "kind" not in typed:
            return
        ui, common = UI[typed["kind"]], {name: typed.get(name, "") for name in _AS_TYPED}
        draft = ui.read(Question(Kind(typed["kind"]), options=(), **common), typed)
        self.question = faults.tidy(draft).with_ids_of(self.question)
        errors = ui.doubts(self.question, typed, self.language)
        for fault in kind_of(draft).faults(self.question):
            if fault in (Fault.NO_TEXT, Fault.TEXT_TOO_LONG):
                self.add_error("text", fault_text(fault))
            else:
                errors.append(fault_text(fault))
        if errors:
            raise forms.ValidationError([*errors])
