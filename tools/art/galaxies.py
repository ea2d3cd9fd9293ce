"""The four galaxies."""

import numpy as np

from tools.art.canvas import Canvas, Field, bell, blur, distance, frame, step
from tools.art.noise import billows, noise
from tools.art.sky import night, sparkle, speckle


def winding(u: Field, v: Field, tightness: float) -> Field:
    """An angle that stays the same along each arm of a logarithmic spiral."""
    return np.asarray(np.arctan2(v, u) + tightness * np.log(np.hypot(u, v) + 0.02))


def swirled(seed: int, lumps: float, u: Field, v: Field, tightness: float) -> Field:
    """Noise sheared as a turning disc shears it."""
    angle, reach = winding(u, v, tightness), np.hypot(u, v)
    return noise(seed, lumps, reach * np.cos(angle), reach * np.sin(angle), 0.75)


def _young_stars(canvas: Canvas, seed: int, arms: Field) -> None:
    """Blue clusters, and the pink clouds where they are born."""
    canvas.shine("#c0dcff", 1.3 * speckle(seed, 2600, 0.005, arms**2))
    knots = speckle(seed + 1, 150, 0.011, arms**3 * np.exp(noise(seed, 14)))
    canvas.paint("#ff86b4", 1.1 * blur(knots, 0.004))


def milky_way() -> Canvas:
    canvas = night(20)
    u, v = frame(turn=35)
    reach, grain = np.hypot(u, v), swirled(23, 10, u, v, 0.9)
    angle = winding(u, v, 4) + 4 + 0.07 * grain
    extent = step(reach, 1.1, 0.72) * step(reach, 0.24, 0.38)
    minor = 0.6 * bell(np.cos(angle), 0.36) * step(reach, 0.35, 0.55)
    arms = (bell(np.sin(angle), 0.5) + minor) * extent
    canvas.shine("#4868e0", 0.8 * bell(reach, 0.8))
    canvas.shine("#70a4ff", 2.1 * arms * np.exp(0.3 * grain))
    canvas.shine("#ffa860", bell(reach, 0.4))
    lanes = bell(np.sin(angle + 0.5), 0.18) * np.exp(0.5 * swirled(24, 16, u, v, 1.3))
    canvas.dust(0.4 * lanes * extent)
    _young_stars(canvas, 25, arms)
    bar = np.hypot(u, v * 3.1)
    canvas.paint("#ffc070", 0.9 * bell(bar, 0.4))
    canvas.shine("#ffd8a0", 3 * bell(bar, 0.28) + 2 * bell(reach, 0.11))
    return canvas


def andromeda() -> Canvas:
    canvas = night(21, stars=260)
    u, v = frame(turn=38, squash=0.33)
    reach, grain = np.hypot(u, v), swirled(27, 9, u, v, 1.6)
    angle = winding(u, v, 7.5) + 0.16 * grain
    extent = step(reach, 1.3, 0.9) * step(reach, 0.25, 0.6)
    arms = bell(np.sin(angle), 0.7) * extent
    canvas.shine("#6084f8", 0.9 * bell(reach, 1.05) + 1.1 * arms * np.exp(0.25 * grain))
    canvas.shine("#ffac60", 2.3 * bell(reach, 0.6))
    lanes = bell(np.cos(angle), 0.42) * step(reach, 0.2, 0.4) * step(reach, 1.15, 0.7)
    canvas.dust(0.8 * lanes * np.exp(0.5 * billows(28, 16)) * (0.45 + 0.55 * step(v, -0.3, 0.3)))
    _young_stars(canvas, 29, arms * step(reach, 0.5, 0.8))
    canvas.shine("#ffe4c0", 5 * np.exp(-distance(turn=38, squash=0.6) / 0.085))
    canvas.shine("#ffe8d0", 5 * np.exp(-distance((0.5, -0.52), -30, 0.55) / 0.06))
    canvas.shine("#ffe8d0", 7 * np.exp(-distance((-0.36, 0.24)) / 0.026))
    return canvas


def black_eye() -> Canvas:
    canvas = night(22)
    u, v = frame(turn=-18, squash=0.68)
    reach, grain = np.hypot(u, v), swirled(31, 8, u, v, 3)
    canvas.shine("#9090f0", 1.7 * step(reach, 1.25, 0.3) * np.exp(0.11 * grain))
    canvas.shine("#ffc080", 2.4 * bell(reach, 0.6))
    clumps = swirled(32, 11, u, v, 1.5)
    band = bell(reach - 0.41 + 0.018 * clumps, 0.15) * (0.06 + step(v, -0.2, 0.22))
    canvas.dust(3.6 * band * np.exp(0.4 * clumps))
    canvas.shine("#ff70a0", 2.5 * blur(speckle(33, 70, 0.009, band**2), 0.003))
    canvas.shine("#a8ccff", 1.4 * speckle(34, 260, 0.005, band))
    canvas.shine("#fff0d0", 6 * np.exp(-distance(turn=-18, squash=0.75) / 0.055))
    return canvas


def sombrero() -> Canvas:
    canvas = night(23)
    u, v = frame(turn=16, squash=0.15)
    reach, bulge = np.hypot(u, v), distance(turn=16, squash=0.85)
    canvas.shine("#a8a8e0", 1.1 * bell(bulge, 0.75))
    canvas.shine("#ffd090", 6 * np.exp(-bulge / 0.2))
    canvas.shine("#f0c8a0", 0.9 * step(reach, 1.05, 0.75) * np.exp(0.2 * swirled(35, 6, u, v, 4)))
    clumps = noise(36, 22, *frame(turn=16, squash=0.5), rough=0.7)
    lane = bell(reach - 0.86 + 0.018 * clumps, 0.055 + 0.11 * step(v, 0, -0.7))
    near = step(v, 0.25, -0.2) + 0.14 * step(abs(u), 0.15, 0.7)
    canvas.dust(3.2 * lane * near * np.exp(0.3 * clumps))
    canvas.shine("#fff4e0", 4 * bell(distance(turn=16, squash=0.55), 0.1))
    sparkle(canvas, (0.55, -0.66), 0.022, "#ffd8a8")
    return canvas
