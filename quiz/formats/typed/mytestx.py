"""MyTestX's text: # begins a question, + and - its right and wrong options, @ a picture."""

import re
from collections.abc import Iterator

from quiz.formats.base import Format
from quiz.formats.parsing import keys
from quiz.formats.parsing.numbers import typed_or_number
from quiz.formats.parsing.source import SourceFile
from quiz.formats.results import AsideRole, Found, Item, Note, Place
from vedaclass.files import Line

_QUESTION = re.compile(r"^#(?!#).*+\n(?:[^#+\n-].*+\n){0,5}(?:-.*+\n)*+\+", re.MULTILINE)


def recognises(source: SourceFile) -> bool:
    text = source.opening
    heads = text.count("\n#") + 1
    return source.content.kind == "text" and len(_QUESTION.findall(text)) * 2 >= heads


def read(source: SourceFile) -> Iterator[Item]:
    block: list[Line] = []
    for line in [*source.lines, Line(0, "#")]:
        text = line.text.strip()
        if text.startswith("//"):
            source.by_line.set_aside(AsideRole.INSTRUCTION, [line.number])
        elif text.startswith("#"):
            if len(block) == 1 and not source.by_line.is_used:
                source.title = block[0].text.lstrip("# ")
                source.by_line.set_aside(AsideRole.TITLE, [block[0].number])
            elif block:
                yield _item(source, block)
            block = [line._replace(text=text)]
        elif text and block:
            block.append(line._replace(text=text))


def _item(source: SourceFile, block: list[Line]) -> Item:
    asked: list[str] = []
    options: list[str] = []
    key: list[int] = []
    own: list[int] = []
    notes: tuple[Note, ...] = ()
    for line in block:
        if line.text[0] in "+-":
            key += [len(options)] * (line.text[0] == "+")
            options.append(line.text[1:].strip() or " ")
        elif line.text[0] == "@":
            notes = (Note.MEDIA_LEFT_OUT,)
        elif options:
            continue
        else:
            asked.append(line.text.removeprefix("#").strip())
        own.append(line.number)
    text = "\n".join(asked)
    typed = len(options) == len(key) == 1
    question = typed_or_number(text, options) if typed else keys.choice(text, options, set(key))
    return Found(Place("line", block[0].number), question, notes, source.by_line.take(own))


MYTESTX = Format("mytestx", "MyTestX", recognises, read)
