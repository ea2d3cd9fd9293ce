"""The editor's form. Every kind has fields of its own, so changing the kind loses nothing."""

from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from quiz import faults
from quiz.bank.names import AGES, KINDS
from quiz.faults import Fault
from quiz.formats.parsing import numbers
from quiz.questions import MOST_ANSWERS, Kind, Option, Question
from quiz.wording import fault_text
from vedaclass.pictures.fields import PictureField

_LINES = range(MOST_ANSWERS)
_PLACES = [(str(at), at + 1) for at in _LINES]
_AS_TYPED = ("text", "explanation", "topic", "age", "picture", "picture_description")
_LONGEST_NUMBER = 40


def _line(label: Any = "", most: int | None = None, **more: Any) -> forms.CharField:
    field = forms.CharField(label=label, required=False, max_length=most, **more)
    # A browser would silently cut what is pasted.
    field.widget.attrs.pop("maxlength", None)
    field.widget.attrs["autocomplete"] = "off"
    return field


def _lines(label: Any, rows: int, **more: Any) -> forms.CharField:
    return _line(label, widget=forms.Textarea({"rows": rows}), **more)


def _tiles(label: Any, choices: Any, required: bool = False) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label, choices=choices, required=required, widget=forms.RadioSelect
    )


class PictureForm(forms.Form):
    picture = PictureField(label=pgettext_lazy("question", "Picture"))


class QuestionForm(PictureForm):
    use_required_attribute = False

    kind = _tiles(_("Kind of question"), KINDS, required=True)
    text = _lines(pgettext_lazy("editor", "Question"), 3)
    right = forms.ChoiceField(choices=_PLACES, required=False)
    rights = forms.MultipleChoiceField(choices=_PLACES, required=False)
    truth = _tiles(
        _("The statement is"),
        {"true": pgettext_lazy("answer", "True"), "false": pgettext_lazy("answer", "False")},
    )
    accepted = _lines(
        _("The right answer"), 3, help_text=_("Several will do? Put each on its own line.")
    )
    strictness = _tiles(
        _("How strictly to mark"), {"": _("As in the whole set"), "verbatim": _("Word for word")}
    )
    number = _line(_("The right number"), _LONGEST_NUMBER)
    tolerance = _line(_("Give or take"), _LONGEST_NUMBER)
    unit = _line(pgettext_lazy("of measure", "Unit"), faults.LONGEST_UNIT)
    spare = _lines(
        _("Spare answers with no pair"), 2, help_text=_("Optional. Put each on its own line.")
    )
    steps = _lines(
        _("The items in their right order"),
        5,
        help_text=_("Put each on its own line. Pupils get them shuffled."),
    )
    picture_description = _line(
        _("What the picture shows"),
        faults.LONGEST_DESCRIPTION,
        help_text=_("For pupils who cannot see it. Do not give the answer away."),
    )
    explanation = _lines(
        pgettext_lazy("question", "Explanation"),
        3,
        most=faults.LONGEST_EXPLANATION,
        help_text=_("Pupils see it after they have answered."),
    )
    topic = _line(pgettext_lazy("question", "Topic"), faults.LONGEST_TOPIC)
    age = _tiles(_("Age band"), {"": pgettext_lazy("age", "Any"), **AGES})

    def __init__(
        self, data: Any = None, files: Any = None, *, language: str, shown: Question
    ) -> None:
        super().__init__(data, files, initial=_typed_out(shown, language))
        self.language = language
        for at in _LINES:
            self.fields |= {f"{part}{at}": _line() for part in ("option", "left", "pair")}
        self.fields["topic"].widget.attrs["list"] = "topics"
        # As far as it is written, for the preview, and what its key lacks.
        self.question = shown
        self.key_errors: list[str] = []

    def option_lines(self) -> list[dict[str, Any]]:
        right, rights = self["right"].value(), self["rights"].value() or ()
        return [
            {**line, "right": str(at) == right, "among_right": str(at) in rights}
            for at, line in enumerate(self._shown_lines(4, "option"))
        ]

    def pair_lines(self) -> list[dict[str, Any]]:
        return self._shown_lines(3, "left", "pair")

    def _shown_lines(self, fewest: int, *parts: str) -> list[dict[str, Any]]:
        lines = [{part: self[f"{part}{at}"].value() or "" for part in parts} for at in _LINES]
        shown = max([fewest, *(at + 2 for at, line in enumerate(lines) if any(line.values()))])
        return [{**line, "hidden": at >= shown} for at, line in enumerate(lines)]

    def clean(self) -> None:
        if "kind" not in self.cleaned_data:
            return
        typed, kind = self.cleaned_data, Kind(self.cleaned_data["kind"])
        is_number = kind is Kind.NUMBER
        has_margin = is_number and typed.get("tolerance")
        tolerance = numbers.parse(self._number("tolerance")) if has_margin else 0
        draft = Question(
            kind,
            options=tuple(self._options(kind)),
            tolerance=-1.0 if tolerance is None else float(tolerance),
            unit=typed.get("unit", "") if is_number else "",
            verbatim=kind is Kind.TEXT and typed.get("strictness") == "verbatim",
            **{name: typed.get(name, "") for name in _AS_TYPED},
        )
        self.question = faults.tidy(draft)
        for fault in faults.faults(self.question):
            if fault in (Fault.NO_TEXT, Fault.TEXT_TOO_LONG):
                self.add_error("text", fault_text(fault))
            else:
                self.key_errors.append(fault_text(fault))
        if _contradicts_itself(self.question):
            self.key_errors.append(gettext("The same option is both right and wrong."))
        if self.key_errors:
            raise forms.ValidationError([*self.key_errors])

    def _options(self, kind: Kind) -> list[Option]:
        typed = self.cleaned_data

        def lines(name: str) -> list[str]:
            return [*filter(None, map(faults.one_line, typed.get(name, "").splitlines()))]

        match kind:
            case Kind.CHOICE | Kind.MULTI:
                right = typed.get("rights", ()) if kind is Kind.MULTI else [typed.get("right")]
                texts = ((at, typed.get(f"option{at}")) for at in _LINES)
                return [Option(text, str(at) in right) for at, text in texts if text]
            case Kind.MATCH:
                pairs = [(typed.get(f"left{at}", ""), typed.get(f"pair{at}", "")) for at in _LINES]
                pairs += [("", text) for text in lines("spare")]
                return [Option(left, match=right) for left, right in pairs if left or right]
            case Kind.NUMBER if typed.get("number"):
                return [Option(numbers.key_of(self._number("number")) or "?")]
        name = {Kind.TRUEFALSE: "truth", Kind.TEXT: "accepted", Kind.ORDER: "steps"}.get(kind, "")
        return [Option(text) for text in lines(name)]

    def _number(self, name: str) -> str:
        text: str = self.cleaned_data[name].lstrip("± ")
        if self.language == "en" and numbers.is_ambiguous(text):
            message = gettext("“%(value)s” can be read two ways. Write it without the comma.")
            self.key_errors.append(message % {"value": text})
        return text


def _contradicts_itself(question: Question) -> bool:
    return faults.repeats_options(question) and bool(set(question.right) & set(question.wrong))


def _typed_out(question: Question, language: str) -> dict[str, Any]:
    typed = {name: getattr(question, name) for name in (*_AS_TYPED, "kind", "unit")}
    typed["strictness"] = "verbatim" if question.verbatim else ""
    key = "\n".join(question.right)
    match question.kind:
        case Kind.CHOICE | Kind.MULTI:
            typed |= {f"option{at}": option.text for at, option in enumerate(question.options)}
            rights = [str(at) for at, option in enumerate(question.options) if option.right]
            typed |= (
                {"rights": rights} if question.kind is Kind.MULTI else {"right": "".join(rights)}
            )
        case Kind.MATCH:
            for at, option in enumerate(each for each in question.options if each.text):
                typed |= {f"left{at}": option.text, f"pair{at}": option.match}
            typed["spare"] = "\n".join(question.wrong)
        case Kind.NUMBER:
            mark = "," if language == "ru" else "."
            tolerance = numbers.written(question.tolerance) if question.tolerance else ""
            typed |= {"number": key.replace(".", mark), "tolerance": tolerance.replace(".", mark)}
        case _:
            typed[{Kind.TRUEFALSE: "truth", Kind.TEXT: "accepted"}.get(question.kind, "steps")] = (
                key
            )
    return typed
