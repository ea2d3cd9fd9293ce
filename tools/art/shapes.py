"""Outlines, lines and dots, as masks that are 1 inside and 0 outside."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw

from tools.art.canvas import PIXEL, SIZE, Field, Point, distance, step


def points(text: str) -> list[Point]:
    """Read "x,y x,y …"."""
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def rounded(path: Sequence[Point], passes: int = 3) -> list[Point]:
    """Cut a path's corners, keeping its ends."""
    for _ in range(passes):
        cuts = [
            (a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part)
            for a, b in pairwise(path)
            for part in (0.25, 0.75)
        ]
        path = [path[0], *cuts, path[-1]]
    return list(path)


def disc(at: Point, radius: float) -> Field:
    return step(distance(at), radius + PIXEL, radius - PIXEL)


class Stencil:
    """Many shapes in one mask."""

    def __init__(self) -> None:
        self._image = Image.new("L", (SIZE * 2, SIZE * 2))
        self._pen = ImageDraw.Draw(self._image)

    @staticmethod
    def _place(path: Iterable[Point]) -> list[Point]:
        return [((1 + x) * SIZE, (1 - y) * SIZE) for x, y in path]

    def fill(self, outline: Iterable[Point]) -> "Stencil":
        self._pen.polygon(self._place(outline), 255)
        return self

    def dot(self, at: Point, radius: float, level: float = 1) -> "Stencil":
        self._pen.circle(self._place([at])[0], radius * SIZE, int(level * 255))
        return self

    def line(self, path: Sequence[Point], width: float, level: float = 1) -> "Stencil":
        self._pen.line(self._place(path), int(level * 255), max(1, int(width * SIZE)), "curve")
        return self.dot(path[0], width / 2, level).dot(path[-1], width / 2, level)

    def mask(self) -> Field:
        return np.asarray(self._image.reduce(2), np.float32) / 255
