"""The Quizizz (Wayground) sheet."""

from collections.abc import Iterator
from dataclasses import replace

from quiz.formats.base import Format, pgettext_noop
from quiz.formats.corrections import ColumnRole
from quiz.formats.parsing.headings import words_of
from quiz.formats.parsing.source import SourceFile
from quiz.formats.results import Item
from quiz.formats.tables import reader
from quiz.formats.tables.layout import lay_out


def recognises(source: SourceFile) -> bool:
    header = source.header
    return bool(header and header.has("question text") and header.has("question type"))


def read(source: SourceFile) -> Iterator[Item]:
    layout = lay_out(source)
    rows = [
        row
        for row in layout.rows
        if not words_of(layout.cell(row, ColumnRole.QUESTION)).startswith("text of the question")
    ]
    return reader.read_rows(source, replace(layout, rows=rows), numbered=True)


QUIZIZZ = Format("quizizz", pgettext_noop("file", "Quizizz sheet"), recognises, read)
