"""Setting text: in paragraphs that flow, or in a box that it must fit."""

from typing import Any

from reportlab.lib.colors import Color
from reportlab.lib.enums import TA_CENTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from vedaclass.printing.fonts import BOLD, REGULAR, markup
from vedaclass.printing.palette import INK
from vedaclass.printing.pictures import Box as Box
from vedaclass.printing.rich import RichText
from vedaclass.richtext.parsing import is_rich

_CAPITAL_HEIGHT = 0.66


def style(size: float, *, bold: bool = False, **more: Any) -> ParagraphStyle:
    usual: dict[str, Any] = {
        "leading": size * 1.22,
        "textColor": INK,
        "bulletFontSize": size,
        "embeddedHyphenation": 1,
    }
    font = BOLD if bold else REGULAR
    return ParagraphStyle("", fontName=font, fontSize=size, bulletFontName=BOLD, **usual | more)


def paragraph(text: object, look: ParagraphStyle) -> Paragraph:
    return Paragraph(markup(text), look)


def centred(
    text: str, width: float, size: float, *, bold: bool = True, colour: Color = INK
) -> Paragraph | RichText:
    """Already wrapped, so that its `height` is known."""
    leading = size * (1.05 if bold else 1.12)
    look = style(size, bold=bold, textColor=colour, alignment=TA_CENTER, leading=leading)
    made = RichText(text, look) if is_rich(text) else paragraph(text, look)
    made.wrap(width, 0)
    return made


def draw_fitted(
    canvas: Canvas, text: str, box: Box, size: float, *, bold: bool = True, colour: Color = INK
) -> None:
    """In the middle of the box, at `size` or as much smaller as it takes."""
    made = centred(text, box.width, size, bold=bold, colour=colour)
    while made.height > box.height:
        size *= 0.92
        made = centred(text, box.width, size, bold=bold, colour=colour)
    # A Paragraph hangs its first baseline a whole em down, which leaves the letters low.
    made.drawOn(canvas, box.x, box.y + (box.height - made.height) / 2 + size * 0.17)


def draw_sign(
    canvas: Canvas, sign: str, x: float, y: float, size: float, colour: Color = INK
) -> None:
    """A few characters of our own, never a teacher's, around (x, y)."""
    canvas.setFillColor(colour)
    canvas.setFont(BOLD, size)
    canvas.drawCentredString(x, y - size * _CAPITAL_HEIGHT / 2, sign)
