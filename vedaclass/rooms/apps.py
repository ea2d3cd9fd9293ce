from importlib import import_module

from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "vedaclass.rooms"
    # Stored tables and backups bear this label.
    label = "live"

    def ready(self) -> None:
        import_module("vedaclass.rooms.people")
