"""The preview's corrections. A box left empty is worked out from the file."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from quiz.formats import READERS, ColumnRole, Corrections, Reading
from quiz.wording import ROLES, format_name
from vedaclass.files import ENCODINGS, SEPARATORS

_HEADER_ROWS = 20
_ENCODINGS = {
    "cp1251": _("Russian, Windows"),
    "cp1252": _("Western, Windows"),
    "cp866": _("Russian, DOS"),
}
_SEPARATORS = {
    "\t": pgettext_lazy("separator", "Tab"),
    ";": pgettext_lazy("separator", "Semicolon"),
    ",": pgettext_lazy("separator", "Comma"),
}


@dataclass(frozen=True)
class Dropdown:
    """A drop-down list. Its empty choice shows what was worked out."""

    name: str
    label: Any
    choices: Mapping[str, Any]
    chosen: str
    found: str
    samples: tuple[str, ...] = ()

    @property
    def automatic(self) -> str:
        if self.name == "sheet" and not self.chosen and not self.found:
            return gettext("All that have questions")
        if self.chosen or self.found not in self.choices:
            return gettext("Work it out")
        return gettext("%(choice)s (auto)") % {"choice": self.choices[self.found]}


def corrections_in(sent: QueryDict) -> Corrections:
    """Columns are dropped when what they were chosen for has changed."""
    chosen = Corrections(
        format=_one_of(sent, "format", READERS),
        encoding=_one_of(sent, "encoding", ENCODINGS),
        separator=_one_of(sent, "separator", SEPARATORS),
        sheet=sent.get("sheet", ""),
        header=int(row) if re.fullmatch("[0-9]{1,6}", row := sent.get("header", "")) else None,
        join_lines="join_lines" in sent,
        turned="turned" in sent,
    )
    if sent.get("columns_of") == table_of(chosen):
        named = ((re.fullmatch("column-([0-9]{1,4})", name), sent.get(name)) for name in sent)
        columns = {
            int(at[1]): ColumnRole(role) for at, role in named if at and role and role in ROLES
        }
        chosen = replace(chosen, columns=columns)
    return chosen


def table_of(chosen: Corrections) -> str:
    return repr((chosen.format, chosen.separator, chosen.sheet))


def _one_of(sent: QueryDict, name: str, allowed: Any) -> str:
    return value if (value := sent.get(name, "")) in allowed else ""


def file_boxes(chosen: Corrections, reading: Reading, pasted: bool) -> list[Dropdown]:
    """The drop-down lists that matter for this file."""
    boxes = []

    def box(name: str, label: Any, choices: Mapping[str, Any], wanted: object) -> None:
        value = getattr(chosen, name)
        value = "" if value is None else str(value)
        if wanted or value:
            boxes.append(Dropdown(name, label, choices, value, str(getattr(reading, name))))

    formats = {key: format_name(key) for key in READERS}
    box("format", pgettext_lazy("import", "Format"), formats, True)
    encodings = {name: _ENCODINGS.get(name, name.upper()) for name in ENCODINGS}
    box(
        "encoding",
        _("Encoding, if the letters look wrong"),
        encodings,
        not pasted and reading.encoding,
    )
    sheets = {name: name for name in (*reading.sheets, chosen.sheet) if name}
    box("sheet", _("Sheet or table"), sheets, len(sheets) > 1)
    separators = {sign: _SEPARATORS.get(sign, sign.strip()) for sign in SEPARATORS}
    box("separator", _("Between the columns"), separators, reading.encoding and reading.columns)
    rows = {"0": gettext("No headings")}
    for row in sorted({*range(1, _HEADER_ROWS + 1), reading.header} - {0}):
        rows[str(row)] = gettext("Row %(number)s") % {"number": row}
    box("header", _("Where the headings are"), rows, reading.columns)
    return boxes


def column_boxes(chosen: Corrections, reading: Reading) -> list[Dropdown]:
    return [
        Dropdown(
            f"column-{at}",
            column.heading or gettext("Column %(number)s") % {"number": at + 1},
            {str(role): label for role, label in ROLES.items()},
            chosen.columns.get(at, ""),
            column.role,
            column.samples,
        )
        for at, column in enumerate(reading.columns)
        if column.samples or at in chosen.columns
    ]
