from django.apps import AppConfig
from django.template import engines

from quiz.kinds import components
from quiz.kinds.display import show_text
from quiz.kinds.registry import kind_of
from quiz.numbers import written


class KindsConfig(AppConfig):
    name = "quiz.kinds"

    def ready(self) -> None:
        env = engines["jinja2"].env  # type: ignore[attr-defined]
        env.globals.update(kind_of=kind_of, kinds=components)
        env.filters.update(show_text=show_text, in_words=components.in_words, decimal=written)
