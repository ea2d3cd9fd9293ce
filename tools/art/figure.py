"""A shaded figure on a clear ground, built from rounded parts.

Outlines are smooth curves through points, "x,y x,y", on a square of 100 with y down. A point that
ends in "!" is a corner.
"""

from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw

from tools.art.canvas import SIZE, Field, X, Y, blur, mix, ramp, rgb, step

INK = "#1a1230"
_ACROSS, _DOWN = (X + 1) * 50, (1 - Y) * 50
_LIGHT = np.array([-0.42, -0.58, 0.7])


def _curve(outline: str, closed: bool) -> Field:
    words = outline.split()
    points = np.array([word.rstrip("!").split(",") for word in words], float)
    slopes = (np.roll(points, -1, 0) - np.roll(points, 1, 0)) / 2
    if not closed:
        slopes[[0, -1]] = points[[1, -1]] - points[[0, -2]]
    slopes[[word.endswith("!") for word in words]] = 0
    t = np.linspace(0, 1, 40)[:, None]
    ease = t * t * (3 - 2 * t)
    return np.vstack(
        [
            points[a] * (1 - ease)
            + points[b] * ease
            + t * (1 - t) * (slopes[a] * (1 - t) - slopes[b] * t)
            for a, b in pairwise([*range(len(points)), *[0] * closed])
        ]
    )


def shape(outline: str) -> Field:
    image = Image.new("F", (SIZE, SIZE))
    ImageDraw.Draw(image).polygon((_curve(outline, True) * SIZE / 100).ravel().tolist(), 1)
    return np.asarray(image)


def whole(left: str) -> Field:
    """From the left half of an outline, which starts and ends on the middle line."""
    halves = (word.partition(",") for word in left.split()[-2:0:-1])
    return shape(" ".join([left, *(f"{100 - float(x)},{y}" for x, _, y in halves)]))


def stroke(path: str, width: float) -> Field:
    """A brush stroke, thinner at its ends."""
    image = Image.new("F", (SIZE, SIZE))
    points = _curve(path, False) * SIZE / 100
    swell = 0.3 + 0.7 * np.sin(np.linspace(0, np.pi, len(points)))
    for (x, y), radius in zip(points, swell * width * SIZE / 200, strict=True):
        ImageDraw.Draw(image).ellipse((x - radius, y - radius, x + radius, y + radius), 1)
    return np.asarray(image)


def oval(x: float, y: float, wide: float, high: float = 0) -> Field:
    return (np.hypot((_ACROSS - x) / wide, (_DOWN - y) / (high or wide)) < 1).astype(np.float32)


def pair(mask: Field) -> Field:
    return np.asarray(np.maximum(mask, mask[:, ::-1]))


def _shades(colours: str, mask: Field) -> Field:
    """The colours, from the top of the mask to its bottom."""
    rows = _DOWN[mask > 0.5]
    return ramp((_DOWN - rows.min()) / np.ptp(rows), colours)


def _grown(mask: Field, width: float) -> Field:
    return step(blur(mask, width), 0.06, 0.14)


def _fur() -> Field:
    """Short hairs that lie away from the nose."""
    grain = np.random.default_rng(1).normal(size=(14, 420)).astype(np.float32)
    hairs = np.asarray(Image.fromarray(grain).resize((1680, 400), Image.Resampling.BICUBIC))
    away, around = np.hypot(_ACROSS - 50, _DOWN - 64), np.arctan2(_ACROSS - 50, _DOWN - 64)
    return np.asarray(hairs[(away * 4).astype(int), ((around / np.pi + 1) * 839).astype(int)])


class Figure:
    def __init__(self, furry: bool = True) -> None:
        self.colour: Field = np.zeros((SIZE, SIZE, 3)) + rgb(INK)
        self.light: Field = np.ones((SIZE, SIZE))
        self.cover: Field = np.zeros((SIZE, SIZE))
        self.last = self.cover
        self.furry = furry

    def part(self, mask: Field, colours: str, edge: float = 0.8, gloss: bool = False) -> None:
        """A rounded piece, lit from the upper left, which shades what lies behind it."""
        depth = float(np.sqrt(mask.mean()))
        self.light = self.light - 0.36 * np.roll(blur(mask, 0.03), (15, 5), (0, 1))
        self.colour = mix(self.colour, INK, edge * _grown(mask, 0.008))
        height = blur(mask, depth * 0.3) * 1.5 + blur(mask, depth * 0.08) * 0.22
        down, across = np.gradient(height * depth * SIZE * 0.3)
        lit = (_LIGHT[2] - across * _LIGHT[0] - down * _LIGHT[1]) / np.sqrt(1 + across**2 + down**2)
        light = 0.56 + 0.57 * lit
        if self.furry and not gloss:
            light += 0.028 * _fur()
        else:
            light += 0.22 * step(lit, 0.9, 1)
        self.light = np.where(mask > 0.5, light, self.light)
        self.colour = mix(self.colour, _shades(colours, mask), mask)
        self.cover, self.last = np.maximum(self.cover, mask), mask

    def mark(self, mask: Field, colours: str, soft: float = 0.002, amount: float = 1) -> None:
        """A marking on the latest part, which keeps that part's shading."""
        self.colour = mix(
            self.colour, _shades(colours, mask), blur(mask, soft) * self.last * amount
        )

    def flat(self, mask: Field, colours: str = INK) -> None:
        self.colour = mix(self.colour, _shades(colours, mask), mask)
        self.light = np.where(mask > 0.5, 1, self.light)

    def eye(self, x: float, y: float, size: float, iris: str, look: float, lid: str = "") -> None:
        """`look` turns it to the right. `lid` is an outline that hides some of it."""
        white = oval(x, y, size, size * 1.13) * (1 - shape(lid) if lid else 1)
        at = x + look * size * 0.14
        self.flat(np.maximum(_grown(white, 0.009), np.roll(_grown(white, 0.009), -6, 0)))
        self.flat(white, "#c4c8e8 #ffffff #ffffff")
        self.flat(white * oval(at, y, size * 0.84, size * 0.97))
        self.flat(white * oval(at, y, size * 0.77, size * 0.9), f"{INK} {iris} {iris}")
        self.flat(white * oval(at, y - size * 0.05, size * 0.5, size * 0.6))
        self.flat(white * oval(at - size * 0.28, y - size * 0.3, size * 0.27), "#ffffff")
        self.flat(white * oval(at + size * 0.33, y + size * 0.36, size * 0.12), "#ffffff")

    def eyes(self, x: float, y: float, size: float, iris: str, lid: str = "") -> None:
        self.eye(x, y, size, iris, 1, lid)
        mirrored = (word.partition(",") for word in lid.split())
        self.eye(
            100 - x, y, size, iris, -1, " ".join(f"{100 - int(a)},{b}" for a, _, b in mirrored)
        )

    def mouth(self, mask: Field, tongue: Field) -> None:
        self.flat(_grown(mask, 0.007))
        self.flat(mask, "#3a0c24 #8a1c3c")
        self.flat(mask * tongue, "#ff8fa3 #f0567a")

    def nose(self, y: float, size: float, colours: str = "#5a4a70 #1a1230") -> None:
        half = (
            f"50,{y - size * 0.6} {50 - size},{y - size * 0.35} {50 - size * 0.6},{y + size * 0.4}"
        )
        self.part(whole(f"{half} 50,{y + size * 0.75}"), colours, gloss=True)
        self.mark(oval(50 - size * 0.25, y - size * 0.3, size * 0.4, size * 0.13), "#ffffff", 0.005)

    def image(self, tilt: float = 0) -> Image.Image:
        """Outlined in dark and then in white, so that it stands out from any ground."""
        light = self.light[..., None]
        # Shadows lean to violet and highlights to cream, as grey ones look dirty.
        pixels = self.colour * (1 - np.clip(1 - light, 0, 0.8) * (1 - rgb("#6a3c8c")))
        pixels = mix(pixels, "#fff6e0", (self.light - 1) * 1.25)
        inked = _grown(self.cover, 0.014)
        pixels = mix(mix("#ffffff", INK, inked), pixels, self.cover)
        layers = np.dstack([np.clip(pixels, 0, 1), _grown(inked, 0.013)])
        image = Image.fromarray((layers * 255).astype(np.uint8))
        image = image.rotate(tilt, Image.Resampling.BICUBIC, expand=True)
        image = image.crop(image.getbbox())
        square = Image.new("RGBA", (max(image.size),) * 2)
        square.paste(
            image, ((square.width - image.width) // 2, (square.height - image.height) // 2)
        )
        return square
