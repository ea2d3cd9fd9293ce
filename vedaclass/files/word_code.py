"""Text in a typewriter font as code: a word of it within a line, or a block of whole lines."""

import re
from itertools import groupby

from vedaclass.files.content import Line
from vedaclass.richtext import markup

# An emphasis that only the Word reader sees: it leaves as marks.
MONOSPACE = 64

_WITHOUT = bytes(bits & ~MONOSPACE for bits in range(256))
_LABEL = re.compile(r"\s*+(?:[*+]?(?:\d{1,3}|[^\W\d_])[.)]\s++|(?i:ответ|answer)\s?:\s*+)")


def with_code(lines: list[Line]) -> list[Line]:
    if not any(max(line.emphasis, default=0) >= MONOSPACE for line in lines):
        return lines
    done: list[Line] = []
    for is_block, alike in groupby(lines, _is_block):
        if is_block:
            text = markup.styled("pre", "\n".join(line.text for line in alike).expandtabs(4))
            done.append(Line(0, text.replace("\xa0", " "), bytes(len(text)), (), lines[0].table))
        else:
            done += map(_inline, alike)
    return [line._replace(emphasis=line.emphasis.translate(_WITHOUT)) for line in done]


def _is_block(line: Line) -> bool:
    fonts = {
        bits & MONOSPACE for sign, bits in zip(line.text, line.emphasis, strict=True) if sign != " "
    }
    return fonts == {MONOSPACE} and not _LABEL.match(line.text)


def _inline(line: Line) -> Line:
    at = label.end() if (label := _LABEL.match(line.text)) else 0
    texts, emphases = [line.text[:at]], [line.emphasis[:at]]
    for bits, alike in groupby(line.emphasis[at:]):
        text = line.text[at : (at := at + len(list(alike)))]
        if bits & MONOSPACE and (core := text.strip()):
            text = text.replace(core, markup.styled("code", core), 1)
        texts.append(text)
        emphases.append(bytes([bits]) * len(text))
    return line._replace(text="".join(texts), emphasis=b"".join(emphases))
