"""Excel workbooks, streamed: a cell is counted before any room is made for it.

python-calamine gives no formats, so it reads 10² as 102, and 25% as 0.25.
"""

import re
from functools import lru_cache
from xml.etree.ElementTree import Element

from vedaclass.files.cell_formats import BUILT_IN, shown
from vedaclass.files.package import Package
from vedaclass.files.rows import CellBudget, Row, Sheets
from vedaclass.files.superscripts import aligned

_ESCAPE = re.compile(r"_x(?![Dd][89A-Fa-f])([0-9A-Fa-f]{4})_")


def read_xlsx(package: Package, main: str) -> Sheets:
    links = package.links(main)
    entries = list(package.trees(main, {"sheet", "workbookPr"}))
    book = _Book(package, links, any(each.get("date1904") in ("1", "true") for each in entries))
    sheets = [each for each in entries if each.tag == "sheet"]
    sheets.sort(key=lambda sheet: sheet.get("state", "visible") != "visible")
    return {sheet.attrib["name"]: book.rows(links[sheet.attrib["id"]]) for sheet in sheets}


class _Book:
    def __init__(self, package: Package, links: dict[str, str], from_1904: bool) -> None:
        self.package = package
        self.from_1904 = from_1904
        self.allowance = CellBudget()
        self.strings = [_text(si) for si in package.trees(links.get("sharedStrings", ""), {"si"})]
        self.patterns = _patterns(package, links.get("styles", ""))

    def rows(self, part: str) -> list[Row]:
        rows: list[Row] = []
        number = 0
        for row in self.package.trees(part, {"row"}):
            number = max(int(row.get("r") or number + 1), 1)
            cells: list[str] = []
            column = 0
            for cell in row:
                column = _column(cell.get("r", "").rstrip("0123456789")) or column + 1
                if len(cell) and (text := self._value(cell).strip()):
                    self.allowance.reach(number, column)
                    cells += [""] * (column - len(cells))
                    cells[column - 1] = text
            self.allowance.add(rows, number, cells)
        return rows

    def _value(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext("v")
        if kind == "inlineStr":
            return "".join(map(_text, cell.findall("is")))
        if not value:
            # Text that began with "=" and was saved as a formula that nothing has worked out.
            formula = cell.findtext("f")
            return f"={formula}" if formula and kind != "str" else ""
        if kind == "s":
            return self.strings[int(value)]
        if kind == "b":
            return "TRUE" if value in ("1", "true") else "FALSE"
        if kind == "n":
            return shown(float(value), self.patterns.get(cell.get("s", "0"), ""), self.from_1904)
        return value.removesuffix("T00:00:00") if kind == "d" else value


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    number = 0
    for letter in letters[:8].upper():
        number = number * 26 + (ord(letter) - ord("A")) % 26 + 1
    return number


def _text(string: Element) -> str:
    text = string.findtext("t") or ""
    for run in string.findall("r"):
        shift = run.find("rPr/vertAlign")
        text += aligned(run.findtext("t") or "", "" if shift is None else shift.get("val", ""))
    if "_x" in text:
        text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _patterns(package: Package, part: str) -> dict[str, str]:
    """The number format of each cell style."""
    known = {str(number): pattern for number, pattern in BUILT_IN.items()}
    styles: list[str] = []
    for group in package.trees(part, {"numFmts", "cellXfs"}):
        if group.tag == "numFmts":
            known |= {each.get("numFmtId", ""): each.get("formatCode", "") for each in group}
        else:
            styles = [each.get("numFmtId", "") for each in group]
    return {str(style): known.get(number, "") for style, number in enumerate(styles)}
