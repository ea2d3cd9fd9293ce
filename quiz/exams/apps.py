from importlib import import_module

from django.apps import AppConfig


class ExamsConfig(AppConfig):
    name = "quiz.exams"

    def ready(self) -> None:
        import_module("quiz.exams.receivers")
