from django.apps import AppConfig
from django.utils.module_loading import import_string

from vedaclass.system import starter


class BankConfig(AppConfig):
    name = "quiz.bank"

    def ready(self) -> None:
        starter.register(import_string("quiz.bank.starter.load"))
