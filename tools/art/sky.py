"""The night sky behind every subject, and stars seen as points of light."""

import numpy as np

from tools.art.canvas import Canvas, Field, Point, R, bell, blur, frame, mix, step
from tools.art.noise import chance, noise
from tools.art.shapes import Stencil


def speckle(seed: int, count: int, size: float, density: Field | None = None) -> Field:
    """Scatter dots, most of them faint, more of them where `density` is high."""
    lot, stencil = chance(seed), Stencil()
    total = np.cumsum(np.ones_like(R) if density is None else np.maximum(density, 0), dtype=float)
    rows, columns = np.divmod(np.searchsorted(total, lot.rand(count) * total[-1]), len(R))
    for row, column, rank in zip(rows, columns, lot.rand(count) ** 4, strict=True):
        at = (column * 2 / len(R) - 1, 1 - row * 2 / len(R))
        stencil.dot(at, size * (0.35 + 0.65 * rank), 0.35 + 0.65 * rank)
    return stencil.mask()


def night(seed: int, tint: str = "#101a3c", stars: int = 150) -> Canvas:
    canvas = Canvas(mix("#03040c", tint, step(R, 1.7, 0.2) * (0.8 + 0.12 * noise(seed, 2))))
    for shift, colour in enumerate(("#c4d8ff", "#ffe6c8")):
        dots = speckle(seed + shift * 500, stars // (1 + shift), 0.0056)
        canvas.shine(colour, dots * 2 + blur(dots, 0.01) * 2)
    return canvas


def sparkle(canvas: Canvas, at: Point, size: float, colour: str, turn: float = 0) -> None:
    """A bright star with the four spikes that a telescope gives it."""
    u, v = frame(at, turn)
    reach = np.hypot(u, v) / size
    spikes = bell(np.minimum(abs(u), abs(v)), 0.002 + size * 0.13 * np.exp(-reach / 4))
    halo = 1.7 * np.exp(-reach / 1.25)
    canvas.shine(colour, halo + spikes * 3.5 * np.exp(-reach / 1.7))
    canvas.shine("#ffffff", 5 * bell(reach, 0.65))
