from importlib import import_module

from django.apps import AppConfig


class UnoConfig(AppConfig):
    name = "games.tables.uno"

    def ready(self) -> None:
        import_module(f"{self.name}.receivers")
