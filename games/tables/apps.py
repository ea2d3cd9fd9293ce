from importlib import import_module

from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "games.tables"

    def ready(self) -> None:
        import_module(f"{self.name}.receivers")
