"""The two processes in three stages: a massive star's life, and the Solar System's birth."""

import numpy as np

from tools.art.canvas import Canvas, R, Y, bell, distance, frame, polar, ramp, step
from tools.art.galaxies import swirled
from tools.art.giants import show_saturn
from tools.art.globe import Globe
from tools.art.noise import billows, noise, rays
from tools.art.shapes import points
from tools.art.sky import night, sparkle, speckle
from tools.art.stars import blaze, corona

LILAC, AZURE = ("#301060", "#b868ff"), ("#042c60", "#209cff")


def _family(seed: int, colours: tuple[str, str]) -> Canvas:
    """A sky whose edges glow in the sequence's colour."""
    canvas = night(seed, colours[0])
    canvas.shine(colours[1], 1.1 * step(R, 0.7, 1.45) * np.exp(0.25 * billows(seed, 3)))
    return canvas


def blue_star() -> Canvas:
    canvas = _family(38, LILAC)
    canvas.shine(LILAC[1], 0.22 * step(R, 0.5, 1))
    canvas.paint("#2830e0", bell(R, 0.58))
    corona(canvas, (0, 0), 0.4, "#5070ff", 0.12)
    for turn in (0, 45):
        sparkle(canvas, (0, 0), 0.26 - turn / 700, "#4888ff", turn)
    blaze(canvas, Globe(0.4), "#2868ff #4c9cff #98d4ff #ffffff", 14, 0.05)
    canvas.shine("#80c0ff", 1.5 * bell(R - 0.4, 0.035))
    return canvas


def red_supergiant() -> Canvas:
    canvas = _family(39, LILAC)
    corona(canvas, (0, 0), 0.68, "#ff3858", 0.11)
    canvas.shine("#ff5890", 0.9 * bell(R - 0.68, 0.14) * np.exp(0.5 * billows(92, 6)))
    blaze(canvas, Globe(0.68), "#800820 #c81828 #f84430 #ff9860", 7, 0.1)
    canvas.shine("#ff4050", bell(R - 0.68, 0.03))
    return canvas


def supernova() -> Canvas:
    canvas, smoke = _family(40, LILAC), billows(93, 8)
    spikes = rays(94, 22)
    canvas.shine("#ff3080", 2.2 * bell(R, 0.55 * np.exp(0.22 * spikes)) * np.exp(0.3 * smoke))
    canvas.shine("#ff9010", 5 * bell(R, 0.38 * np.exp(0.3 * rays(95, 16))))
    shock = distance(turn=20, squash=0.36) + 0.012 * smoke
    canvas.shine("#a0c0ff", 2 * bell(shock - 0.9, 0.025) + 0.5 * bell(shock - 0.84, 0.08))
    canvas.shine("#ffe0a0", 3 * speckle(96, 260, 0.009, bell(R - 0.6, 0.2)))
    sparkle(canvas, (0, 0), 0.13, "#ffe0a0", 20)
    return canvas


def cloud() -> Canvas:
    canvas, smoke = _family(41, AZURE), billows(97, 4, rough=0.6)
    canvas.shine("#38b0ff", 1.6 * bell(R + 0.06 * smoke, 0.55))
    # Banks of cloud, far to near, each lit along its top.
    banks = [((0.1, 0.26), 0.62), ((-0.36, 0), 0.52), ((0.36, -0.12), 0.52), ((-0.06, -0.36), 0.56)]
    for rank, (at, size) in enumerate(banks):
        puffs = abs(noise(rank, 3, rough=0.2)) + 0.4 * abs(noise(rank + 9, 8, rough=0.4))
        body = 0.8 - distance(at, 10, 0.68) / size / 1.12 + 0.16 * puffs + 0.03 * smoke
        tone = 0.42 + 1.15 * (Y - at[1]) + 0.1 * puffs + 0.04 * smoke
        colour = ramp(tone, "#201830 #5c5070 #68a8e4 #d8f4ff")
        canvas.paint(colour, 0.94 * step(body, -0.24, 0.28))
        if rank == 2:
            canvas.shine("#ff8020", 3.6 * bell(R, 0.27) * np.exp(0.25 * smoke))
    canvas.shine("#ffe0b0", 1.6 * speckle(90, 260, 0.006, bell(R, 0.55)))
    return canvas


def young_sun() -> Canvas:
    canvas = _family(42, AZURE)
    u, v = frame(turn=20, squash=0.48)
    reach, grain = np.hypot(u, v), swirled(98, 7, u, v, 5)
    gaps = (1 - 0.85 * bell(reach - 0.42, 0.035)) * (1 - 0.85 * bell(reach - 0.7, 0.035))
    tone = reach - 0.045 * grain
    colour = ramp(tone, "#fff8d8 #ffc868 #e09060 #88b8e0 #38a0f0")
    canvas.paint(colour, step(reach, 1.04, 0.86) * gaps * (0.9 + 0.08 * grain))
    jet = bell(u, 0.014 + 0.04 * abs(v)) * np.exp(-abs(v) / 0.9) * (0.35 + 0.65 * (v > 0))
    canvas.shine("#a0e0ff", 3.5 * jet)
    sparkle(canvas, (0, 0), 0.14, "#ffc860", 20)
    return canvas


def solar_system() -> Canvas:
    canvas, squash = _family(43, AZURE), 0.78
    orbits = [0.32, 0.41, 0.5, 0.59, 0.7, 0.8, 0.92, 1.03]
    reach = distance(squash=squash)
    canvas.shine("#80d0ff", 0.65 * np.sum([bell(reach - orbit, 0.006) for orbit in orbits], 0))
    corona(canvas, (0, 0), 0.2, "#ff9820", 0.07)
    blaze(canvas, Globe(0.2), "#ffa818 #ffe050 #fffce0", 10, 0.03)
    places = points("215,0.045 320,0.07 65,0.085 165,0.065 232,0.18 32,0.125 308,0.115 82,0.11")
    paints = ["#988878 #d0c0b0", "#e8c888 #fff4d0", "#2070e8 #60c868", "#c84820 #f08850"]
    paints += ["#b06840 #fff0d8", "", "#88e0e8 #c0f8f8", "#3068e8 #58a0ff"]
    for orbit, (angle, size), paint in zip(orbits, places, paints, strict=True):
        x, y = polar(orbit, angle)
        if not paint:
            show_saturn(canvas, size, (x, y * squash))
            continue
        globe = Globe(size, at=(x, y * squash))
        pattern = globe.winds(99, 3, 12) if size > 0.1 else globe.grain(99, 2)
        globe.show(canvas, ramp(0.5 + 0.45 * pattern, paint))
    return canvas
