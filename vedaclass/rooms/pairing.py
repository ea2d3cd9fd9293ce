"""The teacher's phone becomes one room's desk. Call what changes a room while it is `changing`.

The class can read the code on the projector, so the code grants nothing: a phone that sends it is
shown a number of its own, and the phone whose number the teacher types on the board is paired.
"""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from vedaclass.rooms.models import DeskRequest, Room, free_code
from vedaclass.school.models import Teacher

CODE_LASTS = timedelta(minutes=10)


def offering() -> QuerySet[Room]:
    return Room.objects.filter(desk_code_until__gt=timezone.now()).exclude(desk_code="")


def offer(room: Room) -> None:
    if not offering().filter(pk=room.pk).exists():
        _withdraw(room)
        room.desk_code = free_code(field="desk_code")
    room.desk_code_until = timezone.now() + CODE_LASTS


def ask(room: Room, device: str) -> None:
    number = free_code(room.desk_requests.all(), "number")
    room.desk_requests.get_or_create(device=device, defaults={"number": number})


def open_requests(room_id: int) -> QuerySet[DeskRequest]:
    return DeskRequest.objects.filter(room__in=offering().filter(pk=room_id))


def confirm(room: Room, number: str) -> bool:
    asked = open_requests(room.pk).filter(number=number).first()
    if asked:
        room.desk_device = asked.device
        _withdraw(room)
    return asked is not None


def unpair(room: Room) -> None:
    room.desk_device = ""
    _withdraw(room)


def unpair_all(teacher: Teacher) -> None:
    """A paired phone is one of her devices, and is signed out with the rest. It locks each room."""
    for room in teacher.rooms.exclude(desk_device=""):
        with room.changing():
            unpair(room)


def _withdraw(room: Room) -> None:
    room.desk_code, room.desk_code_until = "", None
    room.desk_requests.all().delete()
