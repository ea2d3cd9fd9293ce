"""Tests follow the server's clock, and hold their questions back until they are released."""

from django.dispatch import receiver

from quiz.asking.models import Asked
from quiz.asking.unrevealed import collecting, collecting_tests
from quiz.exams.clock import tick_now_and_then
from quiz.exams.models import Exam
from vedaclass.rooms.signals import ticking

ticking.connect(tick_now_and_then)


@receiver(collecting)
def unreleased(teacher_id: int, pupil_id: int | None, **kwargs: object) -> list[Asked]:
    exams = Exam.objects
    secret = exams.secret_from(pupil_id) if pupil_id else exams.secret_from_guests(teacher_id)
    return secret.wordings()


@receiver(collecting_tests)
def unreleased_in_class(
    teacher_id: int | None, class_id: int | None, **kwargs: object
) -> list[Asked]:
    whose = {"school_class__teacher": teacher_id, "school_class": class_id}
    return Exam.objects.filter(**{name: pk for name, pk in whose.items() if pk}).secret().wordings()
