"""A question's texts and lettered options, the same on every screen and on paper."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.text import Truncator
from django.utils.translation import get_language

from vedaclass.printing.fonts import markup
from vedaclass.ui.colours import Colour

LETTERS = {"en": "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ru": "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЭЮЯ"}
# Not red or green first: on an option they would read as wrong and right.
_COLOURS = (
    *(Colour.BLUE, Colour.ORANGE, Colour.VIOLET, Colour.YELLOW, Colour.TURQUOISE),
    *(Colour.PINK, Colour.AZURE, Colour.LILAC, Colour.GREEN, Colour.RED),
)
# A projector has no room for more, so there a longer text runs on.
_MOST_LINES = 6
_MOST_PRINTED_LINES = 30


@dataclass(frozen=True)
class Lettered:
    value: str
    letter: str
    colour: str
    text: str
    # Our word, in the interface's language, and not the question's.
    translated: bool = False


def show_text(text: str, limit: int = 0, *, paper: bool = False) -> SafeString:
    """A question's text, option or explanation as HTML, or as a PDF paragraph's markup."""
    text = Truncator(text).chars(limit) if limit else text
    if paper:
        return SafeString(markup(text, _MOST_PRINTED_LINES))
    # A room's snapshot is made one line, which only line breaks written as references survive.
    lines = escape(text).split("\n")
    return SafeString(("&#10;" if len(lines) <= _MOST_LINES else "\n").join(lines))


def with_letters(texts: Sequence[str], language: str = "") -> list[Lettered]:
    letters = LETTERS.get(language or get_language(), LETTERS["en"])
    return [
        Lettered(str(at), letters[at % len(letters)], _COLOURS[at % len(_COLOURS)].value, text)
        for at, text in enumerate(texts)
    ]
