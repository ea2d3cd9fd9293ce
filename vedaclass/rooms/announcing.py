from collections.abc import Collection

from django.db import connection, transaction

from vedaclass.rooms.hub import hub
from vedaclass.rooms.relay import tell_other_processes


def announce(room_id: int, only: Collection[str] | None = None) -> None:
    if connection.vendor == "postgresql":
        tell_other_processes(room_id, only)
    transaction.on_commit(lambda: hub.changed(room_id, only))
