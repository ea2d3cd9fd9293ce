"""One file while it is being read: its content, the corrections, and what is learnt about it."""

import base64
from dataclasses import replace
from functools import cached_property
from hashlib import sha256
from io import BytesIO
from itertools import chain

from quiz.formats.corrections import Corrections
from quiz.formats.parsing.headings import Header, find_header
from quiz.formats.parsing.ledger import Ledger, line_text, row_text
from quiz.formats.results import Aside, Column
from vedaclass.files import FileContent, Grid, Line, Row

PICTURE_SHEET = "vedaclass-pictures"
_SUFFIXES = {"PNG": "png", "JPEG": "jpg", "GIF": "gif", "WEBP": "webp", "BMP": "bmp"}


class SourceFile:
    def __init__(self, content: FileContent, corrections: Corrections, name: str) -> None:
        self.content = content
        self.corrections = corrections
        self.name = name
        self.pictures: dict[str, bytes] = {}
        # Readers fill these in for the preview.
        self.title = ""
        self.separator = ""
        self.header_row = 0
        self.columns: tuple[Column, ...] = ()
        self._names: dict[bytes, str] = {}
        # A reader claims what it reads in one of these. With neither, it lists its own asides.
        self.by_line = Ledger("line", lambda: ((x.number, line_text(x)) for x in self.lines))
        self.by_row = Ledger("row", lambda: ((x.number, row_text(x)) for x in self.table.rows))
        self.asides: list[Aside] = []

    def on_sheet(self, sheet: str, corrections: Corrections) -> "SourceFile":
        """Another sheet or table of the same file. They share their pictures."""
        other = SourceFile(self.content, replace(corrections, sheet=sheet), self.name)
        other.pictures, other._names = self.pictures, self._names
        other.packed = self.packed
        return other

    @cached_property
    def packed(self) -> dict[str, bytes | None]:
        """The file's own pictures by their names in it. Ours travel on a hidden sheet."""
        stored: dict[str, list[str]] = {}
        for row in self.content.sheets.get(PICTURE_SHEET, []):
            stored.setdefault(row.cell(0), []).append(row.cell(1))
        ours = {name: from_base64("".join(parts)) for name, parts in stored.items()}
        return {**self.content.pictures, **ours}

    def kept_name(self, name: str) -> str:
        """What a picture of the file is called in `pictures`; nothing if it is absent or broken."""
        picture = self.packed.get(name)
        return self.keep(picture) if picture else name if name in self.pictures else ""

    @cached_property
    def sheets(self) -> tuple[str, ...]:
        return tuple(sheet for sheet in self.content.sheets if sheet != PICTURE_SHEET)

    @cached_property
    def sheet(self) -> str:
        """Instructions often come first: take a sheet with a header, or else a real table."""
        sheets = self.content.sheets
        headed = (name for name in self.sheets if find_header(sheets[name]))
        tables = (name for name in self.sheets if len(sheets[name]) > 9 or _is_wide(sheets[name]))
        return self.corrections.sheet or next(chain(headed, tables, self.sheets), "")

    @cached_property
    def lines(self) -> list[Line]:
        return self.content.lines_of(self.sheet)

    @cached_property
    def opening(self) -> str:
        """Enough of the text to tell its format by."""
        if self.content.kind == "text":
            return self.content.text.lstrip()[:50_000]
        return "\n".join(line.text for line in self.lines[:1000]).lstrip()[:50_000]

    @cached_property
    def table(self) -> Grid:
        return self.content.table(separator=self.corrections.separator, sheet=self.sheet)

    @cached_property
    def header(self) -> Header | None:
        """A header that we know by its words."""
        if self.content.kind != "text":
            return find_header(self.table.rows)
        opening = FileContent("text", text=self.opening).table(separator=self.corrections.separator)
        return find_header(opening.rows) and find_header(self.table.rows)

    def keep(self, picture: bytes) -> str:
        """Its name in `pictures`; nothing if it is no picture."""
        if picture not in self._names:
            self._names[picture] = ""
            if suffix := _suffix(picture):
                name = self._names[picture] = f"{sha256(picture).hexdigest()[:16]}.{suffix}"
                self.pictures[name] = picture
        return self._names[picture]


def _is_wide(rows: list[Row]) -> bool:
    return sum(sum(map(bool, row.cells)) > 1 for row in rows) * 2 > len(rows)


def _suffix(picture: bytes) -> str:
    from PIL import Image

    try:
        with Image.open(BytesIO(picture), formats=list(_SUFFIXES)) as image:
            return _SUFFIXES.get(image.format or "", "jpg")
    except (OSError, ValueError, Image.DecompressionBombError):
        return ""


def from_base64(text: str) -> bytes | None:
    """Bare, or as a `data:` address."""
    try:
        return base64.b64decode(text.rpartition(",")[2] + "==")
    except ValueError:
        return None
