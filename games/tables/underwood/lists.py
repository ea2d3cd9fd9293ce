"""The word lists that a table copied when it opened."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from games.engine.bots import Wordbook
from games.rules.underwood.cards import LISTED
from games.rules.underwood.dealer import picked
from games.tables.underwood.clue_board import ListedWord, are_wordy, read_listed_words
from games.tables.underwood.sources import TodaysWords
from games.wordfiles.parser import as_played
from games.words.models import WordList
from games.words.rulings import Rulings
from vedaclass.language.obscenity import is_obscene
from vedaclass.language.wordlists import childrens_words, is_listed


@dataclass(frozen=True)
class Copy:
    list_id: int
    title: str
    words: frozenset[str]


@dataclass(frozen=True)
class TableWordLists:
    # A digest of the content. Tables with the same lists share one reading of them.
    edition: str
    content: Mapping[str, Any] = field(compare=False)

    @cached_property
    def topics(self) -> dict[str, Copy]:
        return {prize: _read(each) for prize, each in self.content["topics"].items()}

    @cached_property
    def titles(self) -> dict[str, str]:
        return {prize: each.title for prize, each in self.topics.items()}

    @cached_property
    def only(self) -> Copy | None:
        return _read(self.content["only"]) if self.content["only"] else None

    @cached_property
    def listed(self) -> dict[str, ListedWord]:
        """The words on the board, as they are played. A game of release 0.1.0 has none."""
        return read_listed_words(self.content.get("listed", ()))

    @cached_property
    def wordy(self) -> bool:
        return are_wordy(self.listed.values())

    @cached_property
    def todays(self) -> frozenset[str]:
        """All of today's words, on the board or not."""
        return frozenset(self.content.get("todays", ()))

    def spelling(self, played: str) -> str:
        return self.listed[played].spelling if played in self.listed else played

    @cached_property
    def wordbook(self) -> Wordbook:
        language, banned = self.content["language"], set(self.content["banned"])
        words = self.only.words if self.only else childrens_words(language)
        if banned:
            words = frozenset(word for word in words if not is_listed(word, banned, language))
        topics = {prize: each.words for prize, each in self.topics.items()}
        return Wordbook(words, {**topics, LISTED: frozenset(self.listed)})


def lists_in(content: Mapping[str, Any]) -> TableWordLists:
    return _first_of_its_edition(TableWordLists(content["edition"], content))


@lru_cache(maxsize=64)
def _first_of_its_edition(lists: TableWordLists) -> TableWordLists:
    return lists


def copied(
    topics: Mapping[str, WordList],
    only: WordList | None,
    rulings: Rulings,
    today: TodaysWords,
    seed: int,
) -> dict[str, Any]:
    """A table's content."""

    def copy(word_list: WordList) -> dict[str, Any]:
        words = sorted(word_list.played_words | rulings.added_to(word_list.pk))
        if word_list is only:
            # Bots will play these, and it may once have been a list of bans.
            words = [word for word in words if not is_obscene(word)]
        return {"id": word_list.pk, "title": word_list.title, "words": words}

    on_board = picked(today.clues, seed)
    content = {
        "listed": [[word, *today.clues[word].hiding(word)] for word in on_board],
        "todays": sorted(map(as_played, [*today.clues, *today.too_long])),
        "language": rulings.language,
        "topics": {prize: copy(word_list) for prize, word_list in topics.items()},
        "only": copy(only) if only else None,
        "banned": sorted(rulings.banned()),
    }
    return {**content, "edition": hashlib.sha256(json.dumps(content).encode()).hexdigest()}


def _read(stored: Mapping[str, Any]) -> Copy:
    return Copy(stored["id"], stored["title"], frozenset(stored["words"]))
