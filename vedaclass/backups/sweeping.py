"""Removes the pictures that no row names: no card, question, bin, undo, game or result."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from vedaclass.backups import storage
from vedaclass.backups.archive import BadBackup
from vedaclass.backups.making import backups_lock, one_moment
from vedaclass.backups.scrubbing import scrub
from vedaclass.backups.tables import stored_tables
from vedaclass.pictures import store


@contextmanager
def releasing_pictures() -> Iterator[None]:
    """Put it outside a transaction that deletes for good, and the pictures go with their rows."""
    sweep_pictures()
    yield
    sweep_pictures()


def sweep_pictures() -> None:
    with backups_lock():
        with one_moment():
            texts = (text for table in stored_tables().values() for text in table.texts())
            used = {name for text in texts for name in store.names_in(text)}
        if removed := frozenset(store.keep_only(used)):
            for kept in storage.kept_backups():
                with suppress(BadBackup, OSError):
                    scrub(kept.file, removed)
