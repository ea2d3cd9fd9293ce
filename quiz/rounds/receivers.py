"""What quizzes do when a room or practice sends a signal."""

from datetime import timedelta

from django.db.models import F, Q
from django.dispatch import receiver
from django.utils import timezone

from quiz.asking.models import Asked
from quiz.asking.unrevealed import collecting
from quiz.rounds.models import Round
from vedaclass.rooms.models import Room
from vedaclass.rooms.signals import clock_set_back
from vedaclass.school.models import Pupil

# A quiz with no step for this long has been left for another day.
STILL_RUNNING = timedelta(hours=1)


@receiver(collecting)
def unrevealed(teacher_id: int, pupil_id: int | None, **kwargs: object) -> list[Asked]:
    """The open question and those to come, in each running quiz that this pupil may be in."""
    rounds = Round.objects.filter(
        revealed=False,
        quiz__activity__over=False,
        quiz__room__teacher=teacher_id,
        quiz__activity__played_at__gt=timezone.now() - STILL_RUNNING,
    )
    if pupil_id is not None:
        own = Pupil.objects.filter(pk=pupil_id).values("school_class")
        rounds = rounds.filter(
            Q(quiz__room__school_class=None) | Q(quiz__room__school_class__in=own)
        )
    return [each.asked for each in rounds.select_related("asked")]


@receiver(clock_set_back)
def set_times_back(room: Room, by: timedelta, **kwargs: object) -> None:
    room.quizzes.update(opened_at=F("opened_at") - by)
