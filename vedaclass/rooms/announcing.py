"""Tells the screens of a room, after the commit, that it has changed."""

from collections.abc import Collection
from typing import Any

from django.db import connection, transaction

from vedaclass.rooms.hub import hub
from vedaclass.rooms.relay import tell_other_processes

# Rooms as their latest move left them, until they are painted or change again.
just_loaded: dict[int, Any] = {}


def announce(room_id: int, only: Collection[str] | None = None, loaded: object = None) -> None:
    """`loaded` is the room with its rows as they are being committed, to be painted from."""
    if connection.vendor == "postgresql":
        tell_other_processes(room_id, only)
        # Writers run side by side there, so another may have changed the room since.
        loaded = None

    def tell_hub() -> None:
        if loaded and room_id in hub.streams:
            just_loaded[room_id] = loaded
        else:
            just_loaded.pop(room_id, None)
        hub.changed(room_id, only)

    transaction.on_commit(tell_hub)
