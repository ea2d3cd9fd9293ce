"""Tells the screens of a room, after the commit, that it has changed."""

from collections.abc import Collection

from django.db import connection, transaction

from vedaclass.rooms.hub import hub
from vedaclass.rooms.relay import tell_other_processes


def announce(room_id: int, only: Collection[str] | None = None, loaded: object = None) -> None:
    """`loaded` is the room with its rows as they are being committed, to be painted from."""
    if connection.vendor == "postgresql":
        tell_other_processes(room_id, only)
        # Writers run side by side there, so another may have changed the room since.
        loaded = None
    transaction.on_commit(lambda: hub.changed(room_id, only, loaded))
