"""Excel 97-2003 workbooks."""

import struct
from collections import defaultdict
from io import StringIO
from itertools import pairwise
from typing import Any

import xlrd

from vedaclass.files.cell_formats import BUILT_IN, shown
from vedaclass.files.lost import Lost
from vedaclass.files.problems import MOST_CELLS, FileProblem, UnreadableFile
from vedaclass.files.rows import Anchored, CellBudget, Row, Sheets
from vedaclass.files.superscripts import aligned

# Records that begin with a row and a column; those of a run also end with its last column.
_CELLS = {0x0006, 0x00D6, 0x00FD, 0x0201, 0x0203, 0x0204, 0x0205, 0x027E}
_RUNS = {0x00BD, 0x00BE}
_SHEET_START = 0x0809
_MERGED = 0x00E5
_DRAWING, _OBJECT = 0x00EC, 0x005D
# The header of a drawing's anchor, which then gives flags, a column, an offset and a row.
_ANCHOR = b"\x10\xf0\x12\0\0\0"
_OBJECTS = {5: Lost.CHART, 8: Lost.OBJECT}
_ALIGNMENTS = {1: "superscript", 2: "subscript"}


def read_xls(data: bytes, rich: bool) -> Sheets:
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
    stream = book.mem[book.base : book.base + book.stream_len]
    _measure(stream, book.nsheets)
    anchored = _anchored(stream) if rich else {}
    allowance = CellBudget()
    sheets = sorted(book.sheets(), key=lambda sheet: sheet.visibility)
    return {
        sheet.name: allowance.with_marks(
            _rows(book, sheet, allowance, rich), anchored.get(sheet.number, ())
        )
        for sheet in sheets
    }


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


def _anchored(stream: bytes) -> dict[int, list[Anchored]]:
    """Where each sheet has pictures and charts, which xlrd does not read."""
    marks: dict[int, list[Anchored]] = defaultdict(list)
    at, sheet, row, column = 0, -1, 0, 0
    while at + 4 <= len(stream):
        record, length = struct.unpack_from("<2H", stream, at)
        body, at = stream[at + 4 : at + 4 + length], at + 4 + length
        if record == _SHEET_START:
            sheet += body[2:4] == b"\x10\0"
        elif record == _DRAWING and len(anchor := body.partition(_ANCHOR)[2]) >= 8:
            _, column, _, row = struct.unpack_from("<4H", anchor)
        elif record == _OBJECT and len(body) > 4 and body[4] in _OBJECTS:
            marks[sheet].append((row + 1, column + 1, _OBJECTS[body[4]].mark))
        elif not record:
            break
    return marks


def _rows(book: Any, sheet: Any, allowance: CellBudget, rich: bool) -> list[Row]:
    rows: list[Row] = []
    for at in range(sheet.nrows):
        texts = [_text(book, cell) for cell in sheet.row(at)]
        for column, text in enumerate(texts):
            if runs := sheet.rich_text_runlist_map.get((at, column)):
                texts[column] = text[: runs[0][0]] + "".join(
                    aligned(
                        text[start:end], _ALIGNMENTS.get(book.font_list[font].escapement, ""), rich
                    )
                    for (start, font), (end, _) in pairwise([*runs, (len(text), 0)])
                )
        allowance.add(rows, at + 1, texts)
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
