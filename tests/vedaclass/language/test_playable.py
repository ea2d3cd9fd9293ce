import pytest

from tests.vedaclass.language.samples import SAMPLES
from vedaclass.language.obscenity import is_obscene
from vedaclass.language.playable import dictionary_form, is_playable, why_unplayable

# Each has a second meaning as a common noun: a fishing line, a unit of force.
KNOWN_MISSES = {"леса", "ньютон"}


@pytest.mark.parametrize("sort", SAMPLES, ids=lambda sort: f"{sort[0]} {sort[1]}")
def test_words_of_each_sort(sort):
    language, _, playable = sort
    missed = {word for word in SAMPLES[sort] if is_playable(word, language) != playable}
    assert missed <= KNOWN_MISSES


@pytest.mark.parametrize("language", ["ru", "en"])
def test_an_obscenity_is_named_as_one(language):
    assert {why_unplayable(word, language) for word in SAMPLES[language, "obscene", False]} == {
        "obscene"
    }


@pytest.mark.parametrize("word", ["сухую", "сук", "Жидков", "Хуан", "Scunthorpe", "Dickens", "Ян"])
def test_innocent_words_and_names_are_not_obscene(word):
    assert not is_obscene(word)


@pytest.mark.parametrize(
    ("word", "language", "code"),
    [
        ("", "ru", "too_short"),
        ("я", "ru", "too_short"),
        ("cat", "ru", "wrong_alphabet"),
        ("кот", "en", "wrong_alphabet"),
        ("к0т", "ru", "wrong_alphabet"),
        ("ice cream", "en", "wrong_alphabet"),
        ("кырмыр", "ru", "unknown"),
        ("а" * 100_000, "ru", "unknown"),
        ("blorf", "en", "unknown"),
        ("Москва", "ru", "name"),
        ("Марс", "ru", "name"),
        ("london", "en", "name"),
        ("сша", "ru", "abbreviation"),
        ("nasa", "en", "abbreviation"),
        ("kg", "en", "abbreviation"),
        ("красный", "ru", "not_a_noun"),
        ("бежать", "ru", "not_a_noun"),
        ("коты", "ru", "inflected"),
        ("ежи", "ru", "inflected"),
        ("сексом", "ru", "indelicate"),
        ("condoms", "en", "indelicate"),
    ],
    ids=lambda value: value[:10],
)
def test_a_refusal_says_why(word, language, code):
    assert why_unplayable(word, language) == code


def test_an_inflected_word_leads_to_its_dictionary_form():
    forms = ["котами", "Ежи", "денег", "ножниц", "кот", "бежать"]
    assert [dictionary_form(word, "ru") for word in forms] == [
        *("кот", "ёж", "деньги", "ножницы"),
        *("", ""),
    ]


@pytest.mark.parametrize("word", ["ёлка", "елка", "ЁЛКА", " доро\u0301га ", "кoт", "маи\u0306ка"])
def test_capitals_and_stress_marks_do_no_harm(word):
    assert is_playable(word, "ru")


def test_there_are_two_languages():
    with pytest.raises(ValueError, match="'de'"):
        is_playable("Katze", "de")
