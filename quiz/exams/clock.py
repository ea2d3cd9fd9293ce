"""The server's own clock: it hands in papers whose time is up, and notices when it was off."""

import time

from django.utils import timezone

from quiz.exams.models import Attempt, Exam
from vedaclass.database import writing

TICK_SECONDS = 2
_next_tick = 0.0


def tick_now_and_then(**kwargs: object) -> None:
    global _next_tick
    if time.monotonic() >= _next_tick:
        _next_tick = time.monotonic() + TICK_SECONDS
        tick()


def tick() -> None:
    unfinished = Attempt.objects.filter(logged=False).values("candidate__exam")
    for exam in Exam.objects.filter(pk__in=unfinished) | Exam.objects.exclude(ticked_at=None):
        # Taken first: if the laptop sleeps during this tick, the next one must notice.
        now = timezone.now()
        exam.settle()
        is_timed = exam.minutes and exam.attempts.running().filter(paused_at=None).exists()
        if is_timed or exam.ticked_at:
            with writing():
                Exam.objects.filter(pk=exam.pk).update(ticked_at=now if is_timed else None)
