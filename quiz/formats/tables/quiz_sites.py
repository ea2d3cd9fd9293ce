"""The templates of quiz sites that are only read: Blooket, Gimkit and Quizizz (Wayground)."""

from collections.abc import Iterator
from dataclasses import replace

from quiz.formats.base import Format, pgettext_noop
from quiz.formats.corrections import ColumnRole
from quiz.formats.parsing.headings import words_of
from quiz.formats.parsing.source import SourceFile
from quiz.formats.results import AsideRole, Item
from quiz.formats.tables import reader
from quiz.formats.tables.layout import lay_out


def _is_blooket(source: SourceFile) -> bool:
    header = source.header
    titled = source.opening.lstrip('"').lower().startswith("blooket")
    return bool(header and (titled or header.has("only include answer")))


BLOOKET = Format(
    "blooket", pgettext_noop("file", "Blooket sheet"), _is_blooket, reader.read_numbered
)


def _is_gimkit(source: SourceFile) -> bool:
    header = source.header
    titled = source.opening.lstrip('"').lower().startswith("gimkit")
    return bool(header and (titled or header.has("incorrect answer 2 (optional)")))


GIMKIT = Format("gimkit", pgettext_noop("file", "Gimkit sheet"), _is_gimkit, reader.read)


def _is_quizizz(source: SourceFile) -> bool:
    header = source.header
    return bool(header and header.has("question text") and header.has("question type"))


def _read_quizizz(source: SourceFile) -> Iterator[Item]:
    layout = lay_out(source)
    rows = [
        row
        for row in layout.rows
        if not words_of(layout.cell(row, ColumnRole.QUESTION)).startswith("text of the question")
    ]
    kept = {row.number for row in rows}
    source.by_row.set_aside(AsideRole.INSTRUCTION, {row.number for row in layout.rows} - kept)
    return reader.read_rows(source, replace(layout, rows=rows), numbered=True)


QUIZIZZ = Format("quizizz", pgettext_noop("file", "Quizizz sheet"), _is_quizizz, _read_quizizz)
