"""The four nebulae."""

import numpy as np

from tools.art.canvas import Canvas, X, Y, bell, blur, distance, frame, ramp, scaled, step
from tools.art.noise import billows, noise, rays
from tools.art.shapes import Stencil, points, rounded
from tools.art.sky import night, sparkle, speckle

HORSE = """-1.2,-1.2 -1.2,-0.62 -0.7,-0.56 -0.4,-0.68 -0.12,-0.56 -0.04,-0.3 0.02,-0.04 -0.06,0.1
    -0.2,0.06 -0.33,-0.06 -0.44,-0.16 -0.58,-0.1 -0.61,0.04 -0.48,0.2 -0.38,0.4 -0.22,0.54
    -0.2,0.72 -0.13,0.72 -0.03,0.6 0.16,0.62 0.36,0.48 0.48,0.22 0.5,-0.1 0.56,-0.38 0.74,-0.52
    1.2,-0.42 1.2,-1.2"""


def orion() -> Canvas:
    canvas, heart = night(24, "#140c30"), (0, 0.08)
    smoke, far = billows(41, 4, rough=0.62), distance(heart)
    u, v = frame((0, 0.16), 14)
    veils = rays(42, 6, u + 0.035 * smoke + 0.3 * u * v, v - 0.12, 0.16)
    # Two wings rise from the bright heart, and fainter gas hangs below them.
    edge = v - 0.3 * np.sin(abs(u) * 2.7) + 0.03 * smoke
    below = step(edge, 0.08, -0.06)
    wings = np.exp(edge.clip(None, 0) / 0.2) * below * step(abs(u), 1.05, 0.35)
    bowl = step(distance((0.06, -0.14), 14, 0.95) + 0.05 * veils, 0.98, 0.2) * below
    canvas.shine("#4850e8", 0.6 * bell(far, 0.85) * np.exp(0.35 * billows(43, 3)))
    canvas.shine("#e83090", 1.1 * bowl * np.exp(0.4 * veils + 0.15 * smoke))
    canvas.shine("#ff5860", 3.6 * wings * np.exp(0.3 * veils + 0.2 * smoke))
    canvas.shine("#90fff0", 2.6 * bell(far, 0.27) * np.exp(0.25 * smoke) * (0.15 + below))
    # M43, the bird's head, is cut off from the wings by a bay of dust.
    head = distance((-0.09, 0.47)) + 0.02 * smoke
    canvas.shine("#ff70c0", 2.8 * bell(head, 0.14) * np.exp(0.2 * smoke))
    wisps = billows(44, 7, rough=0.7)
    canvas.dust(1.1 * bell(edge - 0.03, 0.07) * bell(u, 0.45) * np.exp(0.5 * wisps))
    for at in points("-0.02,0.05 0.04,0.06 0.05,-0.01 -0.02,-0.01 -0.09,0.47 0.4,-0.5 -0.3,-0.36"):
        sparkle(canvas, at, 0.013, "#d0e4ff")
    return canvas


def crab() -> Canvas:
    canvas = night(25, stars=70)
    reach = distance(turn=35, squash=0.72) + 0.055 * noise(45, 5)
    body = step(reach, 1.08, 0.86)
    canvas.shine("#2080ff", 1.9 * step(reach, 1, 0.1) * np.exp(0.22 * billows(46, 5)))
    canvas.shine("#90fff0", 0.9 * bell(reach, 0.36))
    colour = ramp(reach + 0.1 * noise(47, 6), "#fff4c0 #ffe070 #ffa030 #f04820", [0, 0.4, 0.7, 1])
    for seed, lumps, width in [(48, 8, 0.15), (49, 5, 0.17), (50, 3, 0.16)]:
        threads = bell(billows(seed, lumps, rough=0.35), width)
        threads *= step(noise(seed + 9, 6) + 2 * reach, -0.4, 1.6) * body
        canvas.shine("#ff5018", 2.2 * blur(threads, 0.022))
        canvas.paint(colour, 0.9 * threads)
    sparkle(canvas, (0, 0), 0.022, "#e0f0ff")
    return canvas


def horsehead() -> Canvas:
    canvas, smoke = night(26, "#200818"), billows(51, 5, rough=0.6)
    curtain = noise(52, 7, X + 0.1 * Y + 0.015 * smoke, Y * 0.16)
    glow = np.exp(-(Y + 0.5) / 0.8) * np.exp(0.16 * curtain + 0.13 * smoke)
    canvas.shine("#ff1c28", 3.2 * glow)
    canvas.shine("#ff8868", 0.9 * bell(distance((0, 0)), 0.7) * np.exp(0.15 * smoke))
    outline = Stencil().fill(rounded(points(HORSE), 2)).mask()
    soft, puffs = blur(outline, 0.04), billows(54, 9, rough=0.6)
    ragged = 0.06 + 0.07 * step(Y, -0.2, -0.6) + 0.05 * step(X, 0.1, 0.4)
    dust = soft + ragged * puffs * step(soft, 0, 0.25)
    canvas.shine("#ffb098", 1.3 * blur(outline, 0.07) * np.exp(0.3 * smoke))
    relief = 0.3 + 0.13 * billows(53, 4, rough=0.6) + 0.9 * (1 - blur(outline, 0.09))
    canvas.paint(ramp(relief, "#080410 #281020 #782838"), step(dust, 0.1, 0.75))
    canvas.shine("#ffe0e8", 2 * speckle(55, 90, 0.006, 1.05 - soft))
    canvas.shine("#4080ff", 1.3 * bell(distance((-0.68, -0.8)), 0.15) * np.exp(0.4 * smoke))
    for at in points("-0.68,-0.8 0.72,0.72"):
        sparkle(canvas, at, 0.026, "#b8d0ff")
    return canvas


def ring() -> Canvas:
    canvas, smoke = night(27), billows(56, 8, rough=0.65)
    u, v = frame(turn=28, squash=0.8)
    reach, spokes = np.hypot(u, v) + 0.014 * smoke, rays(57, 30, u, v, 0.25)
    canvas.shine("#e02838", 0.55 * bell(reach - 0.85, 0.2) * np.exp(0.4 * spokes + 0.3 * smoke))
    colour = ramp(
        reach + 0.012 * spokes,
        "#2850d0 #2c8ce8 #50dcd0 #e8f890 #ffc040 #ff6428 #b01830",
        [0, 0.3, 0.47, 0.58, 0.67, 0.77, 0.9],
    )
    shade = 0.78 + 0.24 * bell(reach - 0.63, 0.18) + 0.06 * smoke
    canvas.paint(scaled(colour, shade), step(reach + 0.02 * spokes, 0.94, 0.72))
    sparkle(canvas, (0, 0), 0.022, "#ffffff")
    return canvas
