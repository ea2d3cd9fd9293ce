"""Letters, prizes and Underwood cards, and what a word is worth."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from math import prod
from typing import Any

from games.engine.game import BadSetup
from games.engine.setups import keyed, quoted, whole_number

UNDERWOOD = "*"
SHORTEST_WORD = 2
DRAWN = 3
TOPICS = ("clothing", "animal", "food", "plant", "space")
# Among a wordbook's topics: the words that the class is learning.
LISTED = "listed"
MOST_LETTERS = 100


@dataclass(frozen=True, slots=True)
class Letters:
    copies: Mapping[str, int]
    prices: Mapping[str, int]
    vowels: str

    def price(self, cards: Iterable[str]) -> int:
        """Prize and Underwood cards have none."""
        return sum(self.prices.get(card, 0) for card in cards)

    def deck(self) -> list[str]:
        """Every card, sorted: a database may reorder a stored set's keys."""
        prizes = {name: prize.copies for name, prize in PRIZES.items()}
        copies = {**self.copies, **prizes, UNDERWOOD: 4}
        return [card for card in sorted(copies) for _ in range(copies[card])]


@dataclass(frozen=True, slots=True)
class Prize:
    # Whether a word meets the condition, given the vowels. The table checks a topic's list.
    met_by: Callable[[str, str], bool]
    copies: int = 1
    times: int = 1
    plus: int = 0


PRIZES = {
    **{topic: Prize(lambda word, vowels: True, times=2) for topic in TOPICS},
    "repeat": Prize(lambda word, vowels: len(set(word)) < len(word), copies=2, plus=5),
    "long6": Prize(lambda word, vowels: len(word) >= 6, times=2),
    "long8": Prize(lambda word, vowels: len(word) >= 8, times=3),
    "ends": Prize(lambda word, vowels: word[0] == word[-1], times=2),
    "vowel": Prize(lambda word, vowels: word[0] in vowels, plus=3),
    "again": Prize(lambda word, vowels: len(word) >= 4, copies=2),
    "shield": Prize(lambda word, vowels: len(word) >= 5),
}


@dataclass(frozen=True, slots=True)
class Word:
    """A word on the table. Its score is sum(prices) × times + plus."""

    seat: int
    text: str
    # One for each letter of the text: the letter itself, or an Underwood card.
    cards: tuple[str, ...]
    prices: tuple[int, ...]
    prizes: tuple[str, ...]

    @property
    def letter_points(self) -> int:
        return sum(self.prices)

    @property
    def times(self) -> int:
        return prod(PRIZES[prize].times for prize in self.prizes)

    @property
    def plus(self) -> int:
        return sum(PRIZES[prize].plus for prize in self.prizes)

    @property
    def score(self) -> int:
        return self.letter_points * self.times + self.plus

    @property
    def stand_ins(self) -> tuple[str, ...]:
        """The letters that Underwood cards stand for."""
        spelt = zip(self.text, self.cards, strict=True)
        return tuple(letter for letter, card in spelt if card == UNDERWOOD)


def as_played(text: str) -> str:
    """Ё is played as е, and й is one letter however it was typed."""
    return unicodedata.normalize("NFC", text).replace("ё", "е")


def read_letters(keys: Mapping[str, Any]) -> Letters:
    """A teacher's own letter set, from `Setup.deck`. Raises BadSetup."""
    letters, vowels = keyed(keys.get("letters"), "the deck's letters"), keys.get("vowels", "")
    if not 0 < len(letters) <= MOST_LETTERS:
        raise BadSetup(f"a set has 1 to {MOST_LETTERS} different letters, not {len(letters)}")
    if not isinstance(vowels, str):
        raise BadSetup(f"the deck's vowels must be text in quotes, not {quoted(vowels)}")
    copies, prices = {}, {}
    for letter, value in letters.items():
        what = f"letter {quoted(letter)}"
        if len(letter) != 1 or not letter.isalpha() or letter != as_played(letter.lower()):
            raise BadSetup(f"{what} must be one lower-case letter, and not ё")
        card = keyed(value, what)
        copies[letter] = whole_number(card.get("copies"), f"the copies of {what}", range(1, 51))
        prices[letter] = whole_number(card.get("price"), f"the price of {what}", range(101))
    return Letters(copies, prices, vowels)


def _standard(table: str, vowels: str) -> Letters:
    rows = {entry[0]: entry[1:].split("×") for entry in table.split()}
    copies = {letter: int(row[0]) for letter, row in rows.items()}
    return Letters(copies, {letter: int(row[1]) for letter, row in rows.items()}, vowels)


# Letter, copies × price.
LETTERS = {
    "ru": _standard(
        "а11×1 о8×1 и7×1 е7×1 к7×1 р7×1 н6×1 т6×1 л5×2 с4×2 п3×2 м3×3 у3×3 д3×3 в2×3 б2×3 "
        "г2×4 з2×4 я1×4 ь1×4 ч1×4 ц1×5 ш1×5 ф1×5 х1×6 ж1×6 й1×6 ы1×6 щ1×7 ю1×8 э1×8 ъ1×10",
        vowels="аеиоуыэюя",
    ),
    "en": _standard(
        "e12×1 s9×1 r7×1 a7×1 i7×1 t6×1 n6×1 o6×1 l5×1 d5×2 c4×2 u4×2 g3×2 p3×2 m3×3 h2×3 "
        "b2×3 y2×4 f2×4 k1×4 w1×4 v1×5 z1×8 x1×8 j1×8 q1×9",
        vowels="aeiou",
    ),
}
