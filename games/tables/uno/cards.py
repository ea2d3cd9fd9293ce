"""Our own UNO cards: their names, and what `uno/components.html` draws on them."""

from collections import Counter
from collections.abc import Iterable

from django.utils.translation import pgettext_lazy

from games.rules.uno.cards import COLOURS, WILDS, colour_of, symbol_of

COLOUR_NAMES = {
    "red": pgettext_lazy("UNO", "red"),
    "yellow": pgettext_lazy("UNO", "yellow"),
    "green": pgettext_lazy("UNO", "green"),
    "blue": pgettext_lazy("UNO", "blue"),
}
_SYMBOL_NAMES = {
    "skip": pgettext_lazy("UNO", "skip"),
    "reverse": pgettext_lazy("UNO", "reverse"),
    "draw2": pgettext_lazy("UNO", "draw two"),
    "wild": pgettext_lazy("UNO", "wild"),
    "wild4": pgettext_lazy("UNO", "wild draw four"),
}
_ICONS = {"skip": "ban", "reverse": "swap"}
_SIGNS = {"draw2": "+2", "wild4": "+4", "wild": ""}


def name_of(card: str) -> str:
    colour, symbol = colour_of(card), symbol_of(card)
    name = str(_SYMBOL_NAMES.get(symbol, symbol))
    return f"{COLOUR_NAMES[colour]}, {name}" if colour else name


class UnoFace:
    def __init__(self, card: str) -> None:
        symbol = symbol_of(card)
        self.card, self.name, self.colour = card, name_of(card), colour_of(card)
        self.wild_colours = COLOURS if card in WILDS else ()
        self.icon, self.sign = _ICONS.get(symbol), _SIGNS.get(symbol, symbol)


def stacks_of(cards: Iterable[str]) -> list[tuple[UnoFace, int]]:
    """Each different card, and how many copies of it there are."""
    return [(UnoFace(card), copies) for card, copies in Counter(cards).items()]
