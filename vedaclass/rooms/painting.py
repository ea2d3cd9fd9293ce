"""Makes the event that each open stream of a room is sent."""

from collections.abc import Hashable

from django.utils import translation

from vedaclass.rooms.activities import Viewer
from vedaclass.rooms.hub import Stream
from vedaclass.rooms.models import Member, Room
from vedaclass.rooms.snapshots import Snapshots

GONE = b"event: gone\ndata:\n\n"


def paint(room_id: int, streams: list[Stream], loaded: Room | None = None) -> list[bytes]:
    room = loaded or Room.objects.select_related("activity").filter(pk=room_id).first()
    if room is None:
        return [GONE] * len(streams)
    snapshots = Snapshots(room)
    # A phone that has just opened its stream is shown without reading the whole room.
    alone = len(streams) == 1 and streams[0].member_id
    members = Member.objects.filter(pk=alone) if alone else room.everyone()
    by_id: dict[int | None, Member] = {member.pk: member for member in members}
    events: dict[Hashable, bytes] = {}

    def event_for(stream: Stream) -> bytes:
        viewer = Viewer(stream.screen, by_id.get(stream.member_id))
        if not _still_let_in(stream, room, viewer):
            return GONE
        stream.team_id = viewer.team_id
        key = stream.language, snapshots.audience(viewer)
        if key not in events:
            with translation.override(stream.language):
                events[key] = f"data: {snapshots.render(viewer)}\n\n".encode()
        return events[key]

    return [event_for(stream) for stream in streams]


def _still_let_in(stream: Stream, room: Room, viewer: Viewer) -> bool:
    """A place may have been handed to another phone, or the desk unpaired, since it opened."""
    if stream.screen == "hand":
        return viewer.member is not None and viewer.member.device == stream.device
    return stream.device in ("", room.desk_device)
