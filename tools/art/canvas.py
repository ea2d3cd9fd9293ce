"""A square to paint on. Positions run from -1 to 1, with y up; colours run from 0 to 1."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

Field = NDArray[Any]  # a number, or a colour, for every pixel
Colour = str | Field
Point = tuple[float, float]

SIDE = 512
SIZE = 768  # painted larger than it is saved, which smooths the edges
PIXEL = 2 / SIZE
_STEPS = np.linspace(-1, 1, SIZE, dtype=np.float32)
X, Y = np.meshgrid(_STEPS, -_STEPS)
R: Field = np.hypot(X, Y)


def rgb(colour: Colour) -> Field:
    if isinstance(colour, str):
        return np.array(ImageColor.getrgb(colour), np.float32) / 255
    return colour


def ramp(value: Field, colours: str, stops: list[float] | None = None) -> Field:
    """Colour by value. Without `stops`, the colours are spread evenly from 0 to 1."""
    table = np.array([rgb(colour) for colour in colours.split()])
    places = np.linspace(0, 1, len(table)) if stops is None else np.array(stops)
    return np.stack([np.interp(value, places, band) for band in table.T], -1).astype(np.float32)


def mix(under: Colour, over: Colour, amount: Field) -> Field:
    return np.asarray(rgb(under) + (rgb(over) - rgb(under)) * np.clip(amount, 0, 1)[..., None])


def scaled(colour: Colour, amount: Field) -> Field:
    return np.asarray(rgb(colour) * amount[..., None])


def step(value: Field, start: float, end: float) -> Field:
    """Rise smoothly from 0 at `start` to 1 at `end`, which may be the smaller."""
    part = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(part * part * (3 - 2 * part))


def bell(value: Field, width: float | Field) -> Field:
    return np.asarray(np.exp(-np.minimum((value / width) ** 2, 40)))


def frame(at: Point = (0, 0), turn: float = 0, squash: float = 1) -> tuple[Field, Field]:
    """Axes centred on `at`, turned anticlockwise in degrees, on a plane seen at a slant."""
    cos, sin = float(np.cos(np.radians(turn))), float(np.sin(np.radians(turn)))
    x, y = X - at[0], Y - at[1]
    return x * cos + y * sin, (y * cos - x * sin) / squash


def distance(at: Point = (0, 0), turn: float = 0, squash: float = 1) -> Field:
    return np.asarray(np.hypot(*frame(at, turn, squash)))


def polar(radius: float, degrees: float, at: Point = (0, 0)) -> Point:
    angle = np.radians(degrees)
    return at[0] + radius * float(np.cos(angle)), at[1] + radius * float(np.sin(angle))


def blur(field: Field, width: float) -> Field:
    margin = int(3 * width / PIXEL / 32 + 1) * 32
    padded = np.pad(field, margin, mode="edge")
    down, across = np.fft.fftfreq(len(padded))[:, None], np.fft.rfftfreq(len(padded))
    kernel = np.exp(-2 * (np.pi * width / PIXEL) ** 2 * (down**2 + across**2))
    soft = np.fft.irfft2(np.fft.rfft2(padded) * kernel)
    return soft[margin:-margin, margin:-margin].astype(np.float32)


class Canvas:
    def __init__(self, ground: Field) -> None:
        self.pixels = ground

    def paint(self, colour: Colour, cover: Field) -> None:
        self.pixels = mix(self.pixels, colour, cover)

    def shine(self, colour: Colour, amount: Field) -> None:
        """Add light as film does: enough of any colour burns out to white."""
        self.pixels = 1 - (1 - self.pixels) * np.exp(-scaled(colour, np.maximum(amount, 0)))

    def dust(self, amount: Field) -> None:
        """Dust takes more blue than red, so its thin edges look brown."""
        self.pixels = self.pixels * np.exp(-scaled("#9cd0ff", np.maximum(amount, 0)))

    def image(self) -> Image.Image:
        levels = (np.clip(self.pixels, 0, 1) * 255 + 0.5).astype(np.uint8)
        return Image.fromarray(levels).resize((SIDE, SIDE), Image.Resampling.LANCZOS)
