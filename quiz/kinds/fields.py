"""The parts that kinds make their fields in the editor from."""

from typing import Any

from django import forms

from quiz.faults import one_line
from quiz.questions import MOST_ANSWERS

LINES = range(MOST_ANSWERS)


def line_field(
    label: Any = "", most: int | None = None, rich: str | None = "", **more: Any
) -> forms.CharField:
    """`rich` is the value of `data-rich`, or None for a field that takes no formatting."""
    field = forms.CharField(label=label, required=False, max_length=most, **more)
    # A browser would silently cut what is pasted.
    field.widget.attrs.pop("maxlength", None)
    field.widget.attrs["autocomplete"] = "off"
    if rich is not None:
        field.widget.attrs["data-rich"] = rich
    return field


def lines_field(label: Any, rows: int, rich: str | None = "lines", **more: Any) -> forms.CharField:
    return line_field(label, rich=rich, widget=forms.Textarea({"rows": rows}), **more)


def tiles_field(label: Any, choices: Any, required: bool = False) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label, choices=choices, required=required, widget=forms.RadioSelect
    )


def lines_in(text: str) -> list[str]:
    return [*filter(None, map(one_line, text.splitlines()))]


def growing_lines(form: forms.Form, fewest: int, *parts: str) -> list[dict[str, Any]]:
    """The values of numbered fields, line by line. One empty line shows after the last filled."""
    lines = [{part: form[f"{part}{at}"].value() or "" for part in parts} for at in LINES]
    shown = max([fewest, *(at + 2 for at, line in enumerate(lines) if any(line.values()))])
    return [{**line, "hidden": at >= shown} for at, line in enumerate(lines)]
