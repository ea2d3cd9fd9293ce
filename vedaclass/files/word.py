"""Word documents, streamed: paragraphs with their labels, emphasis and pictures, and tables.

python-docx loads the whole document before any limit applies, and counts out no list labels.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from xml.etree.ElementTree import Element

from vedaclass.files.content import BOLD, COLOURED, HIGHLIGHTED, UNDERLINED, FileContent, Line
from vedaclass.files.package import Package
from vedaclass.files.problems import MOST_CHARACTERS, MOST_LINES, FileProblem, UnreadableFile
from vedaclass.files.rows import CellBudget, Row, Sheets
from vedaclass.files.superscripts import aligned, lowered, raised
from vedaclass.files.word_numbering import ListNumbering, setting

_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = {"pPr", "del", "moveFrom", "Fallback"}
_OFF = ("0", "false", "off")
# The Symbol font keeps Greek letters and signs at the codes of other characters.
_SYMBOLS = dict(
    zip(
        "abgdelmnprstwDSW\xb0\xb1\xb4\xb8\xa3\xb3\xb9\xbb\xae\xd7\xa5\xd6-+=",
        "αβγδελμνπρστωΔΣΩ°±×÷≤≥≠≈→·∞√−+=",
        strict=True,
    )
)
# Text, its emphasis, and its vertical alignment.
Run = tuple[str, int, str]


def read_word(package: Package, main: str) -> FileContent:
    document = _Document(package, package.links(main))
    tables: Sheets = {}
    rows: list[Row] = []
    allowance = CellBudget()
    number = 0
    for element in package.trees(main, {"p", "tr"}, marks={"tbl"}):
        if element.tag == "tbl":
            rows, number = tables.setdefault(str(len(tables) + 1), []), 0
        elif element.tag == "p":
            document.add(document.paragraph(element))
        else:
            number += 1
            allowance.add(rows, number, document.row(element))
    tables = {name: rows for name, rows in tables.items() if rows}
    return FileContent("word", paragraphs=document.lines, sheets=tables, pictures=document.pictures)


class _Document:
    def __init__(self, package: Package, links: dict[str, str]) -> None:
        self.package = package
        self.links = links
        self.lines: list[Line] = []
        self.pictures: dict[str, bytes] = {}
        self.characters = 0
        self.lists = ListNumbering(
            package.trees(links.get("numbering", ""), {"abstractNum", "num"})
        )
        self.styles = {
            style.get("styleId", ""): (
                setting(style, "basedOn"),
                setting(style, "rPr", "b"),
                setting(style, "pPr", "numPr", "numId"),
                setting(style, "pPr", "numPr", "ilvl"),
            )
            for style in package.trees(links.get("styles", ""), {"style"})
        }

    def add(self, lines: list[Line]) -> None:
        self.lines += [Line(at, *line[1:]) for at, line in enumerate(lines, len(self.lines) + 1)]
        if len(self.lines) > MOST_LINES:
            raise UnreadableFile(FileProblem.TOO_MANY_LINES, limit=MOST_LINES)

    def row(self, row: Element) -> list[str]:
        """Add a table row to the lines, as Word would paste it, and give its cells."""
        cells, texts = [], []
        for cell in row.findall("tc"):
            lines = [line for each in cell.iter("p") for line in self.paragraph(each)]
            cells.append([line for line in lines if line.text.strip() or line.pictures])
            texts.append("\n".join(line.text for line in cells[-1]))
            texts += [""] * (min(int(setting(cell, "tcPr", "gridSpan") or 1), 64) - 1)
        lines = [line for cell in cells for line in cell]
        if all(len(cell) <= 1 for cell in cells):
            text = "\t".join(line.text for line in lines)
            marks = b"\0".join(line.emphasis for line in lines)
            lines = [Line(0, text, marks, tuple(name for line in lines for name in line.pictures))]
        self.add(lines)
        return texts

    def paragraph(self, paragraph: Element) -> list[Line]:
        look = paragraph.find("pPr")
        bold, name, depth = self._style(setting(look, "pStyle"))
        label = self.lists.label(
            setting(look, "numPr", "numId") or name,
            int(setting(look, "numPr", "ilvl") or depth or 0),
        )
        runs = [(f"{label} ", 0, "")] if label else []
        for (heavy, shift), alike in groupby(self._runs(paragraph, bold), lambda run: run[1:]):
            runs.append((aligned("".join(run[0] for run in alike), shift), heavy, ""))
        text = "".join(run[0] for run in runs)
        self.characters += len(text)
        if self.characters > MOST_CHARACTERS or text.count("\n") > MOST_LINES:
            raise UnreadableFile(FileProblem.TOO_COMPLEX)
        weights = b"".join(bytes([heavy]) * len(part) for part, heavy, _ in runs)
        lines: list[Line] = []
        at = 0
        for part in text.split("\n"):
            pictures = () if lines else self._pictures(paragraph)
            lines.append(Line(0, part, weights[at : at + len(part)], pictures))
            at += len(part) + 1
        return lines

    def _style(self, name: str) -> tuple[str, str, str]:
        bold = numbering = depth = ""
        for _ in range(10):
            if name not in self.styles:
                break
            name, *own = self.styles[name]
            bold, numbering, depth = bold or own[0], numbering or own[1], depth or own[2]
        return bold, numbering, depth

    def _runs(self, parent: Element, bold: str) -> Iterator[Run]:
        for child in parent:
            if child.tag == "oMath":
                yield _formula(child), 0, ""
            elif child.tag == "r":
                look = child.find("rPr")
                weight = setting(look, "b") or self._style(setting(look, "rStyle"))[0] or bold
                if setting(look, "vanish") in ("", *_OFF):
                    text = "".join(map(_characters, child))
                    yield text, _emphasis(look, weight), setting(look, "vertAlign")
            elif child.tag not in _UNSEEN:
                yield from self._runs(child, bold)

    def _pictures(self, paragraph: Element) -> tuple[str, ...]:
        ids = [each.get("embed", "") for each in paragraph.iter("blip")]
        ids = ids or [each.get("id", "") for each in paragraph.iter("imagedata")]
        names = tuple(self.links.get(each, "") for each in ids)
        for name in names:
            if name not in self.pictures and name in self.package:
                self.pictures[name] = self.package.read(name)
        return names


def _emphasis(look: Element | None, weight: str) -> int:
    marks = BOLD * (weight not in ("", *_OFF))
    if look is None:
        return marks
    marks += UNDERLINED * (setting(look, "u") not in ("", "none"))
    marks += HIGHLIGHTED * (setting(look, "highlight") not in ("", "none", "white"))
    # Text pasted from the web comes in greys and blues: only red and green are a teacher's.
    if re.fullmatch("[0-9A-Fa-f]{6}", colour := setting(look, "color")):
        red, green, blue = bytes.fromhex(colour)
        marks += COLOURED * (max(red, green) - blue > 80 and abs(red - green) > 60)
    return marks


def _characters(element: Element) -> str:
    if element.tag == "t":
        return element.text or ""
    if element.tag == "sym":
        known = _SYMBOLS if element.get("font") == "Symbol" else {}
        return known.get(chr(int(element.get("char", "0"), 16) & 0xFF), "\ufffd")
    # An embedded object, such as an old-style equation, leaves a mark that something is missing.
    return "\ufffd" if element.tag == "object" else _CHARACTERS.get(element.tag, "")


def _formula(element: Element) -> str:
    """An equation on one line, so that a half does not become 12."""
    if element.tag == "t":
        return element.text or ""
    parts = [(child.tag, _formula(child)) for child in element]
    named, text = dict(parts), "".join(part for _, part in parts)
    match element.tag:
        case "f":
            return f" {_grouped(named.get('num', ''))}/{_grouped(named.get('den', ''))}"
        case "rad":
            return f"{raised(named.get('deg', ''))}√{_grouped(named.get('e', ''))}"
        case "d":
            ends = [element.find(f"dPr/{end}") for end in ("begChr", "endChr")]
            left, right = (
                usual if end is None else end.get("val", "")
                for end, usual in zip(ends, "()", strict=True)
            )
            return left + "; ".join(part for tag, part in parts if tag == "e") + right
        case "sup":
            return raised(text)
        case "sub":
            return lowered(text)
        case "nary" | "m" | "eqArr":
            return "\ufffd"
    return text


def _grouped(text: str) -> str:
    return text if text.isalnum() else f"({text})"
