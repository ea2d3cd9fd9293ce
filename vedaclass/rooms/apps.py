from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "vedaclass.rooms"
    # Stored tables and backups bear this label.
    label = "live"
