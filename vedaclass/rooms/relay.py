"""Processes that share PostgreSQL tell each other which rooms changed, by LISTEN/NOTIFY.

A notice names a room and holds none of its content, so a lost one is made good by repainting.
"""

import json
import secrets
import threading
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager

from django.db import DEFAULT_DB_ALIAS, connection, connections

from vedaclass.rooms.hub import hub
from vedaclass.rooms.outages import report

CHANNEL = "vedaclass_rooms"
PROCESS = secrets.token_hex(8)
# A notice may hold 8,000 bytes. Past this many names, every screen is repainted.
MOST_NAMES = 200
QUIET_SECONDS = 5
RETRY_SECONDS = 1


def tell_other_processes(room_id: int, only: Collection[str] | None) -> None:
    """Part of the transaction: it is sent if that commits, even if this process then dies."""
    names = None if only is None or len(only) > MOST_NAMES else sorted(only)
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, json.dumps([PROCESS, room_id, names])])


@contextmanager
def relaying() -> Iterator[None]:
    stopped = threading.Event()
    if connection.vendor == "postgresql":
        threading.Thread(target=_keep_listening, args=[stopped], name="relay", daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


def _keep_listening(stopped: threading.Event) -> None:
    while not stopped.is_set():
        try:
            _listen(stopped)
        except Exception as error:
            report("Changes from other processes cannot be heard", error)
            stopped.wait(RETRY_SECONDS)


def _listen(stopped: threading.Event) -> None:
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as own, own.wrap_database_errors:
        own.ensure_connection()
        own.connection.execute(f"LISTEN {CHANNEL}")
        # Whatever was announced while nobody listened.
        hub.all_changed()
        while not stopped.is_set():
            for notice in own.connection.notifies(timeout=QUIET_SECONDS):
                sender, room_id, only = json.loads(notice.payload)
                if sender != PROCESS:
                    hub.changed(room_id, only)
            # A database that vanished without a goodbye is noticed only by writing to it.
            own.connection.execute("SELECT 1")
