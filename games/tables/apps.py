from importlib import import_module

from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class TablesConfig(AppConfig):
    name = "games.tables"

    def ready(self) -> None:
        import_module(f"{self.name}.receivers")
        autodiscover_modules("host")
