"""The size of a card's name, in hundredths of the card's width. See `card.css`."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
from PIL import ImageFont

from vedaclass.printing.rich import RichText
from vedaclass.printing.text import style
from vedaclass.richtext.parsing import is_rich

SIZES = (36, 30, 25, 21, 18, 16, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5)
_FONT = Path(font_source_sans_pro.__file__).parent / "files" / "SourceSansPro-Bold.ttf"
_LINE_HEIGHT = 1.05
# Small type is hinted to whole pixels, and so runs wider than its measure.
_SLACK, _RICH_SLACK = 1.07, 1.15
# Below this, breaking a very long word reads better than shrinking it further.
_SMALLEST_UNBROKEN = 7
_SOFT_HYPHEN = "\u00ad"
# A word too long for this size is hyphenated, and its card is then set no larger.
_SMALLEST_WHOLE, _LARGEST_HYPHENATED = 12, 18
_VOWEL, _CONSONANT = "[аеёиоуыэюя]", "[бвгджзклмнпрстфхцчшщ]"
# Browsers have no hyphenation offline. Russian, whose words are longest, goes by rule.
_SYLLABLE_END = re.compile(
    rf"(?i)(?<=\w){_VOWEL}(?:й|(?![бгкптф][лр]){_CONSONANT}[ьъ]?(?={_CONSONANT}))?"
    rf"(?={_CONSONANT}+{_VOWEL}\w)"
)
_PIECES = re.compile(r"(?<=[ \u00ad])|(?<=[^\W\d]-)(?=[^\W\d])")


class TextBox(NamedTuple):
    width: int
    height: int
    largest: int


WHOLE_CARD = TextBox(87, 72, 36)
CAPTION = TextBox(92, 22, 13)
# A sentence may cover half of its picture, sooner than be too small to read.
LONG_CAPTION = TextBox(92, 44, 9)


def hyphenated(name: str) -> str:
    def breakable(word: re.Match[str]) -> str:
        fits = _width(word[0]) * _SMALLEST_WHOLE <= WHOLE_CARD.width
        return word[0] if fits else _SYLLABLE_END.sub(rf"\g<0>{_SOFT_HYPHEN}", word[0])

    return name if is_rich(name) else re.sub(r"\w{9,}", breakable, name)


def caption_size(name: str) -> int:
    return max(size_for(name, CAPTION), size_for(name, LONG_CAPTION))


@lru_cache(maxsize=4096)
def size_for(name: str, room: TextBox) -> int:
    if is_rich(name):
        return next((size for size in SIZES if _holds(room, name, size)), SIZES[-1])
    largest = _LARGEST_HYPHENATED if _SOFT_HYPHEN in name else room.largest
    # Each piece's width at the end of a line, and within one.
    pieces = [
        (_width(piece.rstrip().replace(_SOFT_HYPHEN, "-")), _width(piece.rstrip(_SOFT_HYPHEN)))
        for piece in _PIECES.split(name)
    ]
    for size in SIZES:
        width = room.width / size
        whole = all(letters <= width for letters, _ in pieces) or size < _SMALLEST_UNBROKEN
        fits = _lines(pieces, width) * size * _LINE_HEIGHT <= room.height
        if size <= largest and whole and fits:
            return size
    return SIZES[-1]


def _holds(room: TextBox, rich_name: str, size: int) -> bool:
    """Measured as paper sets it. A screen leaves more room above and below a formula."""
    if size > room.largest:
        return False
    text = RichText(rich_name, style(size, bold=True, leading=size * _LINE_HEIGHT))
    _, height = text.wrap(room.width / _SLACK, 0)
    return not text.is_squeezed and height * _RICH_SLACK <= room.height


def _lines(pieces: list[tuple[float, float]], width: float) -> int:
    lines, used = 1, 0.0
    for letters, with_space in pieces:
        if used and used + letters > width:
            lines, used = lines + 1, 0
        broken = int(letters // width)
        lines, used = lines + broken, used + with_space - broken * width
    return lines


def _width(text: str) -> float:
    return sum(map(_letter_width, text)) * _SLACK


@cache
def _letter_width(letter: str) -> float:
    # Emoji and ideographs come from another font, and are square or wider.
    return 1.25 if letter >= "\u2600" else _font().getlength(letter) / 1000


@cache
def _font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, 1000)
