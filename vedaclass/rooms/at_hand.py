"""The room whose phones are probably still in the children's hands."""

from datetime import timedelta

from django.utils import timezone

from vedaclass.rooms.models import Member, Room
from vedaclass.school.models import Teacher

# After longer than this, they are probably another lesson's.
STILL_HERE = timedelta(minutes=30)


def room_at_hand(teacher: Teacher) -> Room | None:
    rooms = teacher.rooms.filter(solo=False, used_at__gt=timezone.now() - STILL_HERE)
    phone = Member.objects.with_phones().filter(room__in=rooms).order_by("room__used_at").last()
    return phone.room if phone else None
