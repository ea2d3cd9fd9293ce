"""A room's screens as HTML: rendered once for each audience, not once for each screen."""

from collections.abc import Hashable

from django.utils import translation

from vedaclass import rows
from vedaclass.rooms.activities import Scene, Viewer
from vedaclass.rooms.hub import Stream
from vedaclass.rooms.lobby import Lobby
from vedaclass.rooms.models import Member, Room
from vedaclass.ui.jinja import render

GONE = b"event: gone\ndata:\n\n"


def on_one_line(html: str) -> str:
    """One line makes one event field, and indentation is much of a template's weight."""
    return " ".join(filter(None, map(str.lstrip, html.replace("\r", "\n").split("\n"))))


class Snapshots:
    def __init__(self, room: Room) -> None:
        self.room = room
        room.call_the_roll()
        activity = room.activity()
        self.scene: Scene = activity.scene() if activity else Lobby(room)

    def audience(self, viewer: Viewer) -> Hashable:
        if self._waits(viewer):
            return viewer
        return viewer.screen, self.scene.audience(viewer)

    def render(self, viewer: Viewer) -> str:
        if self._waits(viewer):
            return on_one_line(render("rooms/waiting.html", {"room": self.room, "viewer": viewer}))
        return on_one_line(self.scene.render(viewer))

    @staticmethod
    def _waits(viewer: Viewer) -> bool:
        return viewer.member is not None and not viewer.member.admitted


def paint(room_id: int, streams: list[Stream]) -> list[bytes]:
    room = rows.first(Room.objects, pk=room_id)
    if room is None:
        return [GONE] * len(streams)
    snapshots = Snapshots(room)
    by_id = _members_of(room, streams)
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


def _members_of(room: Room, streams: list[Stream]) -> dict[int | None, Member]:
    """A phone that has just opened its stream is shown without reading the whole room."""
    alone = len(streams) == 1 and streams[0].member_id
    members = rows.select(Member.objects, pk=alone) if alone else room.everyone()
    return {member.pk: member for member in members}


def _still_let_in(stream: Stream, room: Room, viewer: Viewer) -> bool:
    """A place may have been handed to another phone, or the desk unpaired, since it opened."""
    if stream.screen == "hand":
        return viewer.member is not None and viewer.member.device == stream.device
    return stream.device in ("", room.desk_device)
