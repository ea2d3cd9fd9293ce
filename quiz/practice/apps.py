from django.apps import AppConfig, apps
from django.utils.module_loading import import_string

from vedaclass.school.signals import leaving_colleagues


class PracticeConfig(AppConfig):
    name = "quiz.practice"

    def ready(self) -> None:
        receiver = import_string("quiz.practice.handover.keep_assignments")
        leaving_colleagues.connect(receiver, apps.get_model("bank", "QuestionSet"))
