"""Ten pairs in place of the digits. The rules know only digits; screens and paper get faces."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Self

from games.decks.lettering import TextBox, size_for
from games.engine.chance import Chance
from games.rules.uno.cards import COLOURS
from vedaclass.richtext import markup
from vedaclass.richtext.text import readable

TEN = 10
# In a table's content.
PAIRS = "pairs"
# In hundredths of a card's width: see `cards.css`.
_WHOLE, _BESIDE_A_PICTURE = TextBox(86, 46, 36), TextBox(46, 46, 21)


@dataclass(frozen=True, slots=True)
class PairSide:
    text: str = ""
    picture: str = ""
    # Of the picture. It does not name what is on the other side.
    description: str = ""

    @property
    def rich(self) -> str:
        picture = markup.picture(self.picture, self.description) if self.picture else ""
        return f"{picture} {self.text}".strip()

    @property
    def label(self) -> str:
        return readable(self.text) or self.description

    @property
    def type_size(self) -> int:
        return size_for(self.text, _BESIDE_A_PICTURE if self.picture else _WHOLE)


@dataclass(frozen=True)
class Pairing:
    """Empty in a game with digits."""

    # The two sides of each digit's pair, as plain data.
    sides: Sequence[Sequence[Mapping[str, str]]] = ()
    # The question by which each pair is logged: the id, language and wording of an `Asked`.
    asked: Sequence[Sequence[Any]] = ()
    # The number cards that show their pair's second side.
    turned: Sequence[str] = ()
    # All number cards, by lot. Screens know a card only by its place here.
    order: Sequence[str] = ()

    @classmethod
    def of(cls, content: Mapping[str, Any]) -> Self:
        return cls(**content.get(PAIRS, {}))

    @classmethod
    def spread(
        cls, pairs: Sequence[tuple[PairSide, PairSide]], seed: int, asked: Sequence[Any] = ()
    ) -> Self:
        """Each side goes on two colours, drawn afresh for each pair."""
        chance = Chance(seed, "faces")
        cards = [[f"{colour}-{digit}" for colour in COLOURS] for digit in range(TEN)]
        return cls(
            [[asdict(side) for side in pair] for pair in pairs],
            asked,
            [card for four in cards for card in chance.shuffled(four)[:2]],
            chance.shuffled([card for four in cards for card in four]),
        )

    def __bool__(self) -> bool:
        return bool(self.sides)

    def side_of(self, card: str, *, other: bool = False) -> PairSide | None:
        if card not in self.order:
            return None
        return PairSide(**self.sides[int(card[-1])][(card in self.turned) != other])

    def alias_of(self, card: str) -> str:
        return f"card{self.order.index(card)}" if card in self.order else card

    def card_called(self, alias: str) -> str:
        return next((card for card in self.order if self.alias_of(card) == alias), alias)

    def both_sides(self) -> list[tuple[PairSide, PairSide]]:
        """By digit."""
        return [(PairSide(**first), PairSide(**second)) for first, second in self.sides]
