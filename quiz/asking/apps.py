from importlib import import_module

from django.apps import AppConfig
from django.template import engines

from quiz.asking.showing import masked, show_given


class AskingConfig(AppConfig):
    name = "quiz.asking"

    def ready(self) -> None:
        import_module("quiz.asking.receivers")
        env = engines["jinja2"].env  # type: ignore[attr-defined]
        env.filters.update(masked=masked, show_given=show_given)
