"""A pasted or uploaded list into words that cards can spell, and what was skipped. No Django."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from games.words.entries import WordEntry, entries, sheets_of
from vedaclass.files import load
from vedaclass.language.letters import plain_word, without_accents
from vedaclass.language.obscenity import is_obscene
from vedaclass.language.playable import LONGEST_WORD, SHORTEST_WORD

MOST_WORDS = 10_000
# With room for translations, repeats and numbering.
MOST_ENTRIES = 4 * MOST_WORDS
MOST_CHARACTERS = 1_000_000
_ALPHABETS = {"ru": re.compile("[а-яё]", re.IGNORECASE), "en": re.compile("[a-z]", re.IGNORECASE)}
_TYPED_STRESS = re.compile("['’`´ˊ]")
_ARTICLE = re.compile(r"(?i)(?:a|an|the|to) (?=\S+$)")


class TooManyWords(Exception):
    pass


@dataclass(frozen=True)
class WordListReading:
    language: str
    words: list[str]
    # Each with its reason, a key of `preview.REASONS`.
    skipped: list[tuple[WordEntry, str]]
    # Brackets and columns that are about the words, and were never meant as entries.
    notes: list[WordEntry]


def read_words(
    data: bytes | str,
    language: str = "",
    *,
    to_ban: bool = False,
    is_read: Callable[[str], bool] = bool,
) -> WordListReading:
    """With no language, the commoner alphabet decides. Raises UnreadableFile, TooManyWords.

    `is_read` is asked about each sheet of a workbook that has several.
    """
    content = load(data)
    sheets = sheets_of(content)
    text = "\n".join(line.text for sheet in sheets for line in content.lines_of(sheet))
    if len(text) > MOST_CHARACTERS:
        raise TooManyWords
    language = language or _language_of(text)
    unread = {sheet for sheet in sheets if len(sheets) > 1 and not is_read(sheet)}
    wanted = (entry for entry in entries(content, language) if entry.sheet not in unread)
    found = list(islice(wanted, MOST_ENTRIES + 1))
    if len(found) > MOST_ENTRIES:
        raise TooManyWords
    notes = [entry for entry in found if entry.role == "note"]
    found = [entry for entry in found if entry.role != "note"]
    if _parted_by_spaces(found):
        found = [part for entry in found for part in _at_spaces(entry)]
    if len(found) > MOST_ENTRIES:
        raise TooManyWords
    words: dict[str, str] = {}
    skipped = []
    for entry in found:
        spelling = _spelling(entry.text, language)
        played = spelling.replace("ё", "е")
        why = _fault(entry, spelling, language) or ("repeated" if played in words else None)
        if why:
            skipped.append((entry, why))
        elif not to_ban and is_obscene(played):
            skipped.append((entry, "obscene"))
        else:
            words[played] = spelling
        if len(words) > MOST_WORDS:
            raise TooManyWords
    return WordListReading(language, list(words.values()), skipped, notes)


def words_within(text: str, language: str, *, to_ban: bool = False) -> list[str]:
    """The words that a skipped entry gives, if she takes it after all."""
    spelt = (_spelling(piece.strip('()[].,;:!?"«»'), language) for piece in text.split())
    return [
        w
        for w in spelt
        if can_be_spelt(w, language) and (to_ban or not is_obscene(w.replace("ё", "е")))
    ]


def can_be_spelt(word: str, language: str) -> bool:
    """Whether it is a word as `read_words` leaves them."""
    return word.islower() and _fault(WordEntry(0, word), word, language) is None


def _language_of(text: str) -> str:
    """The language of the lines' first words, so that translations do not count."""
    starts = "".join(re.findall(r"(?m)^[^\n]{0,40}?([^\W\d_])[^\W\d_]", text))
    return max(
        _ALPHABETS, key=lambda name: [len(_ALPHABETS[name].findall(s)) for s in (starts, text)]
    )


def _parted_by_spaces(found: list[WordEntry]) -> bool:
    """ "кот пёс ёж" is three words, but "чёрная дыра" among single words is a phrase."""
    sizes = [len(entry.text.split()) for entry in found if entry.role == "word"]
    return len(sizes) == 1 or sum(sizes) >= 3 * len(sizes) > 6 * sizes.count(1)


def _at_spaces(entry: WordEntry) -> list[WordEntry]:
    if entry.role != "word" or _ARTICLE.match(entry.text):
        return [entry]
    return [entry._replace(text=word) for word in entry.text.split()]


def _spelling(text: str, language: str) -> str:
    text = text[: 4 * LONGEST_WORD]
    if language == "en":
        article = _ARTICLE.match(text)
        return without_accents(plain_word(text[article.end() :] if article else text))
    text = _TYPED_STRESS.sub("", text)
    word = plain_word(text)
    typed = re.sub("[\u0300\u0301]", "", text.lower())
    if len(typed) != len(word):
        return word
    return "".join(
        "ё" if was in "ёë" and now == "е" else now for was, now in zip(typed, word, strict=True)
    )


def _fault(entry: WordEntry, spelling: str, language: str) -> str | None:
    if entry.role != "word":
        return entry.role
    if " " in spelling:
        return "phrase"
    if not spelling.isalpha():
        return "hyphen" if re.fullmatch(r"[^\W\d]+([-‐‑][^\W\d]+)+", spelling) else "not_letters"
    if _ALPHABETS[language].sub("", spelling):
        return "other_alphabet"
    if len(spelling) < SHORTEST_WORD:
        return "too_short"
    return "too_long" if len(spelling) > LONGEST_WORD else None
