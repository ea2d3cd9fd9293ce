from importlib import import_module

from django.apps import AppConfig


class PracticeConfig(AppConfig):
    name = "quiz.practice"

    def ready(self) -> None:
        import_module("quiz.practice.receivers")
        import_module("quiz.practice.listed_tests")
