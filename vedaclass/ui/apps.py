from django.apps import AppConfig

from vedaclass.ui.translations import install_russian


class UiConfig(AppConfig):
    name = "vedaclass.ui"

    def ready(self) -> None:
        install_russian()
