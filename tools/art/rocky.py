"""The four rocky planets, and the dwarf planet Pluto."""

import numpy as np

from tools.art import coasts
from tools.art.canvas import Canvas, Field, bell, mix, ramp, scaled, step
from tools.art.globe import Globe
from tools.art.noise import billows
from tools.art.sky import night

MARINERIS = (
    "-102,-5 -88,-5.5 -77,-7 -70,-8.5 -55,-13 -46,-13 -40,-14.5 -44,-17 -54,-16.5 -68,-14 "
    "-76,-13 -88,-9 -101,-8",
    "-78,-3 -70,-3.5 -66,-7 -76,-7.5",
)
PLUTO_HEART = (
    "-1,27 -7,37 -17,41 -28,36 -33,24 -30,10 -21,-4 -9,-17 -1,-27 9,-16 24,-5 35,8 38,21 33,32 "
    "21,38 8,35",
)


def mercury() -> Canvas:
    canvas, globe = night(1), Globe()
    surface = ramp(0.55 + 0.15 * globe.grain(3, 4, 0.8), "#54525c #867c74 #b0a08c #dcc8ac")
    caloris = globe.oval(-22, 30, 19) + 0.08 * globe.grain(4, 12)
    surface = mix(surface, "#e4c090", 0.5 * step(caloris, 1.2, 0.6))
    for seed, (lon, lat, length) in enumerate([(22, -8, 24), (-35, -32, 18), (30, 48, 16)]):
        surface = mix(surface, "#fff8ea", 0.8 * globe.splash(seed, lon, lat, length))
    height = 1.45 * globe.craters(12, 1100, 0.17) + 0.0009 * globe.grain(6, 14)
    surface = scaled(surface, 1.05 + 14 * height.clip(-0.02, 0.01))
    globe.show(canvas, surface, height + 0.005 * bell(caloris - 1, 0.12))
    return canvas


def venus() -> Canvas:
    canvas, globe = night(2), Globe(turn=-8)
    # The winds are fastest along the equator, and draw the clouds into a Y lying on its side.
    swept = globe.lon - np.hypot(globe.lat, 12) * 1.25
    clouds = billows(8, 3.5, swept / 260, globe.lat / 95 + swept * globe.lat / 26000, 0.45)
    tone = 0.62 + 0.15 * clouds + 0.3 * step(abs(globe.lat), 42, 68)
    tone -= 0.2 * bell(swept + 28, 20) * bell(globe.lat, 48)
    globe.show(canvas, ramp(tone, "#b98846 #dcb26c #f2d9a0 #fdf1cf #fffcec"))
    globe.air(canvas, "#ffe6b0", 0.035)
    return canvas


def earth_surface(globe: Globe) -> Field:
    grain = globe.grain(11, 12, 0.75)
    land = globe.chart(coasts.LAND, 0.2) * (1 - globe.chart(coasts.WATERS, 0.15))
    sea = mix("#0b3f9e", "#1f8fd0", globe.chart(coasts.LAND, soft=9) * 1.3 + 0.03 * grain)
    dry = globe.chart(coasts.DESERTS, 1.2, 12) + 0.09 * grain
    ground = ramp(dry, "#2c7030 #4f9238 #9aa850 #d8b670 #f0d498", [-0.15, 0.1, 0.4, 0.75, 1.1])
    ice = globe.chart(coasts.ICE) + step(globe.lat + 1.8 * grain, 78, 81)
    return mix(mix(sea, scaled(ground, 1 + 0.045 * grain), land), "#f4faff", ice)


def earth() -> Canvas:
    canvas, globe = night(3), Globe(facing=(24, 20))
    u, v = globe.u, globe.v
    for x, y in [(-0.36, 0.3), (0.36, -0.28), (-0.3, -0.42)]:
        twist = 2.2 * np.sign(y) * bell(np.hypot(u - x, v - y), 0.13)
        cos, sin = np.cos(twist), np.sin(twist)
        u, v = x + (u - x) * cos + (v - y) * sin, y + (v - y) * cos - (u - x) * sin
    weather = billows(14, 6, u * 0.65, v * 1.2, 0.72) - 1.8 * globe.chart(coasts.DESERTS, soft=20)
    weather += 0.7 * bell(globe.lat + 45, 15) - 0.45 * globe.chart(coasts.LAND, soft=14)
    weather += 0.45 * globe.grain(15, 26) - 1.2 * bell(globe.oval(15, 50, 24, 16), 1)
    clouds = 0.95 * step(weather, -0.2, 2.2)
    surface = scaled(earth_surface(globe), 1 - 0.35 * np.roll(clouds, (3, 4), (0, 1)))
    globe.show(canvas, mix(surface, "#ffffff", clouds))
    globe.air(canvas, "#4c9cff", 0.03, 1.7)
    return canvas


def mars() -> Canvas:
    canvas, globe = night(4), Globe(facing=(-66, 12), turn=-8)
    grain = globe.grain(21, 7, 0.8)
    surface = ramp(0.5 + 0.15 * grain, "#bc4c24 #e07038 #f4a064")
    # Acidalia, Erythraeum, Solis Lacus, Sirenum and Margaritifer
    dark = [(-30, 46, 19, 14), (-42, -26, 24, 11), (-88, -27, 13, 7), (-135, -33, 26, 8)]
    dark += [(-18, -8, 12, 12), (-55, 30, 14, 5), (-66, -36, 30, 7), (-50, -13, 10, 7)]
    plains = 0.85 * globe.regions(dark) + 0.15 * globe.winds(23, 9, 2) + 0.07 * grain
    surface = mix(surface, "#4c342e", 0.8 * step(plains, -0.05, 0.95))
    canyon = globe.chart(MARINERIS, 0.35, 3)
    surface = mix(surface, "#48200f", 0.75 * canyon)
    height = globe.craters(22, 220, 0.055) * 0.6 + 0.0016 * grain - 0.013 * canyon
    # Olympus Mons and the three Tharsis volcanoes
    for lon, lat, size in [(-134, 18, 6), (-104, 12, 3.4), (-113, 1, 3), (-120, -8, 3.4)]:
        far = globe.oval(lon, lat, size)
        height += size * 0.004 * (bell(far, 0.9) - 0.4 * bell(far, 0.25))
        surface = mix(surface, "#8a4026", 0.6 * bell(far, 0.9))
    surface = mix(surface, "#fffaf4", step(globe.lat + 2 * grain, 61, 68))
    globe.show(canvas, surface, height)
    globe.air(canvas, "#ffb090", 0.018, 0.6)
    return canvas


def pluto() -> Canvas:
    canvas, globe = night(5), Globe(0.82, facing=(-4, 16))
    grain = globe.grain(31, 8, 0.8)
    surface = ramp(globe.lat + 7 * grain, "#946040 #b98a62 #cdb294 #dcc78e", [-25, 10, 45, 75])
    belt = globe.regions([(-52, -13, 36, 18), (55, -16, 30, 13)]) + 0.12 * grain
    surface = mix(surface, "#481c14", 0.95 * step(belt, 0.15, 0.65))
    heart = step(globe.chart(PLUTO_HEART, 0.8, 11) + 0.05 * grain, 0.2, 0.8)
    ice = mix("#fff2d8", "#d0bca8", step(globe.lon + 9 * grain, -4, 36))
    height = (globe.craters(32, 260, 0.07) * 0.7 + 0.0016 * grain) * (1 - 0.9 * heart)
    globe.show(canvas, mix(surface, ice, heart), height)
    globe.air(canvas, "#70a8ff", 0.02, 0.6)
    return canvas
