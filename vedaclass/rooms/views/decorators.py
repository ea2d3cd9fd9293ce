"""How the teacher's tap reaches a room."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from vedaclass.rooms.access import room_or_404
from vedaclass.rooms.members import Refusal
from vedaclass.rooms.models import Room
from vedaclass.rooms.signals import roster_changing
from vedaclass.ui.notices import notice


def changes_room(change: Callable[..., str | None]) -> Callable[..., HttpResponse]:
    """A view of `change(room, data, **path)`, for whoever runs the room.

    What it returns or refuses with is shown as a notice.
    """

    @require_POST
    @wraps(change)
    def view(request: HttpRequest, pk: int, **path: int) -> HttpResponse:
        room = room_or_404(request, pk)
        try:
            with room.changing():
                roster_changing.send(Room, room=room)
                told = change(room, request.POST, **path)
        except Refusal as refusal:
            return notice(refusal)
        return notice(told) if told else HttpResponse(status=204)

    return view
