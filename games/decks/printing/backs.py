"""The back of every card in a kit. Nothing on it comes near a cut, where a slip would mark it."""

from dataclasses import dataclass
from math import cos, pi, sin

from reportlab.lib.colors import Color, white
from reportlab.pdfgen.canvas import Canvas

from games.decks.lettering import TextBox, hyphenated, size_for
from vedaclass.printing.palette import COLOURS, draw_box
from vedaclass.printing.pictures import draw_picture, size_of
from vedaclass.printing.text import Box, draw_fitted

_IN_THE_RING = TextBox(54, 40, 25)


@dataclass(frozen=True)
class Back:
    title: str
    saves_ink: bool
    picture: str = ""

    @property
    def ground(self) -> Color:
        return white if self.saves_ink else COLOURS["back-dark"]

    def draw(self, height: float, canvas: Canvas) -> None:
        line = COLOURS["back-edge"]
        ink = line if self.saves_ink else COLOURS["back-ink"]
        gold = line if self.saves_ink else COLOURS["yellow"]
        title = hyphenated(self.title)
        draw_box(canvas, 7, 7, 86, height - 14, 7, None, line, 0.7)
        canvas.translate(50, height / 2)
        # Above and below the square in the middle.
        spare = (height - 100) / 2
        if not self.saves_ink and size_of(self.picture):
            draw_picture(canvas, self.picture, Box(-40, -40, 80, 80), 5, self.ground)
            for _ in range(2 if spare else 0):
                draw_fitted(canvas, title, Box(-39, 42, 78, spare - 1), 9, colour=ink)
                canvas.rotate(180)
            return
        canvas.setStrokeColor(gold)
        canvas.circle(0, 0, 35, stroke=1, fill=0)
        for at in range(8):
            x, y = 35 * cos(at * pi / 4), 35 * sin(at * pi / 4)
            _draw_sparkle(canvas, x, y, 3.2 if at % 2 else 6, gold)
        for x, y in ((x, y) for x in (-35, 35) for y in (-35 - spare, 35 + spare)):
            _draw_sparkle(canvas, x, y, 4, line)
        draw_fitted(canvas, title, Box(-27, -20, 54, 40), size_for(title, _IN_THE_RING), colour=ink)


def _draw_sparkle(canvas: Canvas, x: float, y: float, radius: float, colour: Color) -> None:
    path = canvas.beginPath()
    for at in range(8):
        reach = radius / 4 if at % 2 else radius
        step = path.lineTo if at else path.moveTo
        step(x + reach * cos(at * pi / 4), y + reach * sin(at * pi / 4))
    canvas.setFillColor(colour)
    canvas.drawPath(path, stroke=0, fill=1)
