from importlib import import_module

from django.apps import AppConfig


class SoloConfig(AppConfig):
    name = "games.solo"

    def ready(self) -> None:
        import_module(f"{self.name}.tiles")
