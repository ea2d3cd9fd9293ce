"""Which drawing belongs to which card, and where the files go."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw

from tools.art import (
    comets,
    emblems,
    galaxies,
    giants,
    moons,
    nebulae,
    rocks,
    rocky,
    sequences,
    stars,
    telescopes,
)
from tools.art.canvas import Canvas

ROOT = Path(__file__).resolve().parents[2]
PICTURES = ROOT / "fixtures" / "pictures" / "veda-universe"
SHEET = ROOT / "docs" / "images" / "cards.webp"

DRAWINGS: dict[str, Callable[[], Canvas]] = {
    "milky-way": galaxies.milky_way,
    "andromeda": galaxies.andromeda,
    "black-eye": galaxies.black_eye,
    "sombrero": galaxies.sombrero,
    "orion": nebulae.orion,
    "crab": nebulae.crab,
    "horsehead": nebulae.horsehead,
    "ring": nebulae.ring,
    "sun": stars.sun,
    "alnitak": stars.alnitak,
    "betelgeuse": stars.betelgeuse,
    "sirius": stars.sirius,
    "proxima": stars.proxima,
    "jupiter": giants.jupiter,
    "saturn": giants.saturn,
    "uranus": giants.uranus,
    "neptune": giants.neptune,
    "mercury": rocky.mercury,
    "venus": rocky.venus,
    "earth": rocky.earth,
    "mars": rocky.mars,
    "pluto": rocky.pluto,
    "luna": moons.luna,
    "rhea": moons.rhea,
    "titania": moons.titania,
    "io": moons.io,
    "titan": moons.titan,
    "halley": comets.halley,
    "hale-bopp": comets.hale_bopp,
    "zero": emblems.zero,
    "hole": emblems.hole,
    "light": emblems.light,
    "belt": rocks.belt,
    "optical": telescopes.optical,
    "radio": telescopes.radio,
    "xray": telescopes.xray,
    "lilac-1": sequences.blue_star,
    "lilac-2": sequences.red_supergiant,
    "lilac-3": sequences.supernova,
    "azure-1": sequences.cloud,
    "azure-2": sequences.young_sun,
    "azure-3": sequences.solar_system,
    "gravity": emblems.gravity,
    "back": emblems.back,
}


def redraw(card: str) -> Path:
    path = PICTURES / f"{card}.webp"
    path.parent.mkdir(parents=True, exist_ok=True)
    DRAWINGS[card]().image().save(path, quality=84, method=6)
    return path


def contact_sheet(
    columns: int = 9, side: int = 192, gap: int = 8, caption: int = 22
) -> Image.Image:
    """Every saved picture, with its card's id under it."""
    wide, tall = side + gap, side + gap + caption
    rows = -(-len(DRAWINGS) // columns)
    sheet = Image.new("RGB", (columns * wide + gap, rows * tall + gap), "#1c2030")
    pen = ImageDraw.Draw(sheet)
    for place, card in enumerate(DRAWINGS):
        left, top = gap + place % columns * wide, gap + place // columns * tall
        if (path := PICTURES / f"{card}.webp").exists():
            with Image.open(path) as picture:
                sheet.paste(picture.resize((side, side), Image.Resampling.LANCZOS), (left, top))
        pen.text((left + side / 2, top + side + 3), card, "#e0e4f0", anchor="ma", font_size=16)
    return sheet
