"""Stored pictures in a PDF: each is kept once, as a JPEG, however often it is drawn."""

from io import BytesIO
from typing import NamedTuple

from PIL import Image
from reportlab.lib.colors import Color, white
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from vedaclass.pictures.store import path_of


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def size_of(name: str) -> tuple[int, int] | None:
    """The picture's size, or None if there is no picture or file."""
    try:
        with Image.open(path_of(name)) as picture:
            return picture.size
    except OSError:
        return None


def draw_picture(
    canvas: Canvas, name: str, box: Box, radius: float = 0, behind: Color = white
) -> None:
    """Fills the box, and is cropped to it. Ask `size_of` first."""
    width, height = size_of(name) or (1, 1)
    if not canvas.hasForm(form := f"picture{name}{behind.hexval()}"):
        canvas.beginForm(form, 0, 0, 1, 1)
        canvas.drawImage(ImageReader(_jpeg(name, behind)), 0, 0, 1, 1)
        canvas.endForm()
    canvas.saveState()
    edge = canvas.beginPath()
    edge.roundRect(*box, radius)
    canvas.clipPath(edge, stroke=0)
    scale = max(box.width / width, box.height / height)
    width_drawn, height_drawn = width * scale, height * scale
    canvas.translate(box.x + (box.width - width_drawn) / 2, box.y + (box.height - height_drawn) / 2)
    canvas.scale(width_drawn, height_drawn)
    canvas.doForm(form)
    canvas.restoreState()


def _jpeg(name: str, behind: Color) -> BytesIO:
    with Image.open(path_of(name)) as stored:
        picture = stored.convert("RGBA")
    flat = Image.new("RGB", picture.size, f"#{behind.hexval()[2:]}")
    flat.paste(picture, mask=picture)
    flat.save(file := BytesIO(), "JPEG", quality=88, subsampling=0)
    file.seek(0)
    return file
