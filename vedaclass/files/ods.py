"""LibreOffice workbooks, which store each cell as it is shown, and runs of equal cells once."""

from xml.etree.ElementTree import Element

from vedaclass.files.cell_formats import shown
from vedaclass.files.embedded import Embedded
from vedaclass.files.lost import Lost
from vedaclass.files.package import Package
from vedaclass.files.problems import FileProblem, UnreadableFile
from vedaclass.files.rows import CellBudget, Row, Sheets
from vedaclass.files.superscripts import lowered, raised

_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}


def read_ods(package: Package, embedded: Embedded | None) -> Sheets:
    """With `embedded`, which takes the pictures, cells are rich text."""
    if any(True for _ in package.trees("META-INF/manifest.xml", {"encryption-data"})):
        raise UnreadableFile(FileProblem.ENCRYPTED)
    sheets: Sheets = {}
    rows: list[Row] = []
    shifts: dict[str, str] = {}
    allowance = CellBudget()
    number = 0
    for element in package.trees("content.xml", {"table-row", "style", "shapes"}, marks={"table"}):
        if element.tag == "style":
            for look in element.findall("text-properties"):
                shifts[element.get("name", "")] = look.get("text-position", "")
        elif element.tag == "table":
            rows, number = sheets.setdefault(element.get("name", ""), []), 0
        elif element.tag == "shapes":
            # Anchored to the page, these are in no cell, and are only kept among the pictures.
            if embedded:
                for each in element:
                    _drawn(each, embedded)
        else:
            repeats = max(int(element.get("number-rows-repeated", 1)), 1)
            if cells := _cells(element, allowance, number + repeats, shifts, embedded):
                for copy in range(1, repeats + 1):
                    allowance.add(rows, number + copy, cells)
            number += repeats
    return sheets


def _cells(
    row: Element,
    allowance: CellBudget,
    last: int,
    shifts: dict[str, str],
    embedded: Embedded | None,
) -> list[str]:
    cells: list[str] = []
    column = 0
    for cell in row:
        repeats = max(int(cell.get("number-columns-repeated", 1)), 1)
        text = "\n".join(_text(part, shifts, bool(embedded)) for part in cell.findall("p")).strip()
        if not text and (value := cell.get("value")):
            text = shown(float(value), "0.##%" if cell.get("value-type") == "percentage" else "")
        if embedded:
            text = " ".join([text, *(_drawn(each, embedded) for each in cell)]).strip()
        if text:
            allowance.reach(last, column + repeats)
            cells += [""] * (column - len(cells)) + [text] * repeats
        column += repeats
    return cells


def _drawn(element: Element, embedded: Embedded) -> str:
    if element.find("object") is not None:
        return Lost.OBJECT.mark
    if (image := element.find("image")) is not None:
        return embedded.picture(image.get("href", ""), element.findtext("desc", ""))
    return Lost.DRAWING.mark if element.tag in ("custom-shape", "g", "line") else ""


def _text(element: Element, shifts: dict[str, str], rich: bool) -> str:
    inner = "".join(_text(child, shifts, rich) + (child.tail or "") for child in element)
    text = _SPACES.get(element.tag, "") + (element.text or "") + inner
    shift = shifts.get(element.get("style-name", ""), "") if element.tag == "span" else ""
    if not shift or shift.startswith("0"):
        return text
    return lowered(text, rich) if shift.startswith(("sub", "-")) else raised(text, rich)
