"""Rich text built from nested markup. Its blocks do not nest, so inner ones are flattened."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from vedaclass.files.superscripts import lowered, raised
from vedaclass.richtext import markup

_NESTING = ("b", "i", "u", "s", "code")
# Text, and its styles from the outermost.
_Piece = tuple[str, tuple[str, ...]]


@dataclass
class _Level:
    tag: str
    # Of a numbered list's next item.
    label: str
    # Its items are labelled in the text, as a block's mark cannot say how.
    is_spelt_out: bool


class RichBuilder:
    def __init__(self) -> None:
        self.block: markup.Style | None = None
        self._done: list[str] = []
        self._rows: list[list[list[_Piece]]] = [[[]]]
        self._levels: list[_Level] = []
        self._spanned = 0

    def add(self, text: str, styles: Mapping[str, int]) -> None:
        own = tuple(x for x in _NESTING if styles.get(x) and (x, self.block) != ("code", "pre"))
        if styles.get("sup") or styles.get("sub"):
            text = (raised if styles.get("sup") else lowered)(text, rich=True)
        first, *rest = text.split("\n")
        self._rows[-1][-1].append((first, own))
        self._rows += [[[(line, own)]] for line in rest]

    def end_line(self, always: bool = False) -> None:
        if self.block not in (None, "pre"):
            self.add(" ", {})
        elif always or self._rows[-1][-1]:
            self._rows.append([[]])

    def open(self, tag: str, label: str) -> None:
        """`tag` is `pre`, `table`, `ul` or `ol`."""
        is_spelt_out = bool(self._levels) or label not in ("", "1")
        if not is_spelt_out:
            self._flush()
            kinds: dict[str, markup.Style] = {"pre": "pre", "table": "table", "ul": "list"}
            self.block = kinds.get(tag, "numbers")
        self._levels.append(_Level(tag, label, is_spelt_out))
        self.end_line()

    def close(self, tag: str) -> None:
        if self._levels and self._levels[-1].tag == tag:
            if self._levels.pop().is_spelt_out:
                self.end_line()
            else:
                self._flush()

    def end_caption(self) -> None:
        """What a table holds so far goes above it."""
        if self.block == "table" and len(self._levels) == 1:
            self._flush()
            self.block = "table"

    def next_row(self) -> None:
        level = self._levels[-1] if self._levels else None
        if level and level.is_spelt_out:
            self.end_line()
            self.add(f"{level.label}. " if level.label else "• ", {})
            if label := level.label:
                level.label = (
                    str(int(label) + 1) if label.isdecimal() else chr(min(ord(label) + 1, 122))
                )
        else:
            self._rows.append([[]])
            self._spanned = 0

    def next_cell(self, span: int) -> None:
        if self.block == "table" and len(self._levels) == 1:
            self._rows[-1] += [[] for _ in range(self._spanned)]
            self._spanned = span
        else:
            self.add(" ", {})

    def text(self) -> str:
        self._flush()
        return "\n".join(filter(None, self._done))

    def _flush(self) -> None:
        rows = [[_written(cell) for cell in row] for row in self._rows]
        if self.block == "pre":
            text = "\n".join(row[0] for row in rows).replace("\xa0", " ").expandtabs(4)
            text = text.lstrip("\n").rstrip()
        else:
            cells = ([" ".join(cell.split()) for cell in row] for row in rows)
            text = "\n".join(markup.CELL.join(row) for row in cells if any(row))
        # A table of one column is only a frame.
        is_frame = self.block == "table" and markup.CELL not in text
        self._done.append(markup.styled(self.block, text) if self.block and not is_frame else text)
        self.block, self._rows, self._spanned = None, [[[]]], 0


def _written(pieces: list[_Piece], depth: int = 0) -> str:
    """Neighbours share the marks that they have in common."""
    parts = []
    filled = (piece for piece in pieces if piece[0])
    for style, alike in groupby(filled, lambda piece: piece[1][depth : depth + 1]):
        if not style:
            parts += [text for text, _ in alike]
        elif core := (text := _written(list(alike), depth + 1)).strip():
            parts.append(text.replace(core, f"⟦{style[0]}⟧{core}⟦/{style[0]}⟧", 1))
        else:
            parts.append("_____" if style[0] == "u" and len(text) > 2 else text)
    return "".join(parts)
