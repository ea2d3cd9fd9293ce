"""Excel 97-2003 workbooks."""

import struct
from io import StringIO
from typing import Any

import xlrd

from vedaclass.files.cell_formats import BUILT_IN, shown
from vedaclass.files.problems import MOST_CELLS, FileProblem, UnreadableFile
from vedaclass.files.rows import CellBudget, Row, Sheets

# Records that begin with a row and a column; those of a run also end with its last column.
_CELLS = {0x0006, 0x00D6, 0x00FD, 0x0201, 0x0203, 0x0204, 0x0205, 0x027E}
_RUNS = {0x00BD, 0x00BE}
_SHEET_START = 0x0809
_MERGED = 0x00E5


def read_xls(data: bytes) -> Sheets:
    try:
        book = xlrd.open_workbook(
            file_contents=data,
            logfile=StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            ignore_workbook_corruption=True,
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise UnreadableFile(FileProblem.ENCRYPTED) from error
        raise
    _measure(book.mem[book.base : book.base + book.stream_len], book.nsheets)
    allowance = CellBudget()
    sheets = sorted(book.sheets(), key=lambda sheet: sheet.visibility)
    return {sheet.name: _rows(book, sheet, allowance) for sheet in sheets}


def _measure(stream: bytes, sheets: int) -> None:
    """xlrd makes room for every cell up to the farthest, so find the farthest first."""
    at = starts = area = height = width = 0
    while at + 10 <= len(stream):
        record, length, row, column = struct.unpack_from("<4H", stream, at)
        if record == _SHEET_START:
            starts, area, height, width = starts + 1, area + height * width, 0, 0
        elif record in _CELLS or record in _RUNS:
            if record in _RUNS:
                (column,) = struct.unpack_from("<H", stream, at + 2 + length)
            height, width = max(height, row + 1), max(width, column + 1)
        elif record == _MERGED:
            for _, last, _, _ in struct.iter_unpack("<4H", stream[at + 6 : at + 4 + length]):
                height, width = max(height, last + 1), max(width, 1)
        elif not record:
            break
        at += 4 + length
    # Cells that are only coloured or ruled count here too, hence the wider bound.
    if area + height * width > 3 * MOST_CELLS:
        raise UnreadableFile(FileProblem.TOO_MANY_CELLS, limit=MOST_CELLS)
    if sheets > min(starts, 1000):
        raise UnreadableFile(FileProblem.TOO_COMPLEX)


def _rows(book: Any, sheet: Any, allowance: CellBudget) -> list[Row]:
    rows: list[Row] = []
    for at in range(sheet.nrows):
        allowance.add(rows, at + 1, [_text(book, cell) for cell in sheet.row(at)])
    return rows


def _text(book: Any, cell: Any) -> str:
    if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
        key = book.xf_list[cell.xf_index].format_key
        pattern = BUILT_IN.get(key) or book.format_map[key].format_str or ""
        return shown(cell.value, pattern, bool(book.datemode))
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return "TRUE" if cell.value else "FALSE"
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code[cell.value])
    return str(cell.value)
