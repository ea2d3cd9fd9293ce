"""Who may look at a room, and as which screen."""

import hashlib
import secrets

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from vedaclass.rooms.activities import Viewer
from vedaclass.rooms.hub import Screen
from vedaclass.rooms.models import Member, Room

DEVICE_COOKIE = "device"
DEVICE_COOKIE_AGE = 365 * 24 * 3600


def device_digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def device_of(request: HttpRequest) -> str:
    """Empty until `mark_device` has been called for this browser."""
    token = request.COOKIES.get(DEVICE_COOKIE)
    return device_digest(token) if token else ""


def mark_device(request: HttpRequest) -> str:
    """The device's digest, new if need be. Pass the answer through `keep_device`."""
    if not request.COOKIES.get(DEVICE_COOKIE):
        request.COOKIES[DEVICE_COOKIE] = secrets.token_urlsafe()
    return device_of(request)


def keep_device(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    mark_device(request)
    response.set_cookie(
        DEVICE_COOKIE,
        request.COOKIES[DEVICE_COOKIE],
        DEVICE_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def owns_room(request: HttpRequest, room: Room) -> bool:
    return request.user.pk == room.teacher_id


def is_desk(request: HttpRequest, room: Room) -> bool:
    return bool(room.desk_device) and room.desk_device == device_of(request)


def paired_room(request: HttpRequest) -> Room | None:
    """The room of which this phone is the desk."""
    device = device_of(request)
    return Room.objects.filter(desk_device=device).order_by("used_at").last() if device else None


def runs_room(request: HttpRequest, room: Room) -> bool:
    """The teacher, signed in or on the phone that she paired with this room."""
    return is_desk(request, room) or owns_room(request, room)


def room_or_404(request: HttpRequest, pk: int) -> Room:
    """A class's room, for whoever runs it."""
    room = get_object_or_404(Room, pk=pk, solo=False)
    if not runs_room(request, room):
        raise Http404
    return room


def own_room_or_404(request: HttpRequest, pk: int) -> Room:
    """The same, but not for a paired phone."""
    return get_object_or_404(Room, pk=pk, solo=False, teacher=request.user.pk or 0)


def member_of(request: HttpRequest, room: Room) -> Member | None:
    device = device_of(request)
    # A move needs every member anyway.
    phones = room.everyone() if room.loaded else room.members.filter(device=device)
    return next((each for each in phones if each.device == device), None) if device else None


def viewer_or_404(request: HttpRequest, room: Room, screen: Screen) -> Viewer:
    if screen == "hand":
        if member := member_of(request, room):
            return Viewer("hand", member)
    elif (runs_room if screen == "desk" else owns_room)(request, room):
        return Viewer(screen)
    raise Http404


def actor_or_404(request: HttpRequest, room: Room) -> Viewer:
    """Whoever sent a move or an answer. The page says which screen it is; that grants nothing."""
    screen = request.headers.get("X-Screen")
    if screen != "hand" and runs_room(request, room):
        return Viewer("desk" if screen == "desk" or not owns_room(request, room) else "board")
    member = member_of(request, room)
    if member is None or not member.admitted:
        raise Http404
    return Viewer("hand", member)
