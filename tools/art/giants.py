"""The four giant planets."""

import numpy as np

from tools.art.canvas import Canvas, Field, Point, bell, frame, mix, polar, ramp, scaled, step
from tools.art.globe import Globe
from tools.art.noise import noise
from tools.art.sky import night


def jupiter() -> Canvas:
    canvas, globe = night(11), Globe(0.88, turn=5)
    spot = globe.oval(14, -22, 16, 10)
    eddies = globe.winds(91, 13, 1.8)
    stormy = 0.5 + 1.3 * bell(abs(globe.lat) - 15, 11) + 2 * bell(globe.oval(-16, -17, 22, 7), 1)
    # The belts part to flow round the Great Red Spot.
    lat = globe.lat + eddies * stormy - (globe.lat + 22) * bell(spot, 1.35)
    surface = ramp(
        lat,
        "#80746c #b09878 #e6d4b4 #b88860 #f8eed8 #f4e4c8 #bc7448 #a85c38 #fbf2de #ecc890 "
        "#fbf2de #9c5030 #c07040 #f8ecd4 #b88458 #ecdcc0 #b49474 #c8b498 #7c7470",
        [-70, -46, -39, -33, -28, -22, -18, -10, -6, 0, 6, 9, 17, 22, 28, 34, 40, 47, 70],
    )
    surface = scaled(surface, 1 + 0.04 * globe.winds(92, 24, 9) + 0.025 * eddies)
    storm = ramp(spot + 0.04 * eddies, "#b83818 #dc6030 #c84820 #ec8850 #fff0d8")
    surface = mix(surface, storm, step(spot, 1.15, 1))
    for lon in (-42, -20, 2, 34):
        surface = mix(surface, "#fffaf0", step(globe.oval(lon, -41, 3, 2), 1.2, 0.6))
    globe.show(canvas, surface)
    globe.air(canvas, "#ffe0b8", 0.015, 0.35)
    return canvas


def _saturn_rings(reach: Field) -> Field:
    """How solid the rings are, by distance in Saturn's radii: C, B, the Cassini division, A."""
    edges = [1.23, 1.25, 1.51, 1.54, 1.93, 1.95, 2.02, 2.04, 2.25, 2.27]
    return np.asarray(np.interp(reach, edges, [0, 0.2, 0.4, 0.9, 1, 0.05, 0.05, 0.85, 0.7, 0]))


def show_saturn(canvas: Canvas, radius: float, at: Point) -> None:
    turn, opening = 30, 0.42
    globe = Globe(radius, (0, float(np.degrees(np.arcsin(opening)))), turn, at)
    level, sun = (1 - opening**2) ** 0.5, (-0.6, 0.1, 0.794)
    u, v = (axis / radius for axis in frame(at, turn))
    tone = 0.62 + 0.13 * globe.winds(95, 9, 40) + 0.3 * bell(globe.lat, 13)
    surface = ramp(tone, "#a87c48 #d8b070 #f2d698 #fff2c8")
    surface = mix(surface, "#8c9488", 0.7 * step(globe.lat, 58, 80))
    # Follow each sunbeam back to the ring plane to find the rings' shadow.
    climb = -(v * level + globe.z * opening) / (sun[1] * level + sun[2] * opening)
    met = np.linalg.norm([u + climb * sun[0], v + climb * sun[1], globe.z + climb * sun[2]], axis=0)
    cos, sin = polar(1, turn)
    sunward = (sun[0] * cos - sun[1] * sin, sun[0] * sin + sun[1] * cos, sun[2])
    globe.show(canvas, scaled(surface, 1 - 0.75 * _saturn_rings(met) * (climb > 0)), sun=sunward)
    reach, depth = np.hypot(u, v / opening), -v * level / opening
    along = u * sun[0] + v * sun[1] + depth * sun[2]
    shadow = step(reach**2 - along**2, 1.05, 0.92) * (along < 0)
    grooves = noise(96, 22, reach / 2, reach * 0, 0.6)
    rings = ramp(reach, "#988870 #e8cc9c #fff0cc #d8c8a8", [1.3, 1.6, 1.85, 2.2])
    rings = scaled(rings, (0.95 + 0.06 * grooves) * (1 - 0.88 * shadow))
    canvas.paint(rings, _saturn_rings(reach) * (1 - globe.cover * (v > 0)))


def saturn() -> Canvas:
    canvas = night(12)
    show_saturn(canvas, 0.48, (0, 0))
    return canvas


def show_uranus(canvas: Canvas, radius: float, at: Point) -> None:
    turn, opening = 76, 0.3
    globe = Globe(radius, (0, 17.5), turn, at)
    tone = 0.4 + 0.04 * globe.winds(97, 6, 30) + 0.5 * step(globe.lat, 30, 70)
    globe.show(canvas, ramp(tone, "#68c4d4 #a0e8ec #e4fffc"))
    globe.air(canvas, "#90ecf4", 0.025, 0.7)
    u, v = frame(at, turn, opening)
    reach = np.hypot(u, v) / radius
    rings = sum(bell(reach - place, 0.012) for place in (1.3, 1.38, 1.45))
    cover = 0.5 * rings + bell(reach - 1.56, 0.026)
    canvas.paint("#e4f4ff", cover * (1 - globe.cover * (v > 0)))


def uranus() -> Canvas:
    canvas = night(13)
    show_uranus(canvas, 0.62, (0, 0))
    return canvas


def neptune() -> Canvas:
    canvas, globe = night(14), Globe(facing=(0, -14), turn=12)
    tone = 0.58 + 0.13 * globe.winds(98, 5, 14) - 0.3 * bell(globe.lat + 58, 9)
    surface = ramp(tone, "#2450bc #3c7ce8 #6cb0fa")
    wisps = globe.winds(99, 24, 6)
    surface = mix(
        surface, "#142c88", 0.9 * step(globe.oval(-12, -16, 18, 10) + 0.06 * wisps, 1.25, 0.5)
    )
    cirrus = globe.regions([(-9, -28, 20, 3), (-14, 24, 34, 3), (24, -43, 11, 3), (30, 14, 16, 2)])
    globe.show(canvas, mix(surface, "#ffffff", cirrus * (0.75 + 0.35 * wisps)))
    globe.air(canvas, "#5c9cff", 0.03, 1.1)
    return canvas
