"""Blooket's import template: a table whose keys are the answers' numbers."""

from quiz.formats.base import Format, pgettext_noop
from quiz.formats.parsing.source import SourceFile
from quiz.formats.tables import reader


def recognises(source: SourceFile) -> bool:
    header = source.header
    titled = source.opening.lstrip('"').lower().startswith("blooket")
    return bool(header and (titled or header.has("only include answer")))


BLOOKET = Format(
    "blooket", pgettext_noop("file", "Blooket sheet"), recognises, reader.read_numbered
)
