"""Gimkit's import template: a table with the right answer first and the wrong ones after it."""

from quiz.formats.source import SourceFile


def recognises(source: SourceFile) -> bool:
    header = source.header
    titled = source.opening.lstrip('"').lower().startswith("gimkit")
    return bool(header and (titled or header.has("incorrect answer 2 (optional)")))
