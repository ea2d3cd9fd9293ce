from importlib import import_module

from django.apps import AppConfig


class VedaConfig(AppConfig):
    name = "games.tables.veda"

    def ready(self) -> None:
        import_module(f"{self.name}.receivers")
