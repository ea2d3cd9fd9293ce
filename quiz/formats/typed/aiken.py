"""Aiken: the strictest way of typing a test, and so read as any other."""

import re

from quiz.formats.base import Format
from quiz.formats.parsing.source import SourceFile
from quiz.formats.typed import reader

_KEY = re.compile(r"^(?:ANSWER|Ответ): ?\w[ \t]*$", re.MULTILINE | re.IGNORECASE)
_NUMBERED = re.compile(r"^\d+[.)] ", re.MULTILINE)


def recognises(source: SourceFile) -> bool:
    text = source.opening
    plain = source.content.kind == "text" and _KEY.search(text) and not _NUMBERED.search(text)
    return bool(plain) and reader.recognises(source)


AIKEN = Format("aiken", "Aiken", recognises, reader.read)
