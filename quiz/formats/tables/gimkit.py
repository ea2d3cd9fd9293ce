"""Gimkit's import template: a table with the right answer first and the wrong ones after it."""

from quiz.formats.base import Format, pgettext_noop
from quiz.formats.parsing.source import SourceFile
from quiz.formats.tables import reader


def recognises(source: SourceFile) -> bool:
    header = source.header
    titled = source.opening.lstrip('"').lower().startswith("gimkit")
    return bool(header and (titled or header.has("incorrect answer 2 (optional)")))


GIMKIT = Format("gimkit", pgettext_noop("file", "Gimkit sheet"), recognises, reader.read)
