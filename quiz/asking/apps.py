from importlib import import_module

from django.apps import AppConfig


class AskingConfig(AppConfig):
    name = "quiz.asking"

    def ready(self) -> None:
        import_module("quiz.asking.receivers")
