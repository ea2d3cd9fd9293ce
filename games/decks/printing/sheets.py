"""Cards laid edge to edge on sheets, so that one cut serves two rows."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from django.utils.translation import gettext
from reportlab.lib.colors import black
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from games.decks.printing.backs import Back
from vedaclass.printing.document import Drawn, Paper, draw_footer
from vedaclass.printing.text import Box

# Draws a card 100 wide, from its lower left corner.
Painter = Callable[[Canvas], None]

_MARGIN = 13 * mm
# A printer may shift the second side by this much, and the backs still have no white edge.
BLEED = 2 * mm
_MARK_FROM, _MARK_TO = 2.5 * mm, 6.5 * mm
# White round a face, which forgives the scissors.
_BORDER = 1.5 * mm


class Size(NamedTuple):
    """Of a cut card, in millimetres."""

    width: int
    height: int

    @property
    def drawn_height(self) -> float:
        """Of a face that is 100 wide."""
        return 100 * (self.height * mm - 2 * _BORDER) / (self.width * mm - 2 * _BORDER)


@dataclass(frozen=True)
class SheetLayout:
    paper: Paper
    size: Size

    @cached_property
    def cuts(self) -> tuple[list[float], list[float]]:
        """Across and up the page, about its middle."""

        def along(side: float, card: float) -> list[float]:
            count = int((side - 2 * _MARGIN) // card)
            return [(side - count * card) / 2 + at * card for at in range(count + 1)]

        width, height = self.size
        return along(self.paper[0], width * mm), along(self.paper[1], height * mm)

    @cached_property
    def fronts(self) -> list[Box]:
        across, up = self.cuts
        width, height = self.size
        return [Box(x, y, width * mm, height * mm) for y in up[-2::-1] for x in across[:-1]]

    def behind(self, front: Box) -> Box:
        """Its place once the sheet is turned over its long edge."""
        return front._replace(x=self.paper[0] - front.x - front.width)


def sheets(
    layout: SheetLayout, title: str, cards: Sequence[Painter], back: Back | None
) -> Iterator[Flowable]:
    """A page for each sheet's faces, followed by one for their backs."""
    starts = range(0, len(cards), len(layout.fronts))
    for number, start in enumerate(starts, 1):
        some = cards[start : start + len(layout.fronts)]
        place = gettext("sheet %(number)s of %(count)s") % {"number": number, "count": len(starts)}
        yield Drawn(*layout.paper, partial(_draw_fronts, layout, some, f"{title} · {place}"))
        if back:
            yield Drawn(*layout.paper, partial(_draw_backs, layout, len(some), back))


def paint(canvas: Canvas, card: Painter, x: float, y: float, width: float) -> None:
    canvas.saveState()
    canvas.translate(x, y)
    canvas.scale(width / 100, width / 100)
    card(canvas)
    canvas.restoreState()


def _draw_fronts(
    layout: SheetLayout, cards: Sequence[Painter], footer: str, canvas: Canvas
) -> None:
    for card, box in zip(cards, layout.fronts, strict=False):
        paint(canvas, card, box.x + _BORDER, box.y + _BORDER, box.width - 2 * _BORDER)
    _draw_cut_marks(canvas, layout)
    across, up = layout.cuts
    # Once the margins are cut off, these still show where to go on.
    canvas.setLineWidth(0.2)
    for x, y in ((x, y) for x in across for y in up):
        canvas.lines([(x - mm, y, x + mm, y), (x, y - mm, x, y + mm)])
    draw_footer(canvas, layout.paper, footer, up[0] - _MARK_TO - 3.2 * mm)


def _draw_backs(layout: SheetLayout, count: int, back: Back, canvas: Canvas) -> None:
    boxes = [layout.behind(front) for front in layout.fronts[:count]]
    canvas.setFillColor(back.ground)
    for x, y, width, height in boxes:
        canvas.rect(x - BLEED, y - BLEED, width + 2 * BLEED, height + 2 * BLEED, stroke=0, fill=1)
    for box in boxes:
        card = partial(back.draw, 100 * box.height / box.width)
        paint(canvas, card, box.x, box.y, box.width)
    _draw_cut_marks(canvas, layout)


def _draw_cut_marks(canvas: Canvas, layout: SheetLayout) -> None:
    across, up = layout.cuts
    canvas.setStrokeColor(black)
    canvas.setLineWidth(0.4)
    for end, way in ((0, -1), (-1, 1)):
        near, far = way * _MARK_FROM, way * _MARK_TO
        canvas.lines([(x, up[end] + near, x, up[end] + far) for x in across])
        canvas.lines([(across[end] + near, y, across[end] + far, y) for y in up])
