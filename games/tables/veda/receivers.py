"""What Veda-Universe's questions owe to practice and to the room."""

from datetime import datetime, timedelta

from django.db.models import F
from django.dispatch import receiver
from django.utils import timezone

from games.tables.models import Table
from games.tables.veda.moment import Note
from games.tables.veda.questions import asking_now
from quiz.bank.models import Answer, Asked
from quiz.bank.unrevealed import collecting
from vedaclass.live.models import Member, Room
from vedaclass.live.signals import phone_disowned

# A game that has stood still for longer has been left.
STILL_PLAYING = timedelta(minutes=45)


@receiver(collecting)
def open_questions(teacher_id: int, **kwargs: object) -> list[Asked]:
    """The questions on the teacher's boards whose answers have not been shown yet."""
    tables = Table.objects.unfinished().filter(
        game="veda",
        played_at__gt=timezone.now() - STILL_PLAYING,
        room__teacher=teacher_id,
        room__solo=False,
        room__activity_kind=Table._meta.label,
        room__activity_id=F("pk"),
    )
    unrevealed = (each for each in tables if not each.notes.get(Note.REVEALED))
    return [asking.asked for each in unrevealed if (asking := asking_now(each.sitting()))]


@receiver(phone_disowned)
def drop_answers(
    room: Room, member: Member, since: datetime, until: datetime, **kwargs: object
) -> None:
    """They are deleted and not voided, so that the real child can still answer."""
    Answer.objects.filter(
        occasion__in=[table.occasion for table in room.tables.all()],
        slot__endswith=f":{member.pk}",
        at__range=(since, until),
    ).delete()
