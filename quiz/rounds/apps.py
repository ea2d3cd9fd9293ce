from importlib import import_module

from django.apps import AppConfig


class RoundsConfig(AppConfig):
    name = "quiz.rounds"

    def ready(self) -> None:
        import_module("quiz.rounds.receivers")
        import_module("quiz.rounds.hooks")
