"""Seeded fractal noise: the grain of rock, cloud and gas."""

import numpy as np

from tools.art.canvas import Field, X, Y, bell

TILE = 768


def chance(seed: int) -> np.random.RandomState:
    # NumPy promises that this generator, unlike its newer one, never changes its stream.
    return np.random.RandomState(seed)


def sample(grid: Field, column: Field, row: Field) -> Field:
    """Read between the cells of a grid that repeats in both directions."""
    rows, columns = grid.shape
    left, top = np.floor(column), np.floor(row)
    across, down = column - left, row - top
    i, j = top.astype(np.int32) % rows, left.astype(np.int32) % columns
    below, right = (i + 1) % rows, (j + 1) % columns
    upper = grid[i, j] * (1 - across) + grid[i, right] * across
    lower = grid[below, j] * (1 - across) + grid[below, right] * across
    return np.asarray(upper * (1 - down) + lower * down, np.float32)


def noise(seed: int, lumps: float, u: Field = X, v: Field = Y, rough: float = 0.5) -> Field:
    """Mean 0 and deviation 1, about `lumps` to the picture's width. It repeats every 2 units."""
    waves = np.hypot(np.fft.fftfreq(TILE)[:, None], np.fft.rfftfreq(TILE)) * TILE
    strength = (1 + (waves / lumps) ** 2) ** (rough - 1.6) * (1 - bell(waves, lumps * 0.7))
    phases = chance(seed).uniform(0, 2 * np.pi, waves.shape)
    tile = np.fft.irfft2(strength * bell(waves, TILE / 3) * np.exp(1j * phases))
    tile = (tile / tile.std()).astype(np.float32)
    return tile if u is X and v is Y else sample(tile, u * TILE / 2, v * TILE / 2)


def billows(seed: int, lumps: float, u: Field = X, v: Field = Y, rough: float = 0.5) -> Field:
    """Noise stirred by more noise, like smoke."""
    stir = 0.11 / lumps
    du, dv = (noise(seed + shift, lumps, u, v, 0.05) * stir for shift in (100, 200))
    return noise(seed, lumps, u + du, v + dv, rough)


def rays(seed: int, count: float, u: Field = X, v: Field = Y, drift: float = 0.03) -> Field:
    """Noise drawn out into streaks that leave the origin."""
    return noise(seed, count, np.arctan2(v, u) / np.pi, np.hypot(u, v) * drift)
