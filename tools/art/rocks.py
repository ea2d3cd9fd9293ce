"""Asteroids, and the belt that they travel in."""

import numpy as np

from tools.art.canvas import Canvas, Point, Y, bell, blur, distance, frame, scaled, step
from tools.art.globe import Globe
from tools.art.noise import chance, noise, sample
from tools.art.sky import night, sparkle, speckle


def show_rock(
    canvas: Canvas, at: Point, size: float, seed: int, colour: str, long: float = 0.12
) -> None:
    """Shade a cratered ball, then push its outline out of round."""
    lot, ball = chance(seed), Globe(0.9)
    height = 1.5 * ball.craters(seed, 40, 0.34) + 0.018 * ball.grain(seed, 2.5, 0.4)
    u, v = frame(at)
    angle = np.arctan2(v, u)
    bumps = long * np.cos(2 * angle + lot.uniform(0, 7))
    bumps += sum(0.25 / n**1.3 * np.cos(n * angle + lot.uniform(0, 7)) for n in range(3, 8))
    zoom = 0.9 / size / (1 + bumps * step(np.hypot(u, v), 0, size))
    column, row = ((np.clip(axis * zoom, -0.99, 0.99) + 1) * len(u) / 2 for axis in (u, -v))
    light = sample(0.1 + ball.daylight(height), column, row)
    canvas.paint(scaled(colour, light), sample(ball.cover, column, row))


def belt() -> Canvas:
    canvas, sun = night(30), (0.02, 0.26)
    reach = distance(sun, 14, 0.56)
    band = bell(reach - 0.82, 0.16)
    canvas.shine("#d09860", 0.65 * band * np.exp(0.2 * noise(62, 9)))
    canvas.paint("#e8d0b0", speckle(63, 1800, 0.007, band**2))
    rubble = step(speckle(64, 330, 0.036, band**2 * (1.2 - Y)), 0.1, 0.3)
    relief = blur(rubble, 0.009) + 0.06 * noise(65, 40)
    canvas.paint(scaled("#c0a488", 0.8 + 4.5 * np.sum(np.gradient(relief), 0)), rubble)
    sparkle(canvas, sun, 0.13, "#ffa828")
    rocks = [(0.78, 0.2, 0.1), (-0.76, 0, 0.11), (0.1, -0.24, 0.12), (0.12, -0.76, 0.11)]
    for seed, (x, y, size) in enumerate([*rocks, (0.58, -0.4, 0.27), (-0.44, -0.5, 0.34)]):
        show_rock(canvas, (x, y), size, seed + 10, ("#b8a898", "#c8a07c")[seed % 2])
    return canvas
