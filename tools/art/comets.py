"""The two comets: Halley's from close by, Hale-Bopp as it stood in the sky."""

import numpy as np

from tools.art.canvas import Canvas, Field, Point, bell, distance, frame, step
from tools.art.noise import noise
from tools.art.rocks import show_rock
from tools.art.sky import night


def _tail(head: Point, turn: float, spread: float, bend: float, streaky: float) -> Field:
    u, v = frame(head, turn)
    along = np.maximum(u, 0)
    across = (v + bend * along**2) / (0.045 + spread * along)
    streaks = noise(61, 7, across / 7, u * 0.05, 0.5)
    fade = step(u, -0.08, 0.08) * np.exp(-along / 0.95)
    return np.asarray(bell(across, 1) * fade * np.exp(streaky * streaks * step(u, 0, 0.6)))


def halley() -> Canvas:
    canvas, head = night(28, "#08242c"), (0.44, 0.34)
    canvas.shine("#48e0d0", 3.4 * _tail((0.6, 0.46), 218, 0.3, 0, 0.3))
    canvas.shine("#d0fff0", 3.4 * _tail(head, 218, 0.13, 0, 0.3))
    canvas.shine("#78ffd8", 3.2 * bell(distance(head), 0.34))
    for turn in (5, 45, 95):  # jets leave the sunlit side
        canvas.shine("#ffffff", 3 * _tail(head, turn, 0.1, 0, 0.3) * bell(distance(head), 0.33))
    # The nucleus is dark, and about twice as long as it is wide.
    show_rock(canvas, head, 0.18, 4, "#78726c", long=0.3)
    canvas.shine("#c0fff0", 0.9 * bell(distance((0.55, 0.45)), 0.15))
    return canvas


def hale_bopp() -> Canvas:
    canvas, head = night(29, stars=260), (-0.62, -0.62)
    canvas.shine("#2068ff", 7.5 * _tail(head, 62, 0.085, 0, 0.45))
    canvas.shine("#fff0d8", 7.5 * _tail(head, 42, 0.17, 0.14, 0.12))
    canvas.shine("#d8f0ff", 4.5 * np.exp(-distance(head) / 0.085))
    canvas.shine("#ffffff", 6 * bell(distance(head), 0.075))
    return canvas
