"""A question's texts and lettered options, the same on every screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from vedaclass.richtext.html import LINE_BREAK, as_html, blank
from vedaclass.richtext.parsing import is_rich
from vedaclass.richtext.text import shortened
from vedaclass.ui.colours import Colour
from vedaclass.ui.jinja import picture_url

LETTERS = {"en": "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ru": "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЭЮЯ"}
# Not red or green first: on an option they would read as wrong and right.
_COLOURS = (
    *(Colour.BLUE, Colour.ORANGE, Colour.VIOLET, Colour.YELLOW, Colour.TURQUOISE),
    *(Colour.PINK, Colour.AZURE, Colour.LILAC, Colour.GREEN, Colour.RED),
)
# A projector has no room for more, so there a longer text runs on.
_MOST_LINES = 6


@dataclass(frozen=True)
class Lettered:
    value: str
    letter: str
    colour: str
    text: str
    # Our word, in the interface's language, and not the question's.
    translated: bool = False


def show_text(
    text: str,
    limit: int = 0,
    *,
    gap: Callable[[int], str] = blank,
    every_line: bool = False,
) -> SafeString:
    """A question's or a card's text as HTML.

    `gap` draws a gap by its number, and `every_line` keeps a passage's line breaks.
    """
    text = shortened(str(text), limit) if limit else str(text)
    if is_rich(text):
        return as_html(text, picture_url, gap, None if every_line else _MOST_LINES)
    lines = escape(text).split("\n")
    return SafeString((LINE_BREAK if every_line or len(lines) <= _MOST_LINES else "\n").join(lines))


def with_letters(texts: Sequence[str], language: str = "") -> list[Lettered]:
    letters = LETTERS.get(language or get_language(), LETTERS["en"])
    return [
        Lettered(str(at), letters[at % len(letters)], _COLOURS[at % len(_COLOURS)].value, text)
        for at, text in enumerate(texts)
    ]
