from django.apps import AppConfig

from vedaclass.look.translations import install_russian


class UiConfig(AppConfig):
    name = "vedaclass.look"

    def ready(self) -> None:
        install_russian()
