"""Which words Underwood's built-in dictionaries allow, and why they refuse the rest."""

import re
from enum import StrEnum, auto

from vedaclass.language import english, russian
from vedaclass.language.letters import plain_word
from vedaclass.language.obscenity import is_obscene
from vedaclass.language.wordlists import word_list

SHORTEST_WORD = 2
LONGEST_WORD = 40
_ALPHABETS = {"ru": re.compile("[а-я]*"), "en": re.compile("[a-z]*")}
_MISSPELT = frozenset({"Erro", "Dist"})

_USUAL_FORM = {"деньга": "деньги", "счастие": "счастье", "веселие": "веселье"}


class Unplayable(StrEnum):
    TOO_SHORT = auto()
    WRONG_ALPHABET = auto()
    UNKNOWN = auto()
    NAME = auto()
    ABBREVIATION = auto()
    NOT_A_NOUN = auto()
    INFLECTED = auto()
    OBSCENE = auto()
    # A proper word, which a biology teacher may want and nobody else wants on a projector.
    INDELICATE = auto()


def is_playable(word: str, language: str) -> bool:
    return why_unplayable(word, language) is None


def why_unplayable(word: str, language: str) -> Unplayable | None:
    """None for a playable word. For `INFLECTED`, `dictionary_form` gives the word to suggest."""
    if language not in _ALPHABETS:
        raise ValueError(f"No dictionary for the language {language!r}.")
    # With room for stress marks, which are dropped next.
    if len(word) > 4 * LONGEST_WORD:
        return Unplayable.UNKNOWN
    word = plain_word(word)
    if not _ALPHABETS[language].fullmatch(word):
        return Unplayable.WRONG_ALPHABET
    if len(word) < SHORTEST_WORD:
        return Unplayable.TOO_SHORT
    if is_obscene(word):
        return Unplayable.OBSCENE
    if word in word_list(language, "allowed"):
        return None
    if _is_indelicate(word, language):
        return Unplayable.INDELICATE
    return _russian_fault(word) if language == "ru" else _english_fault(word)


def dictionary_form(word: str, language: str) -> str:
    """The playable noun of which a Russian word is a form (кот for котами), or ""."""
    if language != "ru" or len(word) > 4 * LONGEST_WORD:
        return ""
    word = plain_word(word)
    nouns = [reading.lemma for reading in russian.readings(word) if _is_common_noun(reading)]
    others = (noun for noun in nouns if plain_word(noun) != word)
    noun = next((noun for noun in others if _is_russian_headword(plain_word(noun))), "")
    return _USUAL_FORM.get(noun, noun)


def _is_indelicate(word: str, language: str) -> bool:
    forms = {word}
    if language == "en":
        forms |= english.singulars(word)
    elif not russian.headwords(word):
        forms |= {plain_word(reading.lemma) for reading in russian.readings(word)[:1]}
    return not forms.isdisjoint(word_list(language, "refused/indelicate"))


def _is_common_noun(reading: russian.WordParse) -> bool:
    return "NOUN" in reading.tags and not reading.tags & (russian.PROPER | {"Abbr"})


def _listed_fault(word: str) -> Unplayable | None:
    """Where the dictionary has a rare noun, but a child means something else: коты, красный."""
    lists = {
        "names": Unplayable.NAME,
        "abbreviations": Unplayable.ABBREVIATION,
        "inflected": Unplayable.INFLECTED,
        "not-nouns": Unplayable.NOT_A_NOUN,
    }
    return next((lists[name] for name in lists if word in word_list("ru", f"refused/{name}")), None)


def _is_russian_headword(word: str) -> bool:
    return not (_listed_fault(word) or is_obscene(word)) and any(
        _is_common_noun(reading) and not reading.tags & _MISSPELT
        for reading in russian.headwords(word)
    )


def _russian_fault(word: str) -> Unplayable | None:
    if _is_russian_headword(word):
        return None
    if fault := _listed_fault(word):
        return fault
    readings = [reading for reading in russian.readings(word) if not reading.tags & _MISSPELT]
    if not readings:
        return Unplayable.UNKNOWN
    likeliest = readings[0].tags
    if "Abbr" in likeliest:
        return Unplayable.ABBREVIATION
    # Ежи is a name too, but a child means hedgehogs.
    plural = any(_is_common_noun(r) and {"plur", "nomn"} <= r.tags for r in readings)
    if likeliest & russian.PROPER and not plural:
        return Unplayable.NAME
    if "NOUN" not in likeliest:
        return Unplayable.NOT_A_NOUN
    return Unplayable.INFLECTED if dictionary_form(word, "ru") else Unplayable.UNKNOWN


def _english_fault(word: str) -> Unplayable | None:
    if len(word) == 2:
        if word in word_list("en", "two-letters"):
            return None
        return Unplayable.ABBREVIATION if english.is_word(word) else Unplayable.UNKNOWN
    if word in word_list("en", "refused/abbreviations"):
        return Unplayable.ABBREVIATION
    if word in word_list("en", "refused/names"):
        return Unplayable.NAME
    if any(map(_is_english_word, {word, english.american(word)})):
        return None
    if any(stem in word_list("en", "allowed") for stem in english.singulars(word)):
        return None
    if english.is_spelled(word):
        return Unplayable.UNKNOWN
    if english.is_spelled(word.title()):
        return Unplayable.NAME
    return Unplayable.ABBREVIATION if english.is_abbreviation(word) else Unplayable.UNKNOWN


def _is_english_word(word: str) -> bool:
    # Hunspell alone has abbreviations in lower case; the frequency list alone has names.
    return english.is_spelled(word) and english.is_in_use(word)
