"""Each team's mascot, as drawn by `tools/art/mascots.py`."""

from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString

from vedaclass.ui.colours import Colour

# In the order of the colours, each with the names that call for it.
MASCOTS = {
    "fox": "fox foxes лисы лиса лисята лисички",
    "whale": "whale whales киты кит китята",
    "dragon": "dragon dragons драконы дракон дракончики",
    "lion": "lion lions львы львята",
    "owl": "owl owls совы сова совята",
    "tiger": "tiger tigers тигры тигр тигрята",
    "dolphin": "dolphin dolphins дельфины дельфин дельфинята",
    "panda": "panda pandas панды панда",
    "eagle": "eagle eagles орлы орёл орел орлята",
    "wolf": "wolf wolves волки волк волчата",
}
_BY_COLOUR = dict(zip(Colour.values, MASCOTS, strict=True))
_BY_WORD = {word: animal for animal, words in MASCOTS.items() for word in words.split()}


@lru_cache(maxsize=1024)
def mascot(name: str, colour: str) -> SafeString:
    """The animal in the team's name, or else its colour's own."""
    named = (_BY_WORD[word] for word in name.casefold().split() if word in _BY_WORD)
    return format_html('<i class="mascot {}"></i>', next(named, _BY_COLOUR.get(colour, "")))
