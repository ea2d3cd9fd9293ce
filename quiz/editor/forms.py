"""The editor's form. Every kind has fields of its own, so changing the kind loses nothing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from quiz import faults
from quiz.bank.names import AGES
from quiz.editor.passages import SharedPassage, settle
from quiz.faults import Fault
from quiz.kinds.components import UI
from quiz.kinds.fields import line_field, lines_field, tiles_field
from quiz.kinds.registry import kind_of
from quiz.kinds.ui import KindUI
from quiz.questions import Kind, Question
from quiz.wording import fault_text
from vedaclass.pictures.fields import PictureField
from vedaclass.richfield.validators import problems_in

_AS_TYPED = ("text", "explanation", "topic", "age", "picture", "picture_description", "passage")
_FIELD_AT_FAULT = {
    Fault.NO_TEXT: "text",
    Fault.TEXT_TOO_LONG: "text",
    Fault.PASSAGE_TOO_LONG: "passage",
}


def _texts_of(question: Question) -> list[tuple[str | None, str]]:
    """Each with its field, if it has one of its own."""
    return [
        *((name, getattr(question, name)) for name in ("text", "explanation", "passage")),
        *((None, side) for each in question.options for side in (each.text, each.match)),
    ]


class PictureForm(forms.Form):
    picture = PictureField(label=pgettext_lazy("question", "Picture"))


class QuestionForm(PictureForm):
    use_required_attribute = False

    kind = tiles_field(_("Kind of question"), {k: ui.label for k, ui in UI.items()}, required=True)
    text = lines_field(pgettext_lazy("editor", "Question"), 3, rich="")
    picture_description = line_field(
        _("What the picture shows"),
        faults.LONGEST_DESCRIPTION,
        rich=None,
        help_text=_("For pupils who cannot see it. Do not give the answer away."),
    )
    explanation = lines_field(
        pgettext_lazy("question", "Explanation"),
        3,
        rich="",
        most=faults.LONGEST_EXPLANATION,
        help_text=_("Pupils see it after they have answered."),
    )
    topic = line_field(pgettext_lazy("question", "Topic"), faults.LONGEST_TOPIC, rich=None)
    passage = lines_field(
        pgettext_lazy("editor", "Passage"),
        5,
        rich="",
        help_text=_(
            "It stays in view beside each of its questions, and a change reaches them all. "
            "Empty it to take this question out."
        ),
    )
    passage_of = forms.CharField(required=False)
    age = tiles_field(_("Age band"), {"": pgettext_lazy("age", "Any"), **AGES})

    def __init__(
        self,
        data: Any = None,
        files: Any = None,
        *,
        language: str,
        shown: Question,
        passages: Sequence[SharedPassage] = (),
        is_stored: bool = False,
    ) -> None:
        initial = {name: getattr(shown, name) for name in (*_AS_TYPED, "kind")}
        initial["passage_of"] = next((x.key for x in passages if x.text == shown.passage), "")
        super().__init__(data, files, initial=initial | UI[shown.kind].initial(shown, language))
        self.language, self.passages = language, list(passages)
        # The passage whose whole group gets the new wording.
        self.replaced_passage = ""
        for ui in UI.values():
            self.fields |= ui.fields()
        self.fields["topic"].widget.attrs["list"] = "topics"
        # As far as it is written, for the preview.
        self.question = shown
        # Stored text may only look like a broken formula, as a regular expression's `\(` does.
        self.spared = [text for name, text in _texts_of(shown) if is_stored and "⟦" not in text]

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
        passage = faults.tidy(replace(draft, text=draft.passage)).text
        passage, self.replaced_passage = settle(
            self.passages, typed.get("passage_of", ""), passage, self.question.passage
        )
        self.question = replace(faults.tidy(draft), passage=passage).with_ids_of(self.question)
        broken = self._check_marks()
        errors = ui.doubts(self.question, typed, self.language)
        for fault in kind_of(draft).faults(self.question):
            if fault in _FIELD_AT_FAULT:
                self.add_error(_FIELD_AT_FAULT[fault], fault_text(fault))
            elif not (broken and fault is Fault.BROKEN_MARKS):
                errors.append(fault_text(fault))
        if errors:
            raise forms.ValidationError([*errors])

    def _check_marks(self) -> bool:
        """Reports broken formulas and missing pictures where they are. True if there are any."""
        known = {each for text in self.spared for each in problems_in(text)}
        found = dict.fromkeys(
            (name, each)
            for name, text in _texts_of(self.question)
            for each in problems_in(text)
            if each not in known
        )
        for name, problem in found:
            self.add_error(name, problem)
        return bool(found)
