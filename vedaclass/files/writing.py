"""Rows into XLSX or CSV. Whatever a person typed stays text: no cell is ever a formula."""

import csv
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, datetime
from io import BytesIO, StringIO
from typing import Any

XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
CSV_TYPE = "text/csv; charset=utf-8"
LONGEST_CELL = 32767

Cell = str | int | float | date | None
Rows = Iterable[Sequence[Cell]]

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# Apostrophes before the sign are guarded too, so that reading can always drop exactly one.
_FORMULA = re.compile(r"'*\s*[=+\-@]")
_LIKE_AN_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


def write_csv(rows: Rows, *, separator: str = ",") -> bytes:
    """UTF-8 with the mark that Excel needs. Russian Excel expects the separator ";"."""
    out = StringIO()
    # All text is quoted, so a spreadsheet that splits at another separator finds no formula.
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_neutral(cell) for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def write_tsv(rows: Iterable[Sequence[str]]) -> str:
    """For the clipboard: a line for each row, an empty one too."""
    cells = ((str(_neutral(" ".join(cell.split()))) for cell in row) for row in rows)
    return "\n".join(map("\t".join, cells))


def _neutral(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    text = NOT_IN_XML.sub("", cell)
    return f"'{text}" if _FORMULA.match(text) else text


def write_xlsx(
    sheets: Mapping[str, Rows], *, header: int = 1, hidden: Collection[str] = ()
) -> bytes:
    """One sheet for each name. Row `header` is bold and stays in view; 0 means none."""
    # Imported on first use: openpyxl takes 20 MB, and most lessons write no workbook.
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    bold, wrapped = Font(bold=True), Alignment(wrap_text=True, vertical="top")
    for name, source in sheets.items():
        rows = list(source)
        sheet = book.create_sheet(_sheet_name(name))
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        sheet.freeze_panes = f"A{header + 1}" if header else None
        for column, width in _widths(rows[max(header - 1, 0) :][:200]).items():
            sheet.column_dimensions[get_column_letter(column)].width = width
        for number, row in enumerate(rows, 1):
            cells = [_cell(sheet, value) for value in row]
            for cell in filter(None, cells):
                if number == header:
                    cell.font = bold
                if number >= header and len(str(cell.value)) > 50:
                    cell.alignment = wrapped
            sheet.append(cells)
    out = BytesIO()
    book.save(out)
    return out.getvalue()


def _cell(sheet: Any, value: Cell) -> Any:
    from openpyxl.cell import WriteOnlyCell

    if value is None or value == "":
        return None
    if isinstance(value, datetime):
        value = value.replace(tzinfo=None)
    if not isinstance(value, str):
        return WriteOnlyCell(sheet, value)  # type: ignore[arg-type]  # its stubs forget dates
    text = _LIKE_AN_ESCAPE.sub("_x005F_", NOT_IN_XML.sub("", value))
    cell = WriteOnlyCell(sheet, text[:LONGEST_CELL])
    cell.data_type = "s"
    if _FORMULA.match(text):
        # Without this, Excel makes a formula of the text as soon as the cell is edited.
        cell.quotePrefix = True
    return cell


def _sheet_name(name: str) -> str:
    return re.sub(r"[\\/*?:\[\]\s]+", " ", NOT_IN_XML.sub("", name))[:28].strip("' ") or "1"


def _widths(rows: Sequence[Sequence[Cell]]) -> dict[int, int]:
    widths: dict[int, int] = {}
    for row in rows:
        for column, value in enumerate(row, 1):
            widths[column] = max(widths.get(column, 8), min(len(str(value or "")) + 2, 52))
    return widths
