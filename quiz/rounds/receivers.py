"""What quizzes do when a room or practice sends a signal."""

from datetime import datetime, timedelta

from django.db.models import F, Q
from django.db.models.functions import Least
from django.dispatch import receiver
from django.utils import timezone

from quiz.asking.models import Answer, Asked
from quiz.asking.unrevealed import collecting
from quiz.rounds.models import Round
from vedaclass.rooms.models import Member, Room
from vedaclass.rooms.signals import clock_set_back, phone_disowned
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


@receiver(phone_disowned)
def drop_answers(
    room: Room, member: Member, since: datetime, until: datetime, **kwargs: object
) -> None:
    """Deletes what another child's phone sent, or failed to send, in this child's name."""
    in_her_name = Q(slot__endswith=f" member:{member.pk}") | Q(details__member=member.pk)
    occasions = [quiz.occasion for quiz in room.quizzes.all()]
    Answer.objects.filter(
        in_her_name, occasion__in=occasions, at__range=(since, until), signed_in=False
    ).delete()


@receiver(clock_set_back)
def set_times_back(room: Room, by: timedelta, **kwargs: object) -> None:
    # A hand-over finds a phone's answers by their times, and the room has moved its own.
    running = [quiz.occasion for quiz in room.quizzes.filter(activity__over=False)]
    # Those sent since the room last changed would still lie in the future.
    Answer.objects.filter(occasion__in=running).update(at=Least(F("at") - by, timezone.now()))
    room.quizzes.update(opened_at=F("opened_at") - by)
