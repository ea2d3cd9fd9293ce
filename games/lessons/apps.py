from importlib import import_module

from django.apps import AppConfig


class LessonsConfig(AppConfig):
    name = "games.lessons"

    def ready(self) -> None:
        import_module("games.lessons.receivers")
