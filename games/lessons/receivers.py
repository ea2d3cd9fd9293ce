"""What lessons do when a room sends a signal."""

from datetime import timedelta

from django.db.models import F
from django.dispatch import receiver

from vedaclass.rooms.models import Room
from vedaclass.rooms.signals import clock_set_back


@receiver(clock_set_back)
def set_times_back(room: Room, by: timedelta, **kwargs: object) -> None:
    running = room.lessons.filter(ended_at=None)
    running.update(begun_at=F("begun_at") - by, ends_at=F("ends_at") - by)
