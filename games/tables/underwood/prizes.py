"""What the prize cards say. A topic's card bears the title of its list."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext, pgettext_lazy

from games.rules.underwood.cards import PRIZES, Word

# On the card, and in full.
_WORDING = {
    "repeat": (
        pgettext_lazy("prize", "repeat"),
        pgettext_lazy("prize", "The word has some letter more than once: 5 more points."),
    ),
    "long6": (
        pgettext_lazy("prize", "6+ letters"),
        pgettext_lazy("prize", "The word has 6 letters or more: twice the points."),
    ),
    "long8": (
        pgettext_lazy("prize", "8+ letters"),
        pgettext_lazy("prize", "The word has 8 letters or more: three times the points."),
    ),
    "ends": (
        pgettext_lazy("prize", "A…A"),
        pgettext_lazy("prize", "The word begins and ends with the same letter: twice the points."),
    ),
    "vowel": (
        pgettext_lazy("prize", "vowel first"),
        pgettext_lazy("prize", "The word begins with a vowel: 3 more points."),
    ),
    "again": (
        pgettext_lazy("prize", "4+ letters"),
        pgettext_lazy("prize", "The word has 4 letters or more: lay one more word this turn."),
    ),
    "shield": (
        pgettext_lazy("prize", "5+ letters"),
        pgettext_lazy(
            "prize",
            "The word has 5 letters or more: your leftover letters cost nothing this round.",
        ),
    ),
}
_REWARDS = {"again": pgettext_lazy("prize", "Again"), "shield": pgettext_lazy("prize", "Shield")}


@dataclass(frozen=True)
class PrizeFace:
    reward: str
    condition: str
    in_full: str


@dataclass(frozen=True)
class KeyFaces:
    """What a table's cards bear: the letters' prices, and the titles of the topics' lists."""

    prices: Mapping[str, int]
    titles: Mapping[str, str]

    def prize(self, card: str) -> PrizeFace:
        return prize_face(card, self.titles)


def prize_face(card: str, titles: Mapping[str, str]) -> PrizeFace:
    if card in _WORDING:
        return PrizeFace(reward_of(card), *map(str, _WORDING[card]))
    in_full = gettext("The word is in the list “%(title)s”: twice the points.")
    return PrizeFace(reward_of(card), titles[card], in_full % {"title": titles[card]})


def reward_of(card: str) -> str:
    prize = PRIZES[card]
    return str(_REWARDS.get(card) or (f"+{prize.plus}" if prize.plus else f"×{prize.times}"))


def working(word: Word) -> str:
    """How a word's score is reached, such as "(1+1+3) × 2 + 5"."""
    letters = "+".join(map(str, word.prices))
    times = "".join(f" × {PRIZES[p].times}" for p in word.prizes if PRIZES[p].times > 1)
    plus = "".join(f" + {PRIZES[p].plus}" for p in word.prizes if PRIZES[p].plus)
    return f"({letters}){times}{plus}" if times or plus else letters
