"""A room's screens as HTML: rendered once for each audience, not once for each screen."""

from collections.abc import Hashable

from vedaclass.rooms.activities import Scene, Viewer
from vedaclass.rooms.lobby import Lobby
from vedaclass.rooms.models import Room
from vedaclass.ui.jinja import render
from vedaclass.ui.translations import informally


def on_one_line(html: str) -> str:
    """One line makes one event field, and indentation is much of a template's weight."""
    return " ".join(filter(None, map(str.lstrip, html.replace("\r", "\n").split("\n"))))


class Snapshots:
    def __init__(self, room: Room) -> None:
        self.room = room
        room.loaded = room.loaded or {}
        self.scene: Scene = room.scene() or Lobby(room)

    def audience(self, viewer: Viewer) -> Hashable:
        if viewer.member and not viewer.member.admitted:
            return viewer
        return viewer.screen, self.scene.audience(viewer)

    def render(self, viewer: Viewer) -> str:
        if viewer.member and not viewer.member.admitted:
            return on_one_line(render("rooms/waiting.html", {"room": self.room, "viewer": viewer}))
        with informally(self.room.solo):
            return on_one_line(self.scene.render(viewer))
