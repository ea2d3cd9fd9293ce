"""Machines built of turned parts and flat plates, lit and drawn with the nearest surface on top."""

from itertools import pairwise

import numpy as np

from tools.art.canvas import PIXEL, SIZE, Canvas, Field, Point, rgb

Place = tuple[float, float, float] | Field  # z points at the viewer
LAMP = np.array([-0.45, 0.62, 0.64])
GLINT = np.array([-0.25, 0.34, 0.907])
SPACING = PIXEL * 0.6  # points this close leave no pixel uncovered


def unit(vector: Place) -> Field:
    return np.asarray(np.array(vector) / np.linalg.norm(vector))


def crosswise(axis: Place) -> tuple[Field, Field]:
    """Two directions square to an axis and to each other; the first lies in the picture."""
    side = unit(np.cross(axis, (0, 0, 1)))
    return side, np.cross(unit(axis), side)


def _steps(length: float) -> Field:
    return np.linspace(0, 1, int(length / SPACING) + 2)


class Machine:
    def __init__(self) -> None:
        self._depth = np.full((SIZE, SIZE), -9.0)
        self._colour = np.zeros((SIZE, SIZE, 3), np.float32)

    def turned(self, start: Place, axis: Place, profile: list[Point], colour: str) -> None:
        """Spin a profile of (distance along the axis, radius) round the axis."""
        ahead, (side, up) = unit(axis), crosswise(axis)
        for (a, inner), (b, outer) in pairwise(profile):
            angle = 2 * np.pi * _steps(2 * np.pi * max(inner, outer))[:, None]
            outward = np.cos(angle) * side + np.sin(angle) * up
            length = float(np.hypot(b - a, outer - inner))
            part = _steps(length)[:, None, None]
            radius = inner + (outer - inner) * part
            places = np.array(start) + ahead * (a + (b - a) * part) + outward * radius
            self._add(places, (outward * (b - a) - ahead * (outer - inner)) / length, colour)

    def rod(self, start: Place, end: Place, radius: float, colour: str) -> None:
        axis = np.subtract(end, start)
        length = float(np.linalg.norm(axis))
        self.turned(start, axis, [(0, 0), (0, radius), (length, radius), (length, 0)], colour)

    def plate(self, corner: Field, along: Field, across: Field, colour: str) -> None:
        a, b = (_steps(float(np.linalg.norm(edge)))[:, None] * edge for edge in (along, across))
        self._add(corner + a[:, None] + b, unit(np.cross(along, across)), colour)

    def _add(self, places: Field, normals: Field, colour: str) -> None:
        normals = normals * np.where(normals[..., 2:] < 0, -1, 1)
        light = 0.26 + 0.8 * np.maximum(normals @ LAMP, 0)
        gloss = 0.35 * np.maximum(normals @ GLINT, 0) ** 40
        skylight = (1 - normals[..., 2:]) ** 2 * rgb("#182c58")
        shade = rgb(colour) * light[..., None] + gloss[..., None] + skylight
        shade = np.broadcast_to(shade, places.shape).reshape(-1, 3)
        x, y, z = places.reshape(-1, 3).T
        row, column = ((1 - y) / PIXEL).astype(int), ((1 + x) / PIXEL).astype(int)
        seen = np.flatnonzero((np.minimum(row, column) >= 0) & (np.maximum(row, column) < SIZE))
        np.maximum.at(self._depth, (row[seen], column[seen]), z[seen])
        seen = seen[z[seen] >= self._depth[row[seen], column[seen]]]
        self._colour[row[seen], column[seen]] = shade[seen]

    def show(self, canvas: Canvas) -> None:
        canvas.paint(self._colour, (self._depth > -9).astype(np.float32))
