"""A line's emphasis as the marks of rich text."""

import re
from itertools import compress, groupby

from vedaclass.files.content import BOLD, ITALIC, STRUCK, UNDERLINED, Line
from vedaclass.richtext import markup

_STYLES: dict[int, markup.Style] = {BOLD: "b", ITALIC: "i", UNDERLINED: "u", STRUCK: "s"}
_WHOLE = re.compile(r"(⟦pre⟧.*?(?:⟦/pre⟧|\Z)|⟦picture:[^⟦⟧]*+⟧|⟦\|⟧|⟦/?table⟧|\n)", re.DOTALL)


def marked(line: Line, shown: int = BOLD | ITALIC | UNDERLINED | STRUCK) -> str:
    """The text, with the emphases in `shown` as marks. An underlined space is a blank to fill."""
    if not any(bits & shown for bits in set(line.emphasis)):
        return line.text
    emphasis = bytearray(bits & shown for bits in line.emphasis.ljust(len(line.text), b"\0"))
    for found in _WHOLE.finditer(line.text):
        emphasis[found.start() : found.end()] = bytes(len(found[0]))
    parts, at = [], 0
    for bits, alike in groupby(emphasis):
        text = line.text[at : (at := at + len(list(alike)))]
        core = inner = text.strip()
        for bit, style in _STYLES.items():
            inner = markup.styled(style, inner) if bits & bit else inner
        blank = bits & UNDERLINED and not core and (len(text) > 2 or "\t" in text)
        parts.append("_____" if blank else text.replace(core, inner, 1))
    return "".join(parts)


def without_struck(line: Line) -> Line:
    kept = [not bits & STRUCK for bits in line.emphasis.ljust(len(line.text), b"\0")]
    if all(kept):
        return line
    text, emphasis = "".join(compress(line.text, kept)), bytes(compress(line.emphasis, kept))
    return line._replace(text=text, emphasis=emphasis)
