"""Loads the five prize topics of fixtures/words. A topic's key is its prize card's id."""

from django.conf import settings

from games.words.models import WordList
from vedaclass.database import writing
from vedaclass.language.wordlists import TOPICS, spelled_words

TITLES = {
    "clothing": {"ru": "Одежда", "en": "Clothes"},
    "animal": {"ru": "Животные", "en": "Animals"},
    "food": {"ru": "Еда", "en": "Food"},
    "plant": {"ru": "Растения", "en": "Plants"},
    "space": {"ru": "Космос", "en": "Space"},
}


def load() -> None:
    with writing():
        for language, _name in settings.LANGUAGES:
            for topic in TOPICS:
                word_list, _ = WordList.objects.get_or_create(
                    owner=None, key=topic, language=language
                )
                word_list.title = TITLES[topic][language]
                word_list.set_words(spelled_words(language, topic))
                word_list.save()
