import pytest

from vedaclass.folders import FIXTURES
from vedaclass.language.playable import is_playable
from vedaclass.language.wordlists import childrens_words, is_listed, spelled_words, starter_topics

both_languages = pytest.mark.parametrize("language", ["ru", "en"])


@both_languages
def test_the_lists_are_long_enough(language):
    assert len(childrens_words(language)) >= 1700
    topics = starter_topics(language)
    assert set(topics) == {"clothing", "animal", "food", "plant", "space"}
    assert min(map(len, topics.values())) >= 100


@both_languages
def test_every_listed_word_is_playable(language):
    words = childrens_words(language).union(
        spelled_words(language, "allowed"), *starter_topics(language).values()
    )
    assert [word for word in words if not is_playable(word, language)] == []


@both_languages
def test_no_refused_word_is_playable(language):
    for file in (FIXTURES / "words" / language / "refused").glob("*.txt"):
        words = spelled_words(language, f"refused/{file.stem}")
        assert [word for word in words if is_playable(word, language)] == []


def test_lists_are_played_without_yo_and_shown_with_it():
    assert "еж" in starter_topics("ru")["animal"]
    assert "ёж" in spelled_words("ru", "animal")
    assert is_listed("Ёж", starter_topics("ru")["animal"], "ru")


@pytest.mark.parametrize("word", ["cat", "Cats", "foxes", "puppies", "mice", "wolves", "horses"])
def test_an_english_plural_is_on_the_topic(word):
    assert is_listed(word, starter_topics("en")["animal"], "en")


@pytest.mark.parametrize("word", ["table", "fishing", "ducked", "cares", "bass", "does", "flew"])
def test_other_words_are_not(word):
    assert not is_listed(word, starter_topics("en")["animal"], "en")
