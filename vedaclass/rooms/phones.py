"""Which phone has a child's place, and which had it. Call these while the room is `changing`."""

from django.utils import timezone

from vedaclass.rooms.models import PHONES_KEPT, Member, Room
from vedaclass.rooms.signals import phone_disowned


def give(room: Room, place: Member, device: str, *, signed_in: bool) -> None:
    """Any other phone that has the place is put out."""
    if place.device != device:
        put_down(room, place)
    place.phone_since = place.phone_since or timezone.now()
    if place.former_device == device:
        place.former_device = ""
        if place.former_since and not place.former_signed_in:
            place.phone_since, place.former_since = place.former_since, None
    place.device, place.signed_in = device, signed_in
    place.save()


def put_down(room: Room, place: Member) -> None:
    """The place stays, for whichever phone picks the name next."""
    if place.device:
        since = place.phone_since or timezone.now() - PHONES_KEPT
        could_answer = room.activity_id or room.line_ups.filter(left_at__gte=since).exists()
        if could_answer and not place.signed_in:
            place.former_since = since
        place.former_device, place.former_signed_in = place.device, place.signed_in
    place.device, place.signed_in, place.phone_since = "", False, None
    place.save()


def settle(room: Room, place: Member, *, drop: bool) -> None:
    """The teacher's word on the answers of the phone that had the place before."""
    if drop and place.former_since:
        until = place.phone_since or timezone.now()
        phone_disowned.send(Room, room=room, member=place, since=place.former_since, until=until)
    place.former_since = None
    place.save()
