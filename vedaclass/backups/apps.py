from importlib import import_module

from django.apps import AppConfig


class BackupsConfig(AppConfig):
    name = "vedaclass.backups"

    def ready(self) -> None:
        import_module("vedaclass.backups.scrubber")
