"""One question on a worksheet, with room for its answer."""

from collections.abc import Iterator
from functools import partial

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Indenter, KeepTogether, Paragraph

from quiz.kinds.components import UI
from quiz.kinds.display import show_text
from quiz.kinds.paper import SIZE, TEXT, TICK, WorksheetTask
from quiz.marking import Presented
from vedaclass.printing.document import Drawn, grid
from vedaclass.printing.palette import LINE
from vedaclass.printing.pictures import draw_picture, size_of
from vedaclass.printing.text import Box, paragraph, style

_INDENT = 9 * mm
_ASKED = style(SIZE, bold=True, leftIndent=_INDENT, spaceBefore=11, spaceAfter=2)
_LARGEST_PICTURE = (110 * mm, 55 * mm)
# Squares are cards' pictures; a diagram needs the room.
_SQUARE_PICTURE = 36 * mm


def set_task(number: int, task: WorksheetTask, width: float) -> Flowable:
    shown, inner = task.shown, width - _INDENT
    answer_space = UI[shown.kind].answer_space
    picture = [*_picture(shown)]
    is_short = len(shown.options) <= 6 and len("".join((*shown.options, *shown.left))) < 200
    if picture and is_short and 0 < picture[0].width < _SQUARE_PICTURE + 1:
        # Side by side, since she prints it thirty times.
        widths = [_SQUARE_PICTURE + TICK, inner - _SQUARE_PICTURE - TICK]
        body: list[Flowable] = [
            grid([[picture, [*answer_space(task, widths[1])]]], widths, padding=0)
        ]
    else:
        body = [*picture, *answer_space(task, inner)]
    if shown.to_translate and not picture and len(shown.text + task.solved.answer) < 60:
        # A line for each word, so that a vocabulary test fits one page.
        word = Paragraph(show_text(shown.text, paper=True), _ASKED, f"{number}.")
        line = ("LINEBELOW", (1, 0), (1, 0), 0.5, LINE)
        return grid(
            [[word, ""]],
            [width * 0.45, width * 0.55],
            line,
            ("TOPPADDING", (0, 0), (-1, 0), 12),
            padding=0,
        )
    asked = Paragraph(show_text(shown.text or "\u00a0", paper=True), _ASKED, f"{number}.")
    return KeepTogether([asked, Indenter(_INDENT), *body, Indenter(-_INDENT)])


def _picture(shown: Presented) -> Iterator[Flowable]:
    if size := size_of(shown.picture):
        room = (_SQUARE_PICTURE,) * 2 if size[0] == size[1] else _LARGEST_PICTURE
        scale = min(room[0] / size[0], room[1] / size[1])
        box = Box(0, 3, size[0] * scale, size[1] * scale)
        yield Drawn(box.width, box.height + 6, partial(draw_picture, name=shown.picture, box=box))
    elif shown.picture:
        yield paragraph(f"[{shown.picture_description or '?'}]", TEXT)


def key_to(task: WorksheetTask) -> tuple[str, str]:
    return UI[task.question.kind].paper_key(task)
