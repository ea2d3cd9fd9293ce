"""The parts that kinds make their room for an answer from, on a worksheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Spacer

from quiz.kinds.display import Lettered
from quiz.kinds.rules import Presented, Solution
from quiz.questions import Question
from vedaclass.printing.document import Drawn, grid
from vedaclass.printing.palette import LINE, SOFT_INK, draw_box
from vedaclass.printing.rich import drop_of, natural_width
from vedaclass.printing.rich import rich as rich
from vedaclass.printing.text import style

SIZE, TICK, CELL = 11, 6 * mm, 7 * mm
TEXT, HINT = style(SIZE), style(9, textColor=SOFT_INK, spaceAfter=1)


@dataclass(frozen=True)
class WorksheetTask:
    question: Question
    shown: Presented
    solved: Solution


def blank_line(before: str, after: str, widths: Sequence[float]) -> Flowable:
    # An empty paragraph would not fit a column that has no width.
    row = [before and rich(before, TEXT), "", after and rich(after, TEXT)]
    rules = [("LINEBELOW", (1, 0), (1, 0), 0.5, LINE), ("TOPPADDING", (0, 0), (-1, 0), 9)]
    return grid([row], widths, *rules, ("LEFTPADDING", (2, 0), (2, 0), 6), padding=0)


def labelled(label: object, text: str) -> Flowable:
    return rich(text, TEXT, before=f"{label}." if label else "")


def cells(count: int, height: float = CELL) -> Flowable:
    def draw(canvas: Canvas) -> None:
        for at in range(count):
            draw_box(canvas, at * (CELL + 4), 0, CELL, CELL, 2, None, LINE, 0.8)

    return Drawn(count * (CELL + 4) - 4, height, draw)


def in_columns(
    options: Sequence[Lettered], width: float, radius: float | None
) -> Iterator[Flowable]:
    """As many abreast as fit, each after a tick box with corners of `radius`."""
    widest = max(natural_width(each.text, SIZE) for each in options) + 2.6 * TICK
    columns = next((count for count in (4, 3, 2) if widest <= width / count), 1)
    columns = 2 if (columns, len(options)) == (3, 4) else columns
    mark = TICK if radius else 4
    for start in range(0, len(options), columns):
        abreast = options[start : start + columns]
        texts = [labelled("" if each.translated else each.letter, each.text) for each in abreast]
        # A fraction lowers its line, and the boxes and the other options go down with it.
        drops = [drop_of(text, width / columns - mark - 4) for text in texts]
        row: list[Any] = []
        for text, drop in zip(texts, drops, strict=True):
            tick = Drawn(11, 13 + max(drops), partial(_draw_tick, radius)) if radius else ""
            row += [tick, [Spacer(0, max(drops) - drop), text] if drop < max(drops) else text]
        yield grid([row], [mark, width / columns - mark] * (len(row) // 2))


def _draw_tick(radius: float, canvas: Canvas) -> None:
    draw_box(canvas, 0, 0, 11, 11, radius, None, LINE, 0.8)
