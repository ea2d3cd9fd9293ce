from django.apps import AppConfig
from django.utils.module_loading import import_string

from vedaclass.system import starter


class DecksConfig(AppConfig):
    name = "games.decks"

    def ready(self) -> None:
        starter.register(import_string("games.decks.starter.load"))
