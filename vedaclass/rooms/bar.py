"""A room and its viewer as the bar of `rooms/frame.html` sees them, in values that can be kept."""

from typing import NamedTuple

from django.template.loader import render_to_string

from vedaclass.rooms.activities import Viewer
from vedaclass.rooms.models import Headcount, Room


class RoomInBar(NamedTuple):
    pk: int
    solo: bool
    locked: bool
    spaced_code: str
    activity_id: int | None
    headcount: Headcount

    @classmethod
    def of(cls, room: Room) -> "RoomInBar":
        return cls(
            room.pk, room.solo, room.locked, room.spaced_code, room.activity_id, room.headcount()
        )


def agenda_bar(room: Room, viewer: Viewer) -> str:
    """It shows a clock, so it is never kept."""
    agenda = room.agenda() if viewer.is_teacher else None
    context = {"room": room, "viewer": viewer, "agenda": agenda}
    return render_to_string(agenda.bar, context) if agenda else ""
