"""Where the spots' numbers stand on a picture, the same on every screen and on paper. No Django."""

from dataclasses import dataclass
from functools import lru_cache
from math import cos, dist, pi, sin

# The picture's longer side, and the radius of a number's disc.
SIDE, RADIUS = 1000, 42
Point = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Pin:
    """A line joins the spot to its number's disc, which so hides nothing that is asked about."""

    spot: Point
    disc: Point


@dataclass(frozen=True, slots=True)
class Diagram:
    width: int
    height: int
    pins: tuple[Pin, ...]
    # Left, top, width and height of the picture together with the discs that stand outside it.
    frame: tuple[int, int, int, int]


@lru_cache(256)
def lay_out(size: tuple[int, int], spots: tuple[tuple[float, ...], ...]) -> Diagram:
    width, height = (max(1, round(SIDE * side / max(size))) for side in size)
    points = [(round(x * width / 100), round(y * height / 100)) for x, y in spots]
    pins: list[Pin] = []
    for point in points:
        pins.append(Pin(point, _free_place(point, points, pins, width, height)))
    rims = [(0, 0), (width, height)]
    for pin in pins:
        for (x, y), reach in ((pin.disc, RADIUS + 6), (pin.spot, RADIUS // 3)):
            rims += [(x - reach, y - reach), (x + reach, y + reach)]
    xs, ys = zip(*rims, strict=True)
    frame = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    return Diagram(width, height, tuple(pins), frame)


def _free_place(spot: Point, spots: list[Point], pins: list[Pin], width: int, height: int) -> Point:
    """The nearest that is clear of spots and discs, at best on the picture and to the top right."""

    def is_clear(place: Point) -> bool:
        return all(dist(place, each) > 1.5 * RADIUS for each in spots) and all(
            dist(place, pin.disc) > 2.2 * RADIUS for pin in pins
        )

    def is_outside(place: Point) -> bool:
        return not (RADIUS <= place[0] <= width - RADIUS and RADIUS <= place[1] <= height - RADIUS)

    reach, turns = 1.9 * RADIUS, [pi * step / 8 - pi / 4 for step in sorted(range(-7, 9), key=abs)]
    while True:
        ring = ((round(spot[0] + reach * cos(x)), round(spot[1] + reach * sin(x))) for x in turns)
        if clear := list(filter(is_clear, ring)):
            return min(clear, key=is_outside)
        reach += RADIUS
