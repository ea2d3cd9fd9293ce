"""The five stars."""

import numpy as np

from tools.art.canvas import (
    Canvas,
    Point,
    bell,
    distance,
    frame,
    mix,
    polar,
    ramp,
    step,
)
from tools.art.globe import Globe
from tools.art.noise import billows, noise, rays
from tools.art.sky import night, sparkle


def corona(canvas: Canvas, at: Point, radius: float, colour: str, depth: float) -> None:
    above = np.maximum(distance(at) - radius, 0)
    streamers = np.exp(0.22 * rays(7, 9, *frame(at), drift=0.12))
    canvas.shine(colour, 1.5 * np.exp(-above / (depth * streamers)) + 2 * np.exp(-above / 0.025))


def blaze(canvas: Canvas, globe: Globe, colours: str, cells: float, boil: float = 0.07) -> None:
    """A star's face: boiling, and dimmer towards the rim."""
    tone = 0.12 + 0.68 * globe.z + boil * (globe.grain(5, cells, 0.4) + 0.5 * globe.grain(6, 5))
    canvas.paint(ramp(tone, colours), globe.cover)


def _prominence(canvas: Canvas, foot: Point, turn: float, size: float, colour: str) -> None:
    """Nested loops of glowing gas that leave the rim in the direction `turn`."""
    up, along = frame(foot, turn)
    smoke = billows(4, 5, rough=0.35)
    reach = np.hypot(up, (along + 0.25 * up) * 1.1) / size + 0.04 * smoke
    strands = np.exp(0.55 * noise(3, 9, reach * 0.6, along * 0.4) + 0.3 * smoke)
    loops = bell(reach - 0.68, 0.27) * strands * np.exp(-up.clip(0) / size)
    canvas.shine(colour, 5.5 * loops + 0.6 * bell(reach, 1.2))


def sun() -> Canvas:
    canvas, globe = night(15, "#301408", 50), Globe(0.7)
    corona(canvas, (0, 0), 0.7, "#ff6010", 0.09)
    for angle, size in [(42, 0.33), (218, 0.22)]:
        _prominence(canvas, polar(0.7, angle), angle, size, "#ff380c")
    tongues = 0.04 * np.exp(0.55 * rays(9, 20, drift=0.45))
    canvas.shine("#ff5008", 3 * bell(np.maximum(distance() - 0.7, 0), tongues))
    blaze(canvas, globe, "#f06008 #ff9810 #ffc828 #ffe860 #fffcc8", 45, 0.055)
    grain = globe.grain(8, 30)
    for lon, lat, size in [
        (-32, 17, 4.6),
        (-22, 14, 2.2),
        (-15, 18, 1.4),
        (22, -15, 5),
        (33, -19, 2.6),
    ]:
        far = globe.oval(lon, lat, size) + 0.08 * grain
        canvas.paint(mix("#c86810", "#481804", step(far, 0.65, 0.4)), step(far, 1.1, 0.85))
    return canvas


def alnitak() -> Canvas:
    """With the other two stars of Orion's Belt, and the Flame Nebula beside it."""
    canvas, at = night(16, "#0a1850"), (-0.2, -0.14)
    smoke = billows(17, 6)
    u, v = frame((0.62, -0.64), -12)
    flame = bell(np.hypot(u * (1.1 + v), v * 0.75), 0.2) * np.exp(0.4 * smoke)
    canvas.shine("#ff7018", 4 * flame * (1 - 0.9 * bell(u + 0.025 * smoke, 0.04)))
    corona(canvas, at, 0.46, "#2060ff", 0.22)
    blaze(canvas, Globe(0.46, at=at), "#3c84ff #68b0ff #b0e0ff #ffffff", 26, 0.045)
    canvas.shine("#70b0ff", 0.7 * bell(distance(at) - 0.47, 0.07))
    sparkle(canvas, (0.42, 0.42), 0.062, "#5c98ff")
    sparkle(canvas, (0.76, 0.78), 0.05, "#5c98ff")
    return canvas


def betelgeuse() -> Canvas:
    canvas, globe = night(17, "#300808", 50), Globe(0.93)
    smoke = billows(18, 4)
    edge = globe.reach + 0.018 * noise(19, 4, rough=0.2)
    canvas.shine("#ff3810", 1.1 * np.exp(-np.maximum(edge - 0.95, 0) / 0.12 + 0.4 * smoke))
    cells = abs(billows(20, 2.6, globe.u, globe.v, 0.2))
    tone = 0.02 + 0.3 * globe.z + 0.22 * cells + 0.035 * globe.grain(21, 18)
    tone += 0.3 * bell(globe.oval(-14, 14, 24), 1)
    surface = ramp(tone, "#701004 #c02c08 #f05c10 #ff9c30 #ffe090")
    canvas.paint(surface, step(edge, 0.99, 0.94))
    return canvas


def sirius() -> Canvas:
    canvas, at = night(18, "#101c40"), (-0.04, 0.04)
    corona(canvas, at, 0.26, "#5c8cff", 0.15)
    sparkle(canvas, at, 0.27, "#a8c8ff")
    u, v = frame(at, 45)
    far = np.hypot(u, v)
    canvas.shine("#d8e4ff", 7 * bell(np.minimum(abs(u), abs(v)), 0.012) * np.exp(-far / 0.17))
    canvas.shine("#ffffff", 6 * bell(far, 0.24))
    sparkle(canvas, (0.64, -0.6), 0.045, "#c8dcff")
    return canvas


def proxima() -> Canvas:
    canvas, at = night(19, "#200818", 220), (-0.1, -0.12)
    globe = Globe(0.4, at=at)
    corona(canvas, at, 0.4, "#ff1818", 0.12)
    _prominence(canvas, polar(0.43, 44, at), 44, 0.33, "#ff3818")
    blaze(canvas, globe, "#900810 #d01818 #f83c28 #ff8858", 18, 0.09)
    canvas.paint("#600810", 0.8 * step(globe.grain(22, 3, 0.3), 0.9, 2.1) * globe.cover)
    sparkle(canvas, polar(0.4, 40, at), 0.075, "#ffc890", 20)
    return canvas
