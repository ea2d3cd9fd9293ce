"""Rich text as blocks of styled spans. Any string parses: a mark that is not ours stays text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

INLINE = ("b", "i", "u", "s", "code", "sub", "sup")
BLOCKS = ("pre", "list", "numbers", "table")
# A formula never holds the start of another, which keeps the search linear.
_TOKEN = re.compile(
    rf"⟦(?P<closes>/?)(?P<style>{'|'.join(INLINE + BLOCKS)})⟧|(?P<cell>⟦\|⟧)|(?P<line>\r?\n)"
    r"|⟦(?P<gap>[0-9]{1,3})⟧|⟦picture:(?P<picture>[^⟦⟧|\n]+)(?:\|(?P<description>[^⟦⟧\n]*))?⟧"
    r"|(?<!\\)\\\((?P<formula>(?:[^\\⟦⟧]|\\[^()⟦⟧]|(?<=\\\\)[()])++)\\\)"
)


class Span(NamedTuple):
    kind: Literal["text", "formula", "picture", "gap"]
    # The words, the TeX, the picture's name or the gap's number.
    text: str
    styles: frozenset[str] = frozenset()
    description: str = ""


Cell = list[Span]


@dataclass
class Block:
    """Ordinary lines if `kind` is empty. Only a table's row has more than one cell."""

    kind: str = ""
    rows: list[list[Cell]] = field(default_factory=lambda: [[[]]])

    @property
    def spans(self) -> Iterator[Span]:
        return (span for row in self.rows for cell in row for span in cell)


def is_rich(text: str) -> bool:
    return "⟦" in text or "\\(" in text


def marks_in(text: str) -> Iterator[re.Match[str]]:
    return _TOKEN.finditer(text)


def unpaired(text: str) -> list[str]:
    """The marks that open a style and are never closed, or the other way round."""
    balance: Counter[str] = Counter()
    for found in marks_in(text):
        if found["style"]:
            balance[found["style"]] += -1 if found["closes"] else 1
    return [f"⟦{'/' * (count < 0)}{style}⟧" for style, count in balance.items() if count]


def parse(text: str) -> list[Block]:
    """A style that is never closed runs to the end. Blocks do not nest."""
    blocks, at = [Block()], 0
    styles: frozenset[str] = frozenset()
    for found in marks_in(text):
        block, style = blocks[-1], found["style"]
        # In code, `\(` is a backslash and a bracket.
        if found["formula"] and (
            "code" in styles or block.kind == "pre" or found["formula"].isspace()
        ):
            continue
        cell = block.rows[-1][-1]
        if at < found.start():
            cell.append(Span("text", text[at : found.start()], styles))
        at = found.end()
        if style in INLINE:
            styles = styles - {style} if found["closes"] else styles | {style}
        elif style:
            if block.kind == (style if found["closes"] else ""):
                blocks.append(Block("" if found["closes"] else style))
        elif found["line"]:
            block.rows.append([[]])
        elif found["cell"] and block.kind == "table":
            block.rows[-1].append([])
        else:
            cell.append(_span(found, styles))
    if at < len(text):
        blocks[-1].rows[-1][-1].append(Span("text", text[at:], styles))
    return [block for block in map(_trimmed, blocks) if block.rows]


def _span(found: re.Match[str], styles: frozenset[str]) -> Span:
    if found["formula"]:
        return Span("formula", found["formula"], styles)
    if found["picture"]:
        return Span("picture", found["picture"], styles, found["description"] or "")
    return Span("gap", found["gap"], styles) if found["gap"] else Span("text", " | ", styles)


def _trimmed(block: Block) -> Block:
    """Without empty lines at its ends or, in a list or a table, anywhere."""
    filled = [
        at
        for at, row in enumerate(block.rows)
        if len(row) > 1 or any(span.text.strip() for span in row[0])
    ]
    if block.kind in ("", "pre") and filled:
        return Block(block.kind, block.rows[filled[0] : filled[-1] + 1])
    return Block(block.kind, [block.rows[at] for at in filled])
