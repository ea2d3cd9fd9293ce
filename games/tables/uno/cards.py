"""Our own UNO cards: their names, and what `uno/components.html` draws on them."""

from collections import Counter
from collections.abc import Iterable

from django.utils.translation import pgettext_lazy

from games.rules.uno.cards import COLOURS, WILDS, colour_of, symbol_of
from games.tables.uno.pairs import Pairing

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
_DIGITS = Pairing()


def name_of(card: str, pairing: Pairing = _DIGITS) -> str:
    colour, symbol, side = colour_of(card), symbol_of(card), pairing.side_of(card)
    name = side.label if side else str(_SYMBOL_NAMES.get(symbol, symbol))
    return f"{COLOUR_NAMES[colour]}, {name}" if colour else name


class UnoFace:
    """With pairs it holds nothing of a card's digit."""

    def __init__(self, card: str, pairing: Pairing = _DIGITS) -> None:
        self.side = pairing.side_of(card)
        symbol = "" if self.side else symbol_of(card)
        self.card, self.name = pairing.alias_of(card), name_of(card, pairing)
        self.colour, self.wild_colours = colour_of(card), COLOURS if card in WILDS else ()
        self.icon, self.sign = _ICONS.get(symbol), _SIGNS.get(symbol, symbol)


def stacks_of(cards: Iterable[str], pairing: Pairing = _DIGITS) -> list[tuple[UnoFace, int]]:
    """Each different card, and how many copies of it there are. Pairs are not sorted by digit."""

    def place(card: str) -> tuple[int, int]:
        by_lot = pairing.order.index(card) if card in pairing.order else len(pairing.order)
        return (*COLOURS, None).index(colour_of(card)), by_lot

    counted = Counter(sorted(cards, key=place) if pairing else cards)
    return [(UnoFace(card, pairing), copies) for card, copies in counted.items()]
