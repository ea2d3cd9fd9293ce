"""A test's questions are held back everywhere until its results are released."""

from django.dispatch import receiver

from quiz.asking.models import Asked
from quiz.asking.unrevealed import collecting, collecting_tests
from quiz.exams.models import Exam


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
