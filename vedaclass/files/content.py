"""What a file holds, seen as lines or as a table, whichever its reader wants."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from vedaclass.files.delimited import split
from vedaclass.files.problems import MOST_LINES, FileProblem, UnreadableFile
from vedaclass.files.rows import Row, Sheets

EMPHASES = BOLD, UNDERLINED, HIGHLIGHTED, COLOURED = 1, 2, 4, 8
ITALIC, STRUCK = 16, 32


class Line(NamedTuple):
    """A line of text, or a paragraph with its list label written out. It may be empty."""

    number: int
    text: str
    # From Word only: a byte for each character, the sum of its `EMPHASES`, `ITALIC` and `STRUCK`.
    emphasis: bytes = b""
    pictures: tuple[str, ...] = ()
    # The innermost Word table that it is in: a key of `FileContent.tables`, or 0.
    table: int = 0


@dataclass
class WordTable:
    """A Word table, which fills the lines from `first` to `last`."""

    first: int
    last: int = 0
    # A cell is its paragraphs, numbered as the lines that hold them. Spanned cells are empty.
    rows: list[list[list[Line]]] = field(default_factory=list)


@dataclass(frozen=True)
class Grid:
    rows: list[Row]
    sheet: str = ""
    # Of delimited text; empty for a single column.
    separator: str = ""


@dataclass(frozen=True)
class FileContent:
    kind: Literal["text", "word", "workbook"]
    text: str = ""
    encoding: str = ""
    paragraphs: list[Line] = field(default_factory=list)
    # A workbook's filled sheets, hidden ones last, or a Word file's tables, named "1", "2"...
    sheets: Sheets = field(default_factory=dict)
    pictures: dict[str, bytes] = field(default_factory=dict)
    tables: dict[int, WordTable] = field(default_factory=dict)

    @cached_property
    def lines(self) -> list[Line]:
        return self.lines_of("")

    def lines_of(self, sheet: str) -> list[Line]:
        """As `lines`, from a chosen sheet. A row's cells are joined by tabs."""
        if self.kind == "word":
            return self.paragraphs
        if self.kind == "text":
            _count_lines(self.text)
            return [Line(at, text) for at, text in enumerate(self.text.split("\n"), 1)]
        lines: list[Line] = []
        for row in self.table(sheet=sheet).rows:
            if lines and lines[-1].number < row.number - 1:
                lines.append(Line(row.number - 1, ""))
            text = "\t".join(row.cells)
            _count_lines(text, len(lines))
            lines += [Line(row.number, part) for part in text.split("\n")]
        return lines

    def table(self, *, separator: str = "", sheet: str = "") -> Grid:
        """The chosen or first sheet; text is split at the chosen or likeliest separator."""
        if self.sheets and not (separator and self.kind == "word"):
            name = sheet or next(iter(self.sheets))
            if name not in self.sheets:
                raise UnreadableFile(FileProblem.NO_SUCH_SHEET, sheet=name)
            return Grid(self.sheets[name], sheet=name)
        text = self.text or "\n".join(line.text for line in self.paragraphs)
        _count_lines(text)
        rows, separator = split(text, separator)
        return Grid(rows, separator=separator)


def _count_lines(text: str, before: int = 0) -> None:
    if before + text.count("\n") > MOST_LINES:
        raise UnreadableFile(FileProblem.TOO_MANY_LINES, limit=MOST_LINES)
