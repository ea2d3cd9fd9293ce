"""Today's words as a screen shows them. A word with a clue stays here until it is laid."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from games.rules.underwood.dealer import unlaid, within_reach
from games.rules.underwood.view import UnderwoodView
from games.words.clues import Clue

# What a projector can show large enough for the back row.
SHOWN = 8
LAID_SHOWN = 2


@dataclass(frozen=True)
class ListedWord:
    spelling: str
    clue: Clue


@dataclass(frozen=True)
class ClueTile:
    number: int
    clue: Clue
    # The word once it is laid, or if it has no clue. Until then, the lengths of its parts.
    word: str
    lengths: str
    laid: bool
    # Whether the hand that this screen holds can lay it.
    ready: bool


def every_tile(listed: Mapping[str, ListedWord], view: UnderwoodView) -> list[ClueTile]:
    left = set(unlaid(listed, view.all_words))
    return [_tile(number, listed[word], word not in left) for number, word in enumerate(listed, 1)]


def tiles_in_play(listed: Mapping[str, ListedWord], view: UnderwoodView) -> list[ClueTile]:
    """What the screen's own hand can lay, then others, then the latest laid."""
    left = unlaid(listed, view.all_words)
    ready = within_reach(left, view.hand + view.ribbon) if view.hand else []
    laid = list(dict.fromkeys(word.text for word in view.all_words if word.text in listed))
    laid = laid[-max(LAID_SHOWN, SHOWN - len(left)) :]
    # The others move on with the game, so that a long list is seen in full.
    start = len(view.all_words) * SHOWN % len(left) if len(left) > SHOWN else 0
    waiting = list(dict.fromkeys([*ready, *left[start:], *left]))[: SHOWN - len(laid)]
    numbers = {word: number for number, word in enumerate(listed, 1)}
    return [_tile(numbers[w], listed[w], w in laid, w in ready) for w in waiting + laid]


def _tile(number: int, word: ListedWord, laid: bool, ready: bool = False) -> ClueTile:
    lengths = "+".join(str(len(part)) for part in re.split("[ -]", word.spelling.replace("'", "")))
    shown = word.spelling if laid or not word.clue else ""
    return ClueTile(number, word.clue, shown, lengths, laid, ready)
