"""Blooket's import template: a table whose keys are the answers' numbers."""

from quiz.formats.source import SourceFile


def recognises(source: SourceFile) -> bool:
    header = source.header
    titled = source.opening.lstrip('"').lower().startswith("blooket")
    return bool(header and (titled or header.has("only include answer")))
