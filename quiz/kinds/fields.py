"""The parts that kinds make their fields in the editor from."""

import re
from typing import Any

from django import forms

from quiz.faults import one_line
from quiz.questions import MOST_ANSWERS
from vedaclass.richtext.parsing import BLOCKS

LINES = range(MOST_ANSWERS)
_BLOCK_MARK = re.compile(f"⟦(/?)(?:{'|'.join(BLOCKS)})⟧")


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
    """An entry to a line, but a table, a list or a block of code is one entry."""
    entries: list[list[str]] = []
    in_block = False
    for line in text.splitlines():
        if not in_block:
            entries.append([])
        entries[-1].append(line)
        if marks := _BLOCK_MARK.findall(line):
            in_block = not marks[-1]
    return [*filter(None, ("\n".join(x) if x[1:] else one_line(x[0]) for x in entries))]


def growing_lines(form: forms.Form, fewest: int, *parts: str) -> list[dict[str, Any]]:
    """The values of numbered fields, line by line. One empty line shows after the last filled."""
    lines = [{part: form[f"{part}{at}"].value() or "" for part in parts} for at in LINES]
    shown = max([fewest, *(at + 2 for at, line in enumerate(lines) if any(line.values()))])
    return [{**line, "hidden": at >= shown} for at, line in enumerate(lines)]
