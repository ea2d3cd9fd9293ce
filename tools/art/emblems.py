"""Absolute zero, the black hole, the speed of light, gravity, and the card back."""

import numpy as np

from tools.art.canvas import (
    Canvas,
    Field,
    Point,
    R,
    X,
    Y,
    bell,
    blur,
    frame,
    mix,
    polar,
    ramp,
    scaled,
    step,
)
from tools.art.galaxies import winding
from tools.art.globe import Globe
from tools.art.noise import noise, rays
from tools.art.shapes import Stencil, disc
from tools.art.sky import night, sparkle, speckle


def _emboss(canvas: Canvas, colour: str | Field, mask: Field, width: float) -> None:
    down, across = np.gradient(blur(mask, width))
    canvas.paint(scaled(colour, 0.92 + (down + across) * width * 260), mask)


def _snowflake(at: Point, size: float) -> Field:
    stencil = Stencil()
    for angle in range(30, 390, 60):
        stencil.line([at, polar(size, angle, at)], size * 0.065)
        stencil.line([polar(size * 0.22, angle + turn, at) for turn in (0, 60)], size * 0.045)
        for along, length in [(0.42, 0.27), (0.62, 0.25), (0.81, 0.14)]:
            fork = polar(size * along, angle, at)
            left, right = (polar(size * length, angle + turn, fork) for turn in (-55, 55))
            stencil.line([left, fork, right], size * 0.046)
    return stencil.mask()


def zero() -> Canvas:
    canvas = night(34, "#0c3470")
    frost = step(R + 0.07 * rays(81, 70, drift=0.07), 0.9, 1.7)
    canvas.shine("#80d0ff", 1.3 * frost)
    flake = _snowflake((-0.27, -0.04), 0.66)
    canvas.shine("#38a0ff", 2.2 * blur(flake, 0.05))
    _emboss(canvas, "#e0f6ff", flake, 0.008)
    bulb, top = (0.62, -0.6), (0.62, 0.72)
    glass = Stencil().line([bulb, top], 0.25).dot(bulb, 0.23).mask()
    canvas.shine("#38a0ff", 1.5 * blur(glass, 0.05))
    _emboss(canvas, "#e8f8ff", glass, 0.02)
    canvas.paint("#183060", Stencil().line([bulb, top], 0.09).mask())
    _emboss(
        canvas, "#2088ff", Stencil().line([bulb, (0.62, -0.38)], 0.09).dot(bulb, 0.17).mask(), 0.04
    )
    ticks = Stencil()
    for level in np.linspace(-0.3, 0.66, 9):
        ticks.line([(0.685, level), (0.73, level)], 0.014)
    canvas.paint("#183060", ticks.mask())
    canvas.shine("#ffffff", 3 * blur(disc((0.56, -0.54), 0.032), 0.01))
    return canvas


def hole() -> Canvas:
    canvas, fire = night(35, "#200c14"), "#ff601c"
    u, v = frame(turn=14)
    # The hole bends light, so the far side of its disc shows above and below it.
    arch = step(R, 0.45, 0.49) * np.exp(-(R - 0.48).clip(0) / (0.04 + 0.06 * step(v, -0.2, 0.3)))
    grooves = noise(82, 16, R, u * 0.04)
    canvas.shine(fire, 0.6 * bell(R, 0.8) + 9 * arch * np.exp(0.25 * grooves))
    shadow = disc((0, 0), 0.45)
    canvas.paint("#000000", shadow)
    canvas.shine("#ffe0b0", 4 * bell(R - 0.435, 0.005))
    reach = np.hypot(u, v / 0.2)
    flow = np.exp(0.3 * noise(83, 14, reach, u * 0.05) - 0.35 * u)
    gas = step(reach, 0.5, 0.6) * step(reach, 1.25, 0.8) * (1 - shadow * step(v, -0.01, 0.01))
    canvas.paint("#501000", 0.7 * gas * step(v, 0.02, -0.04))
    canvas.shine(fire, 13 * gas * flow * np.exp(-(reach - 0.56) / 0.27))
    return canvas


def light() -> Canvas:
    """A speedometer whose needle, a ray of light, can go no further."""
    canvas, hub = night(36, "#141c58", 60), (0, -0.2)
    u, v = frame(hub)
    far, angle = np.hypot(u, v), np.degrees(np.arctan2(u, v))
    canvas.shine("#5080ff", 0.9 * step(rays(84, 60, u, v), 0.6, 2.6) * step(far, 0.2, 1.1))
    dial = step(abs(far - 0.78), 0.085, 0.078) * step(abs(angle), 108.4, 107.6)
    colours = "#9048ff #3868ff #20c8ff #38e868 #fff030 #ff9020 #ff3030"
    spectrum = ramp(angle / 216 + 0.5, colours)
    canvas.shine(spectrum, 1.6 * blur(dial, 0.05))
    _emboss(canvas, spectrum, dial, 0.012)
    ticks = Stencil()
    for rank, turn in enumerate(range(-18, 199, 18)):
        ticks.line([polar(0.64, turn, hub), polar(0.57 if rank % 2 else 0.52, turn, hub)], 0.024)
    canvas.paint("#e8f0ff", ticks.mask())
    tip = polar(0.82, -18, hub)
    needle = Stencil().fill([polar(0.075, 72, hub), tip, polar(0.075, 252, hub)]).mask()
    canvas.shine("#ffd860", 6 * needle + 5 * blur(needle, 0.04))
    sparkle(canvas, hub, 0.12, "#ffe090", 27)
    sparkle(canvas, tip, 0.045, "#ffffff", 27)
    return canvas


def gravity() -> Canvas:
    canvas = night(37, "#082c30", 80)
    angle = winding(X, Y, 2.6)
    phase = (3 * angle / (2 * np.pi)) % 1
    ribbon = step(phase, 0, 0.04) * step(phase, 0.75, 0.1) * step(R, 1.15, 0.7)
    strands = np.exp(0.2 * noise(85, 24, angle / np.pi, R * 0.1))
    colour = ramp(R, "#ffe860 #a0ff50 #20e890 #10b0c0")
    canvas.shine(colour, 3 * ribbon * strands)
    sparkle(canvas, (0, 0), 0.13, "#ffd040")
    for at, size, paint in [
        ((0.56, 0.48), 0.17, "#3890ff #58c860"),
        ((-0.6, -0.42), 0.14, "#d85828 #ffb070"),
        ((0.36, -0.62), 0.09, "#989898 #f0f0f0"),
    ]:
        globe = Globe(size, at=at)
        canvas.paint("#021014", 0.8 * bell(globe.reach, 1.4))
        globe.show(canvas, ramp(0.4 + 0.7 * globe.grain(86, 2), paint))
    return canvas


def back() -> Canvas:
    canvas = Canvas(mix("#141e58", "#28388c", step(R, 0.1, 0.85) * step(R, 1.6, 0.7)))
    dots = speckle(87, 20, 0.009, step(R, 0.9, 1) * (X > 0) * (Y > 0))
    dots = np.maximum(dots, dots.T[::-1, ::-1])
    canvas.shine("#c8d4ff", 1.3 * (dots + dots[::-1] + dots[:, ::-1] + dots[::-1, ::-1]))
    gold = ramp(R, "#f4d890 #c8a058", [0.6, 1.2])
    canvas.paint(gold, 0.4 * bell(R - 0.75, 0.005) + 0.8 * bell(R - 0.8, 0.009))
    marks, stars = Stencil(), Stencil()
    for angle in range(0, 360, 5):
        marks.line([polar(0.77, angle), polar(0.8, angle)], 0.005)
    for angle in range(0, 360, 45):
        at, size = (polar(1.08, angle), 0.075) if angle % 90 else (polar(0.8, angle), 0.125)
        stars.fill(polar(size * (0.27 if turn % 90 else 1), turn, at) for turn in range(0, 360, 45))
        stars.dot(polar(0.8, angle), 0.024)
    canvas.paint(gold, 0.7 * marks.mask())
    canvas.shine("#8090ff", blur(stars.mask(), 0.04))
    canvas.paint(gold, stars.mask())
    return canvas
