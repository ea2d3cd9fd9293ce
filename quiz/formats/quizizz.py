"""The Quizizz (Wayground) sheet."""

from collections.abc import Iterator
from dataclasses import replace

from quiz.formats import table
from quiz.formats.corrections import ColumnRole
from quiz.formats.headings import words_of
from quiz.formats.layout import lay_out
from quiz.formats.results import Item
from quiz.formats.source import SourceFile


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
    return table.read_rows(source, replace(layout, rows=rows), numbered=True)
