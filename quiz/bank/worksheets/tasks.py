"""One question on a worksheet, with room for its answer."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from django.utils.translation import gettext
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Indenter, KeepTogether, Paragraph

from quiz.bank.templatetags.asking import Lettered, lettered
from quiz.bank.worksheets.variants import WorksheetTask
from quiz.marking import Presented
from quiz.questions import Kind
from vedaclass.printing.document import Drawn, grid
from vedaclass.printing.fonts import REGULAR, markup
from vedaclass.printing.palette import LINE, SOFT_INK, draw_box
from vedaclass.printing.pictures import draw_picture, size_of
from vedaclass.printing.text import Box, paragraph, style

_SIZE, _INDENT = 11, 9 * mm
_ASKED = style(_SIZE, bold=True, leftIndent=_INDENT, spaceBefore=11, spaceAfter=2)
_TEXT, _HINT = style(_SIZE), style(9, textColor=SOFT_INK, spaceAfter=1)
_TICK, _CELL, _WRITING_LINE = 6 * mm, 7 * mm, 8 * mm
_LARGEST_PICTURE = (110 * mm, 55 * mm)
# Squares are cards' pictures; a diagram needs the room.
_SQUARE_PICTURE = 36 * mm
_LETTERS_TO_A_LINE, _MOST_LINES = 45, 30


def set_task(number: int, task: WorksheetTask, width: float) -> Flowable:
    shown, inner = task.shown, width - _INDENT
    picture = [*_picture(shown)]
    is_short = len(shown.options) <= 6 and len("".join((*shown.options, *shown.left))) < 200
    if picture and is_short and 0 < picture[0].width < _SQUARE_PICTURE + 1:
        # Side by side, since she prints it thirty times.
        widths = [_SQUARE_PICTURE + _TICK, inner - _SQUARE_PICTURE - _TICK]
        body: list[Flowable] = [
            grid([[picture, [*_answer_space(task, widths[1])]]], widths, padding=0)
        ]
    else:
        body = [*picture, *_answer_space(task, inner)]
    if shown.to_translate and not picture and len(shown.text + task.solved.answer) < 60:
        # A line for each word, so that a vocabulary test fits one page.
        word = Paragraph(markup(shown.text), _ASKED, f"{number}.")
        line = ("LINEBELOW", (1, 0), (1, 0), 0.5, LINE)
        return grid(
            [[word, ""]],
            [width * 0.45, width * 0.55],
            line,
            ("TOPPADDING", (0, 0), (-1, 0), 12),
            padding=0,
        )
    asked = Paragraph(markup(shown.text or "\u00a0", _MOST_LINES), _ASKED, f"{number}.")
    return KeepTogether([asked, Indenter(_INDENT), *body, Indenter(-_INDENT)])


def blank_line(before: str, after: str, widths: Sequence[float]) -> Flowable:
    cells = [paragraph(before, _TEXT), "", paragraph(after, _TEXT)]
    rules = [("LINEBELOW", (1, 0), (1, 0), 0.5, LINE), ("TOPPADDING", (0, 0), (-1, 0), 9)]
    return grid([cells], widths, *rules, ("LEFTPADDING", (2, 0), (2, 0), 6), padding=0)


def _picture(shown: Presented) -> Iterator[Flowable]:
    if size := size_of(shown.picture):
        room = (_SQUARE_PICTURE,) * 2 if size[0] == size[1] else _LARGEST_PICTURE
        scale = min(room[0] / size[0], room[1] / size[1])
        box = Box(0, 3, size[0] * scale, size[1] * scale)
        yield Drawn(box.width, box.height + 6, partial(draw_picture, name=shown.picture, box=box))
    elif shown.picture:
        yield paragraph(f"[{shown.picture_description or '?'}]", _TEXT)


def _answer_space(task: WorksheetTask, width: float) -> Iterator[Flowable]:
    shown, options = task.shown, lettered(task.shown)
    match shown.kind:
        case Kind.TEXT:
            for _ in range(1 + len(task.solved.answer) // _LETTERS_TO_A_LINE):
                yield Drawn(width, _WRITING_LINE, partial(_draw_line, width))
        case Kind.NUMBER:
            yield blank_line(gettext("Answer:"), shown.unit, [17 * mm, 40 * mm, width - 57 * mm])
        case Kind.MATCH:
            yield paragraph(gettext("Write the letter of each one’s pair in its box."), _HINT)
            yield from _two_sides(shown.left, options, width)
        case Kind.ORDER:
            yield paragraph(gettext("Write the letters in the boxes, in the right order."), _HINT)
            yield from _in_columns(options, width, None)
            for start in range(0, len(options), 13):
                count = min(13, len(options) - start)
                yield Drawn(width, _CELL + 5, partial(_draw_cells, count))
        case Kind.MULTI:
            yield paragraph(gettext("Tick every right answer."), _HINT)
            yield from _in_columns(options, width, 1)
        case _:
            yield from _in_columns(options, width, 5.5, lettered=shown.kind is Kind.CHOICE)


def _option(option: Lettered) -> Paragraph:
    return Paragraph(f"<b>{option.letter}.</b>\u00a0{markup(option.text)}", _TEXT)


def _in_columns(
    options: Sequence[Lettered], width: float, radius: float | None, *, lettered: bool = True
) -> Iterator[Flowable]:
    """As many abreast as fit, each after a tick box with corners of `radius`."""
    widest = max(stringWidth(each.text, REGULAR, _SIZE) for each in options) + 2.6 * _TICK
    columns = next((count for count in (4, 3, 2) if widest <= width / count), 1)
    columns = 2 if (columns, len(options)) == (3, 4) else columns
    mark = _TICK if radius else 4
    for start in range(0, len(options), columns):
        row: list[Any] = []
        for each in options[start : start + columns]:
            tick = Drawn(11, 13, partial(_draw_tick, radius)) if radius else ""
            row += [tick, _option(each) if lettered else paragraph(each.text, _TEXT)]
        yield grid([row], [mark, width / columns - mark] * (len(row) // 2))


def _two_sides(left: Sequence[str], right: Sequence[Lettered], width: float) -> Iterator[Flowable]:
    for at in range(max(len(left), len(right))):
        row: list[Any] = ["", "", _option(right[at]) if at < len(right) else ""]
        if at < len(left):
            row[0] = Drawn(_CELL, _CELL, partial(_draw_cells, 1))
            row[1] = Paragraph(f"<b>{at + 1}.</b>\u00a0{markup(left[at])}", _TEXT)
        widths = [_CELL + 6, width / 2 - _CELL - 6, width / 2]
        yield grid([row], widths, ("TOPPADDING", (1, 0), (-1, 0), 4))


def _draw_tick(radius: float, canvas: Canvas) -> None:
    draw_box(canvas, 0, 0, 11, 11, radius, None, LINE, 0.8)


def _draw_cells(count: int, canvas: Canvas) -> None:
    for at in range(count):
        draw_box(canvas, at * (_CELL + 4), 0, _CELL, _CELL, 2, None, LINE, 0.8)


def _draw_line(width: float, canvas: Canvas) -> None:
    canvas.setStrokeColor(LINE)
    canvas.setLineWidth(0.5)
    canvas.line(0, 0, width - 4, 0)
