"""Registers the lesson with rooms, and follows their signals."""

from datetime import timedelta

from django.db.models import F
from django.dispatch import receiver

from games.lessons.agenda import LessonAgenda
from games.lessons.models import Lesson
from games.lessons.results import SummaryScene
from vedaclass.rooms.models import Room
from vedaclass.rooms.registry import ActivityKind, register_activity
from vedaclass.rooms.signals import clock_set_back

register_activity("lesson", ActivityKind(Lesson, SummaryScene, agenda=LessonAgenda))


@receiver(clock_set_back)
def set_times_back(room: Room, by: timedelta, **kwargs: object) -> None:
    running = room.lessons.filter(ended_at=None)
    running.update(begun_at=F("begun_at") - by, ends_at=F("ends_at") - by)
