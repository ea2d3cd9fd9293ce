"""Word documents, streamed: paragraphs with their labels, emphasis and pictures, and tables.

python-docx loads the whole document before any limit applies, and counts out no list labels.
"""

from collections.abc import Iterator
from itertools import groupby
from xml.etree.ElementTree import Element

from vedaclass.files.content import HIGHLIGHTED, FileContent, Line, WordTable
from vedaclass.files.lost import Lost
from vedaclass.files.package import Package
from vedaclass.files.problems import MOST_CHARACTERS, MOST_LINES, FileProblem, UnreadableFile
from vedaclass.files.rows import CellBudget, Sheets
from vedaclass.files.superscripts import aligned
from vedaclass.files.word_code import MONOSPACE, with_code
from vedaclass.files.word_numbering import ListNumbering, setting
from vedaclass.files.word_runs import Run, RunReader, is_shaded, look_of
from vedaclass.richtext import markup


def read_word(package: Package, main: str, rich: bool) -> FileContent:
    document = _Document(package, main, rich, finds_code=rich)
    # Where nearly all is in a typewriter font, the font is no sign of code.
    if document.monospace * 10 > document.characters * 9:
        document = _Document(package, main, rich, finds_code=False)
    return FileContent(
        "word",
        paragraphs=document.lines,
        sheets={name: rows for name, rows in document.sheets.items() if rows},
        pictures=document.reader.embedded.pictures,
        tables={number: table for number, table in document.tables.items() if table.rows},
    )


class _Document:
    def __init__(self, package: Package, main: str, rich: bool, finds_code: bool) -> None:
        self.reader = RunReader(package, main, rich)
        self.finds_code = finds_code
        self.lines: list[Line] = []
        self.tables: dict[int, WordTable] = {}
        self.sheets: Sheets = {}
        self.characters = self.monospace = 0
        self._allowance = CellBudget()
        self._lists = ListNumbering(
            package.trees(self.reader.links.get("numbering", ""), {"abstractNum", "num"})
        )
        self._waiting: list[Line] = []
        table = row = 0
        for element in package.trees(main, {"p", "tr"}, marks={"tbl", "altChunk"}):
            if element.tag == "tbl":
                table, row = self._open_table(), 0
            elif element.tag == "tr":
                table = table or self._open_table()
                self._row(element, table, row := row + 1)
            else:
                self._block(element, 0, 0)
        self._flush()

    def _block(self, element: Element, table: int, shading: int) -> None:
        if element.tag == "p":
            self._waiting += self._paragraph(element, table, shading)
            self._check_lines()
            boxes, self.reader.boxes = self.reader.boxes, []
            for box in boxes:
                self._block(box, table, shading)
        elif element.tag == "tbl":
            inner = self._open_table()
            for number, row in enumerate(_children(element, "tr"), 1):
                self._row(row, inner, number)
        elif element.tag == "altChunk":
            self._waiting.append(Line(0, Lost.OBJECT.mark, bytes(2), (), table))
        else:
            for child in element:
                self._block(child, table, shading)

    def _flush(self, keep_empty: bool = True) -> None:
        """Paragraphs wait to be numbered, as a block of code makes one line of several."""
        lines = with_code(self._waiting) if self.monospace else self._waiting
        lines = [line for line in lines if keep_empty or line.text.strip()]
        self.lines += [Line(at, *line[1:]) for at, line in enumerate(lines, len(self.lines) + 1)]
        self._waiting = []

    def _check_lines(self) -> None:
        if len(self.lines) + len(self._waiting) + len(self.tables) > MOST_LINES:
            raise UnreadableFile(FileProblem.TOO_MANY_LINES, limit=MOST_LINES)

    def _open_table(self) -> int:
        self._flush()
        self.tables[number := len(self.tables) + 1] = WordTable(len(self.lines) + 1)
        self._check_lines()
        return number

    def _row(self, row: Element, table: int, number: int) -> None:
        """Add a table row to the lines, as Word would paste it."""
        if row.find("trPr/del") is not None:
            return
        self._flush()
        start = len(self.lines)
        cells: list[list[Line]] = _empty_cells(setting(row, "trPr", "gridBefore"), 0)
        for cell in _children(row, "tc"):
            first = len(self.lines)
            self._block(cell, table, HIGHLIGHTED * is_shaded(cell.find("tcPr/shd")))
            self._flush(keep_empty=False)
            cells.append([line for line in self.lines[first:] if line.text.strip()])
            cells += _empty_cells(setting(cell, "tcPr", "gridSpan"), 1)
        lines = self.lines[start:]
        if all(len(cell) <= 1 for cell in cells) and all(line.table == table for line in lines):
            text = "\t".join(line.text for line in lines)
            emphasis = b"\0".join(line.emphasis for line in lines)
            pictures = tuple(name for line in lines for name in line.pictures)
            self.lines[start:] = [Line(start + 1, text, emphasis, pictures, table)]
            cells = [[line._replace(number=start + 1) for line in cell] for cell in cells]
        self._check_lines()
        texts = ["\n".join(line.text for line in cell) for cell in cells]
        self._allowance.add(self.sheets.setdefault(str(table), []), number, texts)
        self.tables[table].last = len(self.lines)
        if lines:
            self._allowance.reach(number, len(cells))
            self.tables[table].rows.append(cells)

    def _paragraph(self, paragraph: Element, table: int, shading: int) -> list[Line]:
        own = paragraph.find("pPr")
        name = setting(own, "pStyle")
        style = self.reader.styles.look(name, "pPr")
        runs = list(self.reader.runs(paragraph, self.reader.styles.look(name, "rPr")))
        if not runs and (setting(own, "rPr", "del") or setting(own, "rPr", "moveFrom")):
            return []
        shading |= HIGHLIGHTED * is_shaded((style | look_of(own)).get("shd"))
        label = self._lists.label(
            setting(own, "numPr", "numId") or setting(style.get("numPr"), "numId"),
            int(setting(own, "numPr", "ilvl") or setting(style.get("numPr"), "ilvl") or 0),
        )
        parts = [(f"{label} ", 0)] if label else []
        parts += self._joined(runs)
        text = "".join(part for part, _ in parts)
        if text.count("\n") > MOST_LINES:
            raise UnreadableFile(FileProblem.TOO_COMPLEX)
        emphasis = b"".join(bytes([bits | shading]) * len(part) for part, bits in parts)
        lines, at = [], 0
        for part in text.split("\n"):
            pictures = tuple(markup.pictures_in(part)) if "⟦" in part else ()
            lines.append(Line(0, part, emphasis[at : at + len(part)], pictures, table))
            at += len(part) + 1
        return lines

    def _joined(self, runs: list[Run]) -> Iterator[tuple[str, int]]:
        """Text and emphasis, with raised and lowered runs written as such."""
        heights = [run.position for run in runs if not run.is_mark and run.text.strip()]
        baseline = min(heights, key=abs, default=0)
        for _, group in groupby(runs, lambda run: run[1:]):
            first, *rest = group
            self.characters += (size := len(first.text) + sum(len(run.text) for run in rest))
            if self.characters > MOST_CHARACTERS:
                raise UnreadableFile(FileProblem.TOO_COMPLEX)
            text = first.text + "".join(run.text for run in rest)
            alignment, height = first.alignment, first.position - baseline
            # Whole phrases are nudged only to line up with a picture.
            nudged = abs(height) > 2 and len(text.split()) < 4 and not first.is_mark
            if nudged and not alignment.startswith("su"):
                alignment = "superscript" if height > 0 else "subscript"
            is_code = first.monospace and self.finds_code
            self.monospace += size * is_code
            yield aligned(text, alignment, self.reader.rich), first.emphasis + MONOSPACE * is_code


def _children(parent: Element, tag: str) -> Iterator[Element]:
    """Rows and cells may be wrapped in content controls."""
    for child in parent:
        yield from (child,) if child.tag == tag else _children(child, tag)


def _empty_cells(span: str, filled: int) -> list[list[Line]]:
    return [[] for _ in range(filled, min(int(span or 0), 64))]
