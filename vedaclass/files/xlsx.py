"""Excel workbooks, streamed: a cell is counted before any room is made for it.

python-calamine gives no formats, so it reads 10² as 102, and 25% as 0.25.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element

from vedaclass.files.cell_formats import BUILT_IN, shown
from vedaclass.files.embedded import Embedded
from vedaclass.files.lost import Lost
from vedaclass.files.package import Package
from vedaclass.files.rows import Anchored, CellBudget, Row, Sheets
from vedaclass.files.superscripts import aligned
from vedaclass.richtext import markup

_ANCHORS = {"twoCellAnchor", "oneCellAnchor", "absoluteAnchor"}
_LINED: dict[str, markup.Style] = {"u": "u", "strike": "s"}
_OFF = ("0", "false", "none")
_ESCAPE = re.compile(r"_x(?![Dd][89A-Fa-f])([0-9A-Fa-f]{4})_")


def read_xlsx(package: Package, main: str, embedded: Embedded | None) -> Sheets:
    """With `embedded`, which takes the pictures, cells are rich text."""
    links = package.links(main)
    entries = list(package.trees(main, {"sheet", "workbookPr"}))
    from_1904 = any(each.get("date1904") in ("1", "true") for each in entries)
    book = _Book(package, links, from_1904, embedded)
    sheets = [each for each in entries if each.tag == "sheet"]
    sheets.sort(key=lambda sheet: sheet.get("state", "visible") != "visible")
    return {sheet.attrib["name"]: book.rows(links[sheet.attrib["id"]]) for sheet in sheets}


class _Book:
    def __init__(
        self, package: Package, links: dict[str, str], from_1904: bool, embedded: Embedded | None
    ) -> None:
        self.embedded = embedded
        self.package = package
        self.from_1904 = from_1904
        self.allowance = CellBudget()
        strings = package.trees(links.get("sharedStrings", ""), {"si"})
        self.strings = [_text(each, bool(embedded)) for each in strings]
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
        return self.allowance.with_marks(rows, self._anchored(part))

    def _anchored(self, sheet: str) -> Iterator[Anchored]:
        if not self.embedded or not (drawing := self.package.links(sheet).get("drawing")):
            return
        links = self.package.links(drawing)
        for anchor in self.package.trees(drawing, _ANCHORS):
            # A box with words in it is a remark to whoever fills the sheet in.
            is_remark = anchor.find("sp//t") is not None
            if not is_remark and (mark := self.embedded.mark(anchor, links)):
                yield _under(anchor, "row"), _under(anchor, "col"), mark

    def _value(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext("v")
        if kind == "inlineStr":
            return "".join(_text(each, bool(self.embedded)) for each in cell.findall("is"))
        if kind == "e" and cell.get("vm") and self.embedded:
            # Placed in the cell, and not over it.
            return Lost.PICTURE.mark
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


def _under(anchor: Element, axis: str) -> int:
    """The row or column under a picture's middle, as its corner often strays into a neighbour."""
    start = max(int(anchor.findtext(f"from/{axis}") or 0), 0)
    end = max(int(anchor.findtext(f"to/{axis}") or start), start)
    before, after = (int(anchor.findtext(f"{at}/{axis}Off") or 0) for at in ("from", "to"))
    # Offsets are from each cell's start, so large ones at both ends put it mostly in the second.
    return (
        (start + end) // 2
        + 1
        + (end == start + 1 and min(before, after) * 2 > max(before, after) > 150_000)
    )


def _text(string: Element, rich: bool) -> str:
    text = string.findtext("t") or ""
    for run in string.findall("r"):
        shift = run.find("rPr/vertAlign")
        part = aligned(run.findtext("t") or "", "" if shift is None else shift.get("val", ""), rich)
        for tag, style in _LINED.items() if rich else ():
            if (line := run.find(f"rPr/{tag}")) is not None and line.get("val") not in _OFF:
                part = markup.styled(style, part)
        text += part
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
