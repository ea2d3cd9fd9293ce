"""A ball seen from space: places on it by longitude and latitude, its craters and its light."""

from collections.abc import Iterable

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from tools.art.canvas import PIXEL, Canvas, Field, Point, X, Y, bell, frame, scaled, step
from tools.art.noise import billows, chance, noise, sample
from tools.art.shapes import points

Direction = tuple[float, float, float]  # z points at the viewer

SUNWARD = (-0.42, 0.29, 0.86)
CHART = 4  # cells to a degree


class Globe:
    def __init__(
        self, radius: float = 0.86, facing: Point = (0, 0), turn: float = 0, at: Point = (0, 0)
    ) -> None:
        self.radius = radius
        x, y = (X - at[0]) / radius, (Y - at[1]) / radius
        self.reach: Field = np.hypot(x, y)
        self.cover = step(self.reach, 1 + PIXEL / radius, 1 - PIXEL / radius)
        rim = np.maximum(self.reach, 1)
        self.x, self.y = x / rim, y / rim
        self.z: Field = np.sqrt(np.maximum(1 - self.reach**2, 0))
        # Textures laid out by these axes crowd towards the rim, as on a real ball.
        self.u, self.v = self.x / (1 + self.z), self.y / (1 + self.z)
        east, up = (axis / radius / rim for axis in frame(at, turn))
        cos, sin = float(np.cos(np.radians(facing[1]))), float(np.sin(np.radians(facing[1])))
        self.lat: Field = np.degrees(np.arcsin(np.clip(up * cos + self.z * sin, -1, 1)))
        self.lon: Field = np.degrees(np.arctan2(east, self.z * cos - up * sin)) + facing[0]

    def grain(self, seed: int, lumps: float, rough: float = 0.6) -> Field:
        return noise(seed, lumps, self.u, self.v, rough)

    def winds(self, seed: int, lumps: float, stretch: float) -> Field:
        """Clouds drawn out along the parallels."""
        return billows(seed, lumps, self.lon / 90 / stretch, self.lat / 90)

    def around(self, lon: float, lat: float) -> tuple[Field, Field]:
        """Degrees east and north of a place, on a map that is true to shape near it."""
        here, there = np.radians(self.lat), np.float32(np.radians(lat))
        apart = np.radians(self.lon - lon)
        level = np.cos(here) * np.cos(apart)
        scale = 114.6 / (1.001 + np.sin(there) * np.sin(here) + np.cos(there) * level)
        north = np.cos(there) * np.sin(here) - np.sin(there) * level
        return scale * np.cos(here) * np.sin(apart), scale * north

    def oval(self, lon: float, lat: float, wide: float, tall: float | None = None) -> Field:
        """0 at a place and 1 on an oval round it, whose half-axes are in degrees."""
        east, north = self.around(lon, lat)
        return np.asarray(np.hypot(east / wide, north / (tall or wide)))

    def regions(self, ovals: Iterable[tuple[float, float, float, float]]) -> Field:
        """Ovals run together: about 0.4 on their common edge."""
        return np.asarray(np.minimum(sum(bell(self.oval(*oval), 1) for oval in ovals), 1))

    def chart(self, outlines: Iterable[str], ragged: float = 0.3, soft: int = 1) -> Field:
        """Fill outlines given as "lon,lat lon,lat …"."""
        image = Image.new("L", (360 * CHART, 180 * CHART))
        for outline in outlines:
            corners = [((lon + 180) * CHART, (90 - lat) * CHART) for lon, lat in points(outline)]
            ImageDraw.Draw(image).polygon(corners, 255)
        grid = np.asarray(image.filter(ImageFilter.GaussianBlur(soft)), np.float32) / 255
        lon, lat = self.lon + ragged * self.grain(1, 18), self.lat + ragged * self.grain(2, 18)
        return sample(grid, (lon + 180) * CHART, np.clip(90 - lat, 0, 179) * CHART)

    def splash(self, seed: int, lon: float, lat: float, length: float) -> Field:
        """The bright rays round a young crater."""
        east, north = self.around(lon, lat)
        far = np.hypot(east, north) / length
        streaks = noise(seed, 16, np.arctan2(north, east) / np.pi, far * 0.012, 0.3)
        return np.asarray(step(streaks, 0, 1.8) * np.exp(-far * 1.3) + bell(far, 0.2))

    def craters(self, seed: int, count: int, largest: float) -> Field:
        """Heights, in radii, of bowls with raised rims; the big ones have a central peak."""
        lot, height = chance(seed), np.zeros_like(self.z)
        for rank in range(count):
            size = largest / (1 + rank * 0.35) ** 0.5
            spot = lot.normal(size=3)
            x, y, z = (float(part) for part in spot / np.linalg.norm(spot))
            rows = abs(self.y[:, len(X) // 2] - y) < size * 2
            columns = abs(self.x[len(X) // 2] - x) < size * 2
            near = np.ix_(rows, columns)
            gaps = (self.x[near] - x, self.y[near] - y, self.z[near] - abs(z))
            far = np.linalg.norm(gaps, axis=0) / size
            shape = 0.35 * bell(far - 1, 0.22) - step(far, 1.02, 0.5)
            shape += 0.4 * bell(far, 0.17) * (size > 0.06)
            height[near] += shape * size * lot.uniform(0.05, 0.16)
        return height

    def daylight(self, height: Field | None = None, sun: Direction = SUNWARD) -> Field:
        facing = self.x * sun[0] + self.y * sun[1] + self.z * sun[2]
        lit = facing
        if height is not None:
            down, across = np.gradient(height, PIXEL / self.radius)
            # Relief is lit from a low angle everywhere, or it would vanish under the noon Sun.
            slope = (down + across) * -0.7 * self.z * step(self.reach, 1, 0.97)
            lit = facing - slope
        return np.asarray(0.1 + 0.99 * np.maximum(lit, 0) ** 0.68 * step(facing, -0.12, 0.22))

    def show(
        self, canvas: Canvas, surface: Field, height: Field | None = None, sun: Direction = SUNWARD
    ) -> None:
        canvas.paint(scaled(surface, self.daylight(height, sun)), self.cover)

    def air(self, canvas: Canvas, colour: str, depth: float = 0.03, strength: float = 1) -> None:
        outside = np.exp(-np.maximum(self.reach - 1, 0) / depth)
        sunlit = 0.12 + step(self.x * SUNWARD[0] + self.y * SUNWARD[1], -0.6, 0.4)
        canvas.shine(colour, strength * outside * sunlit * (1 - self.z) ** 2.5)
