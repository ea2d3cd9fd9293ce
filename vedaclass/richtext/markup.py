"""How rich text is stored: an ordinary string with marks in it. No Django.

A formula is TeX between `\\(` and `\\)`. Every other mark is in ⟦these⟧ brackets, which no keyboard
has, so that whatever a teacher types stays text.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

Style = Literal["b", "i", "u", "s", "sub", "sup", "code", "pre", "list", "numbers", "table"]
CELL = "⟦|⟧"

_PICTURE = re.compile(r"⟦picture:([^⟦⟧|\n]+)(?:\|([^⟦⟧\n]*))?⟧")
_STYLE = re.compile(r"⟦/?(?:b|i|u|s|sub|sup|code|pre|list|numbers|table)⟧")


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


def plain(text: str) -> str:
    """The words alone, with formulas still as TeX."""
    return _STYLE.sub("", _PICTURE.sub("", text)).replace(CELL, " | ").strip()
