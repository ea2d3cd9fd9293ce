"""What the teacher types on a test's pages."""

from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from quiz.exams.forms import LONGEST_LIMIT
from quiz.exams.models import Candidate, Exam
from quiz.exams.register import RegisterLine, written_points
from quiz.exams.scales import Scale

MOST_STEPS = 12
LONGEST_MARK = 20


class PointsField(forms.DecimalField):
    """Takes 7.5 and 7,5 alike."""

    widget = forms.TextInput(attrs={"inputmode": "decimal"})

    def __init__(self, most: int, **more: Any) -> None:
        wrong = gettext("Points are a number from 0 to %(most)s.") % {"most": most}
        codes = ("required", "invalid", "min_value", "max_value", "max_decimal_places")
        messages = dict.fromkeys(codes, wrong)
        super().__init__(
            min_value=0, max_value=most, decimal_places=2, error_messages=messages, **more
        )

    def to_python(self, value: Any) -> Any:
        return super().to_python(value.replace(",", ".") if isinstance(value, str) else value)


def _moment(label: Any) -> forms.DateTimeField:
    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
    return forms.DateTimeField(label=label, widget=widget)


class TimesForm(forms.Form):
    opens_at = _moment(pgettext_lazy("test times", "Opens"))
    closes_at = _moment(pgettext_lazy("test times", "Closes"))
    minutes = forms.IntegerField(
        label=pgettext_lazy("test times", "Time limit, minutes"),
        min_value=1,
        max_value=LONGEST_LIMIT,
        required=False,
    )

    def __init__(self, data: Any, exam: Exam) -> None:
        super().__init__(data, initial={name: getattr(exam, name) for name in self.base_fields})

    def clean(self) -> None:
        opens, closes = map(self.cleaned_data.get, ("opens_at", "closes_at"))
        if opens and closes and closes <= opens:
            self.add_error("closes_at", gettext("A test closes later than it opens."))


class ExtraTimeForm(forms.Form):
    minutes = forms.IntegerField(label=_("Extra minutes"), min_value=1, max_value=LONGEST_LIMIT)


class PaperResultsForm(forms.Form):
    """Only what she has changed is stored, so a second tab undoes nothing."""

    def __init__(self, data: Any, lines: list[RegisterLine], total: int) -> None:
        super().__init__(data)
        self.lines = lines
        common: dict[str, Any] = {"required": False, "show_hidden_initial": True}
        for candidate in (each.candidate for each in lines):
            points, pupil = candidate.paper_points, candidate.pupil
            # The total may have fallen since these points were typed.
            most = max(total, int((points or 0) + Decimal("0.99")))
            fields = {
                "points": PointsField(most, initial=written_points(points), **common),
                "mark": forms.CharField(
                    max_length=LONGEST_MARK, initial=candidate.given_mark, **common
                ),
            }
            for name, field in fields.items():
                field.widget.attrs["aria-labelledby"] = f"paper-{name} name-{pupil.pk}"
                self.fields[f"{name}-{pupil.pk}"] = field

    def rows(self) -> list[tuple[RegisterLine, forms.BoundField, forms.BoundField]]:
        ids = [each.candidate.pupil_id for each in self.lines]
        pairs = zip(self.lines, ids, strict=True)
        return [(line, self[f"points-{pk}"], self[f"mark-{pk}"]) for line, pk in pairs]

    def save(self) -> None:
        changed = {name: self.cleaned_data[name] for name in self.changed_data}
        for line, points, mark in self.rows():
            if points.name in changed or mark.name in changed:
                candidate: Candidate = line.candidate
                candidate.set_paper_result(
                    changed.get(points.name, candidate.paper_points),
                    changed.get(mark.name, candidate.given_mark),
                )


class ScaleForm(forms.Form):
    def __init__(self, data: Any, scale: Scale) -> None:
        super().__init__(data)
        for at in range(MOST_STEPS):
            mark, percent = scale.steps[at] if at < len(scale.steps) else ("", None)
            self.fields[f"step-{at}"] = forms.CharField(
                max_length=LONGEST_MARK, required=False, initial=mark
            )
            self.fields[f"from-{at}"] = forms.IntegerField(
                min_value=0, max_value=100, required=False, initial=percent
            )
        for name, field in self.fields.items():
            field.widget.attrs["aria-labelledby"] = f"scale-{name.partition('-')[0]}"

    def rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"step-{at}"], self[f"from-{at}"]) for at in range(MOST_STEPS)]

    def clean(self) -> None:
        if self.errors:
            return
        pairs = [(self.cleaned_data[a.name], self.cleaned_data[b.name]) for a, b in self.rows()]
        steps = [each for each in pairs if each != ("", None)]
        bounds = [percent for _mark, percent in steps]
        if None in bounds or not all(mark for mark, _percent in steps):
            raise forms.ValidationError(gettext("Each line needs both a mark and its per cent."))
        if len(steps) < 2 or len(set(bounds)) < len(bounds) or 0 not in bounds:
            raise forms.ValidationError(
                gettext("Give two marks or more, each from its own per cent, the lowest from 0.")
            )
        self.scale = Scale.of(steps)
