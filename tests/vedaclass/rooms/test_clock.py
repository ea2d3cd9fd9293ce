from datetime import timedelta

from django.utils import timezone

from vedaclass.rooms.models import Room
from vedaclass.rooms.timers import run_due


def test_a_timer_keeps_its_seconds_when_the_clock_is_set_back(owner, monkeypatch):
    room = Room.open(owner)
    with room.changing():
        room.wake_in(27)
    earlier = timezone.now() - timedelta(hours=3)
    monkeypatch.setattr(timezone, "now", lambda: earlier)
    for _ in range(2):
        run_due()
        room.refresh_from_db()
        assert round((room.due_at - earlier).total_seconds()) == 27
