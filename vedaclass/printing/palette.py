"""The screen's colours and their shapes, read from `tokens.css` so that paper always agrees."""

import re
from pathlib import Path

from reportlab.lib.colors import Color, HexColor, white
from reportlab.pdfgen.canvas import Canvas

_TOKENS = (Path(__file__).parents[1] / "ui/static/ui/tokens.css").read_text(encoding="utf-8")
# The light theme comes last, and so wins.
COLOURS = {name: HexColor(code) for name, code in re.findall(r"--([\w-]+): (#\w{6});", _TOKENS)}
_SHAPES = {
    colour: (kind, [int(number) / 100 for number in re.findall(r"\d+", numbers)])
    for colour, kind, numbers in re.findall(r"\.colour-(\w+) .*--shape: (\w+)\((.*)\)", _TOKENS)
}
INK, SOFT_INK, LINE = COLOURS["ink"], COLOURS["ink-soft"], COLOURS["line-strong"]


def mixed(colour: Color, share: float, rest: Color = white) -> Color:
    red, green, blue = (
        own * share + other * (1 - share)
        for own, other in zip(colour.rgb(), rest.rgb(), strict=True)
    )
    return Color(red, green, blue)


def draw_shape(
    canvas: Canvas, colour: str, x: float, y: float, size: float, fill: Color | None = None
) -> None:
    """Around (x, y). In its own colour it is outlined, to show on a black-and-white printer."""
    kind, numbers = _SHAPES[colour]
    outlined = int(fill is None)
    canvas.setFillColor(fill or COLOURS[colour])
    canvas.setStrokeColor(INK)
    canvas.setLineWidth(size / 16)
    if kind == "circle":
        canvas.circle(x, y, size * numbers[0], stroke=outlined, fill=1)
    elif kind == "inset":
        side = size * (1 - 2 * numbers[0])
        canvas.roundRect(x - side / 2, y - side / 2, side, side, size * numbers[1], outlined, 1)
    else:
        path = canvas.beginPath()
        for at, (across, down) in enumerate(zip(numbers[::2], numbers[1::2], strict=True)):
            step = path.lineTo if at else path.moveTo
            step(x + (across - 0.5) * size, y + (0.5 - down) * size)
        path.close()
        canvas.drawPath(path, stroke=outlined, fill=1)


def draw_box(
    canvas: Canvas,
    x: float,
    y: float,
    width: float,
    height: float,
    radius: float,
    fill: Color | None,
    edge: Color | None = None,
    thickness: float = 0.5,
) -> None:
    if fill:
        canvas.setFillColor(fill)
    if edge:
        canvas.setStrokeColor(edge)
        canvas.setLineWidth(thickness)
    canvas.roundRect(x, y, width, height, radius, stroke=int(bool(edge)), fill=int(bool(fill)))
