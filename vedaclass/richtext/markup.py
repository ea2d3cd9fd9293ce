"""How rich text is stored: an ordinary string with marks in it. No Django.

A formula is TeX between `\\(` and `\\)`. Every other mark is in ⟦these⟧ brackets, which no keyboard
has, so that whatever a teacher types stays text.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from vedaclass.richtext.parsing import Span, is_rich, parse

Style = Literal["b", "i", "u", "s", "sub", "sup", "code", "pre", "list", "numbers", "table"]
CELL = "⟦|⟧"
BLANK = "___"

_PICTURE = re.compile(r"⟦picture:([^⟦⟧|\n]+)(?:\|([^⟦⟧\n]*))?⟧")
_RAISED = dict(zip("0123456789+-−–=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱ", strict=True))
_LOWERED = dict(zip("0123456789+-−–=()n", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₙ", strict=True))


def styled(style: Style, text: str) -> str:
    """`pre` is a block of code. A list has an item to a line, and a table a row."""
    return f"⟦{style}⟧{text}⟦/{style}⟧" if text else ""


def formula(tex: str) -> str:
    return rf"\({tex}\)"


def table(rows: Iterable[Sequence[str]]) -> str:
    lines = (CELL.join(" ".join(cell.split()) for cell in row) for row in rows)
    return styled("table", "\n".join(lines))


def picture(name: str, description: str = "") -> str:
    """`name` is a stored picture's or, in a file that is being read, a name in that file."""
    description = " ".join(re.sub("[⟦⟧]", "", description).split())
    return f"⟦picture:{name}|{description}⟧" if description else f"⟦picture:{name}⟧"


def gap(number: int) -> str:
    return f"⟦{number}⟧"


def pictures_in(text: str) -> list[str]:
    return [found[1] for found in _PICTURE.finditer(text)]


def rename_pictures(text: str, new_name: Callable[[str], str]) -> str:
    """A picture whose new name is empty is taken out."""

    def renamed(found: re.Match[str]) -> str:
        return picture(name, found[2] or "") if (name := new_name(found[1])) else ""

    return _PICTURE.sub(renamed, text)


def small_index(text: str, *, raised: bool) -> str | None:
    """An index in Unicode's own small signs, if it has them all."""
    signs = _RAISED if raised else _LOWERED
    return "".join(map(signs.__getitem__, text)) if set(text) <= signs.keys() else None


def flattened(text: str, write: Callable[[Span], str]) -> str:
    """Lines of bare text, with each span as `write` gives it."""
    lines = []
    for block in parse(text):
        for number, row in enumerate(block.rows, 1):
            sign = {"list": "• ", "numbers": f"{number}. "}.get(block.kind, "")
            lines.append(sign + " | ".join("".join(map(write, cell)) for cell in row))
    return "\n".join(lines).strip()


def plain(text: str) -> str:
    """The words alone: simple indices in Unicode, other indices and formulas as TeX."""
    return flattened(text, _plain) if is_rich(text) else text.strip()


def _plain(span: Span) -> str:
    if span.kind != "text":
        return {"formula": formula(span.text), "gap": BLANK}.get(span.kind, "")
    if not span.styles & {"sub", "sup"} or not (index := span.text.strip()):
        return span.text
    raised = "sup" in span.styles
    small = small_index(index, raised=raised) or formula(f"{'^' if raised else '_'}{{{index}}}")
    return span.text.replace(index, small)
