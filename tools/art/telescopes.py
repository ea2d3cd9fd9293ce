"""The three telescopes: a tube on a tripod, a dish, and an observatory in orbit."""

from itertools import pairwise, product

import numpy as np

from tools.art.canvas import Canvas, X, Y, bell, distance, frame, mix, step
from tools.art.globe import Globe
from tools.art.noise import billows, noise
from tools.art.shapes import disc, points
from tools.art.sky import night, sparkle
from tools.art.solids import Machine, crosswise, unit

WHITE, STEEL, DARK, BRASS = "#f8f8f4", "#b0bccc", "#303848", "#ffbc40"


def _hills(canvas: Canvas, seed: int, dusk: str) -> None:
    canvas.shine(dusk, 1.5 * np.exp(-(Y + 0.7).clip(0) / 0.38))
    for rank, (level, colour) in enumerate([(-0.64, "#202850"), (-0.8, "#0c1228")]):
        skyline = level + 0.04 * noise(seed + rank, 2, X, Y * 0, 0.35)
        canvas.paint(colour, step(Y - skyline, 0.004, -0.004))


def optical() -> Canvas:
    canvas, machine = night(31, "#142868", 220), Machine()
    _hills(canvas, 71, "#3890e8")
    canvas.paint("#fff0b8", disc((0.72, 0.76), 0.16) * (1 - disc((0.79, 0.81), 0.15)))
    pivot, aim = np.array([-0.08, 0.14, 0]), unit((0.8, 0.42, 0.42))
    for profile, colour in [
        ("-0.86,0 -0.86,0.06 -0.78,0.06 -0.78,0.04", DARK),
        ("-0.78,0.045 -0.62,0.045 -0.62,0.08 -0.52,0.08 -0.46,0.15", BRASS),
        ("-0.46,0.15 0.46,0.18", WHITE),
        (
            "-0.16,0.16 -0.16,0.185 -0.1,0.185 -0.1,0.16 0.1,0.16 0.1,0.195 0.16,0.195 0.16,0.16",
            DARK,
        ),
        ("0.44,0.18 0.44,0.22 0.74,0.22", "#e84838"),
        ("0.74,0.22 0.74,0.235 0.79,0.235 0.79,0.195 0.75,0.195", BRASS),
        ("0.75,0.195 0.775,0.15 0.79,0.1 0.798,0.05 0.8,0", "#60c0ff"),
    ]:
        machine.turned(pivot, aim, points(profile), colour)
    above = -crosswise(aim)[0]
    machine.rod(pivot + above * 0.26 - aim * 0.42, pivot + above * 0.26 - aim * 0.06, 0.042, BRASS)
    machine.rod(pivot - aim * 0.27, pivot + above * 0.26 - aim * 0.27, 0.02, STEEL)
    hub = np.array([-0.08, -0.24, 0])
    machine.rod(pivot, hub, 0.06, STEEL)
    machine.rod(hub + np.array([0, 0.04, 0.01]), hub - np.array([0, 0.06, 0.02]), 0.13, DARK)
    for foot in [(-0.56, -0.92, 0.2), (0.42, -0.92, 0.2), (-0.02, -0.84, -0.4)]:
        knee = hub + 0.65 * (np.array(foot) - hub)
        machine.rod(hub, knee, 0.042, "#e8a058")
        machine.rod(knee, foot, 0.026, STEEL)
        machine.rod(hub + 0.5 * (np.array(foot) - hub), (-0.08, -0.62, 0), 0.012, STEEL)
    machine.show(canvas)
    return canvas


def radio() -> Canvas:
    canvas, machine = night(32, "#083838", 200), Machine()
    _hills(canvas, 73, "#20c8a0")
    u, v = frame((0.92, 0.92), 225)
    far = np.hypot(u, v)
    waves = sum(bell(far - reach, 0.016) for reach in (0.2, 0.33, 0.46, 0.59))
    canvas.shine("#60ffc0", 3 * waves * step(u / (far + 0.001), 0.72, 0.92))
    centre, aim = np.array([-0.2, -0.02, 0]), unit((0.52, 0.6, 0.58))
    side, up = crosswise(aim)
    bowl = [(0.42 * float(r) ** 2, float(r)) for r in np.linspace(0, 0.72, 31)]
    machine.turned(centre, aim, bowl, WHITE)
    for depth, radius in bowl[10::10]:
        machine.turned(centre, aim, [(depth, radius - 0.01), (depth + 0.016, radius)], STEEL)
    focus = centre + aim * 0.72
    for spoke in range(12):
        outward = side * np.cos(spoke * np.pi / 6) + up * np.sin(spoke * np.pi / 6)
        rib = [centre + aim * depth + outward * radius for depth, radius in bowl[::5]]
        for start, end in pairwise(rib):
            machine.rod(start, end, 0.005, STEEL)
        if spoke % 4 == 1:
            machine.rod(rib[-2], focus, 0.014, "#78849c")
    machine.rod(focus - aim * 0.07, focus + aim * 0.05, 0.06, "#ff5838")
    tower = points("0,0.42 0.07,0.42 0.07,0.28 0.42,0.15 0.42,0.21 0.5,0.21 0.5,0.12 0.9,0.12")
    machine.turned((-0.24, -0.94, -0.7), (0, 1, 0.14), tower, "#d0d8e4")
    machine.show(canvas)
    return canvas


def xray() -> Canvas:
    """Air stops X-rays, so this telescope flies above it."""
    canvas, machine = night(33, "#281048", 200), Machine()
    earth = Globe(1.5, at=(0.45, -2.05))
    earth.show(canvas, mix("#1868d0", "#ffffff", step(billows(75, 4, X, Y * 2, 0.75), -0.2, 2)))
    earth.air(canvas, "#4c9cff", 0.03, 2)
    canvas.shine("#c040ff", 2 * bell(distance((0.76, 0.7)), 0.26) * np.exp(0.4 * billows(76, 7)))
    sparkle(canvas, (0.76, 0.7), 0.05, "#e8a0ff", 45)
    centre, aim = np.array([0.1, 0.07, 0]), unit((0.68, 0.55, 0.48))
    for profile, colour in [
        ("-1.14,0 -1.14,0.17 -0.92,0.17 -0.92,0.1", BRASS),
        ("-0.92,0.11 -0.16,0.19", "#e0e4ec"),
        ("-0.16,0.19 -0.16,0.27 0.16,0.27 0.2,0.21", BRASS),
        ("0.2,0.21 0.38,0.21 0.38,0.19", WHITE),
        ("0.36,0.19 0.36,0", "#201838"),
    ]:
        machine.turned(centre, aim, points(profile), colour)
    for radius in (0.05, 0.1, 0.15):  # nested mirrors
        machine.turned(centre, aim, [(0.375, radius), (0.38, radius + 0.022)], "#ffe090")
    side, up = crosswise(aim)
    chord = unit(aim + 0.5 * up * np.sign(up @ (1, 1, 0)))
    machine.rod(centre - side * 0.98, centre + side * 0.98, 0.012, STEEL)
    for wing, row, column in product((-1, 1), range(4), (-1, 0)):
        corner = centre + side * wing * (0.36 + row * 0.16) + chord * column * 0.21
        machine.plate(corner, side * wing * 0.16, chord * 0.21, "#e0e8ff")
        inset = corner + side * wing * 0.008 + chord * 0.008 + np.array([0, 0, 0.02])
        machine.plate(inset, side * wing * 0.144, chord * 0.194, "#2c64f0")
    machine.show(canvas)
    return canvas
