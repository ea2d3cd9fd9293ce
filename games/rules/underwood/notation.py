"""The text of a word move: `word к[о]т from 2 +repeat`."""

import re
from dataclasses import dataclass

from games.engine.game import Refused
from games.engine.moves import read_number
from games.rules.underwood.cards import PRIZES, SHORTEST_WORD, UNDERWOOD, Letters, Word

_CARD = re.compile(r"\[(.)\]|(.)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Laying:
    text: str
    cards: tuple[str, ...]
    place: int | None = None  # in the ribbon
    prizes: tuple[str, ...] = ()

    def word(self, seat: int, letters: Letters) -> Word:
        prices = tuple(letters.prices.get(card, 0) for card in self.cards)
        return Word(seat, self.text, self.cards, prices, self.prizes)

    def move(self, seat: int) -> str:
        spelt = zip(self.text, self.cards, strict=True)
        word = "".join(f"[{letter}]" if card == UNDERWOOD else letter for letter, card in spelt)
        taken = "" if self.place is None else f" from {self.place}"
        return f"{seat} word {word}{taken}" + "".join(f" +{prize}" for prize in self.prizes)


def read_laying(words: tuple[str, ...], letters: Letters) -> Laying:
    """What follows "word" in a move."""
    spelt, *rest = words or ("",)
    place = None
    if len(rest) >= 2 and rest[0] == "from":
        place, rest = read_number(rest[1]), rest[2:]
    if not all(prize[0] == "+" and prize[1:] in PRIZES for prize in rest):
        raise Refused("unreadable")
    return Laying(*read_word(spelt, letters), place, tuple(prize[1:] for prize in rest))


def read_word(spelt: str, letters: Letters) -> tuple[str, tuple[str, ...]]:
    """The word's text, and its cards."""
    found = _CARD.findall(spelt)
    text = "".join(bracketed or plain for bracketed, plain in found)
    for letter in text:
        if letter not in letters.prices:
            raise Refused("not_a_letter", letter=letter)
    if len(text) < SHORTEST_WORD:
        raise Refused("too_short")
    return text, tuple(plain or UNDERWOOD for _, plain in found)
