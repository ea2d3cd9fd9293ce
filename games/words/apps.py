from django.apps import AppConfig
from django.utils.module_loading import import_string

from vedaclass.system import starter


class WordsConfig(AppConfig):
    name = "games.words"

    def ready(self) -> None:
        starter.register(import_string("games.words.starter.load"))
