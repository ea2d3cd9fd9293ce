"""Locks by which processes on one data folder keep out of each other's way."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection, connections
from filelock import BaseFileLock, FileLock, Timeout


@contextmanager
def alone() -> Iterator[None]:
    """Keeps other processes out while the data is prepared or replaced."""
    settings.DATA.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(settings.DATA / "preparing.lock"), _database_turn():
        yield


@contextmanager
def _database_turn() -> Iterator[None]:
    """Locks out other machines too. PostgreSQL frees it when its process is killed."""
    if connection.vendor != "postgresql":
        yield
        return
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as own:
        own.cursor().execute("SELECT pg_advisory_lock(hashtext('vedaclass preparing'))")
        yield


def serving_lock(port: int | str) -> BaseFileLock:
    """Held by the server that has this data on this port. The system frees it, even on a crash."""
    return FileLock(settings.DATA / f"port-{port}.lock", timeout=0)


def is_serving(port: int | None = None) -> bool:
    try:
        for file in settings.DATA.glob(f"port-{port or '*'}.lock"):
            with serving_lock(file.stem.removeprefix("port-")):
                pass
    except Timeout:
        return True
    return False
