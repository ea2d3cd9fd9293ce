"""Today's words as a screen shows them. A word with a clue stays here until it is laid."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from games.rules.underwood.dealer import unlaid, within_reach
from games.rules.underwood.view import UnderwoodView
from games.wordfiles.parser import as_played
from games.words.clues import Clue, mention_of
from vedaclass.richtext.text import readable, seen_length

# What a projector can show large enough for the back row.
SHOWN = 8
SHOWN_IF_WORDY = 4
WORDY_CLUE = 30
_LATER = Clue("…")


@dataclass(frozen=True)
class ListedWord:
    spelling: str
    clue: Clue
    # The other words with clues that its clue names.
    mentions: tuple[str, ...]
    # The one of them, as played, that is its whole clue and so cannot be left out.
    tells: str = ""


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


def read_listed_words(rows: Iterable[Sequence[str]]) -> dict[str, ListedWord]:
    """From a table's content, by the word as it is played."""
    clues = {word: Clue(*clue) for word, *clue in rows}
    secret = {word: mention_of(word) for word, clue in clues.items() if clue}
    listed = {}
    for word, clue in clues.items():
        text = readable(clue.text)
        mentions = tuple(other for other, mention in secret.items() if mention.search(text))
        is_whole = mentions and clue.without(mentions) == clue
        tells = as_played(mentions[0]) if is_whole else ""
        listed[as_played(word)] = ListedWord(word, clue, mentions, tells)
    return listed


def are_wordy(listed: Iterable[ListedWord]) -> bool:
    """Whether so many clues are sentences that the board should show fewer, and wider."""
    long = [seen_length(word.clue.text) > WORDY_CLUE for word in listed]
    return 5 * sum(long) > len(long)


def every_tile(listed: Mapping[str, ListedWord], view: UnderwoodView) -> list[ClueTile]:
    left = set(unlaid(listed, view.all_words))
    held = held_back(listed, left)
    words = (replace(each, clue=_LATER) if word in held else each for word, each in listed.items())
    return [_tile(number, word, left) for number, word in enumerate(words, 1)]


def held_back(listed: Mapping[str, ListedWord], left: Collection[str]) -> set[str]:
    """Words whose clue is a word still to be found. Of those that tell each other, one is shown."""
    held = {word for word in left if listed[word].tells in left}
    for word in [each for each in listed if each in held]:
        chain = [word]
        while (told := listed[chain[-1]].tells) in held and told not in chain:
            chain.append(told)
        if told == word:
            held.remove(word)
    return held


def tiles_in_play(
    listed: Mapping[str, ListedWord], view: UnderwoodView, *, wordy: bool
) -> list[ClueTile]:
    """What the screen's own hand can lay, then others, then the latest laid."""
    left = unlaid(listed, view.all_words)
    shown = SHOWN_IF_WORDY if wordy else SHOWN
    held = held_back(listed, left)
    due = [word for word in left if word not in held]
    ready = within_reach(due, view.hand + view.ribbon) if view.hand else []
    laid = list(dict.fromkeys(word.text for word in view.all_words if word.text in listed))
    laid = laid[-max(shown // 4, shown - len(due)) :]
    # The others move on with the game, so that a long list is seen in full.
    start = len(view.all_words) * shown % len(due) if len(due) > shown else 0
    waiting = list(dict.fromkeys([*ready, *due[start:], *due]))[: shown - len(laid)]
    numbers = {word: number for number, word in enumerate(listed, 1)}
    return [_tile(numbers[w], listed[w], left, w in ready) for w in waiting + laid]


def _tile(number: int, word: ListedWord, left: Collection[str], ready: bool = False) -> ClueTile:
    laid = as_played(word.spelling) not in left
    unsaid = [other for other in word.mentions if as_played(other) in left]
    lengths = "+".join(str(len(part)) for part in re.split("[ -]", word.spelling.replace("'", "")))
    shown = word.spelling if laid or not word.clue else ""
    return ClueTile(
        number, word.clue.without(unsaid) if unsaid else word.clue, shown, lengths, laid, ready
    )
