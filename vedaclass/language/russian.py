"""Russian words and their forms, from pymorphy3. Every function takes a plain word."""

from functools import lru_cache
from typing import Any, NamedTuple

from pymorphy3 import MorphAnalyzer
from pymorphy3.units import DictionaryAnalyzer

from vedaclass.language.lazy import once

PROPER = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Init"})
# Plural-only nouns that mean something else than the singular which they resemble.
_NOT_PLURALS = frozenset({"часы", "очки", "весы", "духи", "счеты", "выборы", "шашки", "права"})
# Degree and voice change what is said: ближайший is not близкий.
_TELLING = frozenset({"COMP", "Supr", "actv", "pssv"})


class WordParse(NamedTuple):
    """One way to understand a word: its dictionary form and its OpenCorpora tags."""

    lemma: str
    tags: frozenset[str]


@once
def _analyzer() -> Any:
    # Without the guessing units, which find a reading for any string of letters.
    return MorphAnalyzer(units=[DictionaryAnalyzer()])


@lru_cache(maxsize=4096)
def readings(word: str) -> tuple[WordParse, ...]:
    """Likeliest first; none for a word that the dictionary lacks."""
    return tuple(
        WordParse(parse.normal_form, frozenset(parse.tag.grammemes))
        for parse in _analyzer().parse(word)
    )


def headwords(word: str) -> list[WordParse]:
    """The readings in which the word is a noun in its dictionary form."""
    return [
        reading
        for reading in readings(word)
        # Any singular, since the dictionary files счастье under счастие.
        if {"NOUN", "nomn"} <= reading.tags
        and ("sing" in reading.tags or reading.lemma.replace("ё", "е") == word)
    ]


def is_word(word: str) -> bool:
    return bool(readings(word))


def is_common(word: str) -> bool:
    """Whether the dictionary has it, and never as a proper noun."""
    return is_word(word) and not any(reading.tags & PROPER for reading in readings(word))


def is_only_a_name(word: str) -> bool:
    return is_word(word) and all(reading.tags & PROPER for reading in readings(word))


def is_noun(word: str) -> bool:
    return any("NOUN" in reading.tags for reading in readings(word)[:1])


def is_predicate(word: str) -> bool:
    return any(reading.tags & {"VERB", "COMP", "PRTS"} for reading in readings(word)[:1])


def are_forms(one: str, other: str) -> bool:
    """Whether these are two forms of one word."""
    if all(any("Name" in reading.tags for reading in headwords(word)) for word in (one, other)):
        return False  # Александр and Александра
    return bool(_lemmas(one) & _lemmas(other))


def _lemmas(word: str) -> set[tuple[str, frozenset[str]]]:
    # A word with an entry of its own is that word: физика is not taken for a case of физик.
    own = [
        reading
        for reading in headwords(word)
        if not reading.tags & PROPER and ("Pltm" not in reading.tags or word in _NOT_PLURALS)
    ]
    if any("ADJF" in reading.tags for reading in readings(word)):
        own = []
    return {(reading.lemma, reading.tags & _TELLING) for reading in own or readings(word)}
