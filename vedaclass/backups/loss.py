"""Noticing that the database is damaged, or has lost its data."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.contrib.auth import get_user_model
from django.db import DatabaseError, connection

from vedaclass.backups import storage
from vedaclass.backups.archive import BadBackup, open_backup
from vedaclass.backups.manifest import Manifest
from vedaclass.backups.schema import applied_migrations
from vedaclass.system.trouble import is_database_damaged


def is_database_whole() -> bool:
    if connection.vendor != "sqlite":
        return True
    # Opening an emptied file would throw away its journal, which holds the latest work.
    if not _size("") and _size("-wal"):
        return False
    try:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA quick_check(1)")
            if cursor.fetchone()[0] != "ok":
                return False
        return bool(applied_migrations()) or not _has_teachers_table()
    except (DatabaseError, UnicodeError) as error:
        if isinstance(error, UnicodeError) or is_database_damaged(error):
            return False
        raise


def set_damaged_database_aside() -> Path:
    """Moves the damaged database among the backups, for whoever can mend it."""
    # Windows will not move an open file.
    connection.close()
    storage.protect_all()
    aside = storage.new_place(storage.Occasion.RESTORE, storage.SET_ASIDE)
    for ending in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            _file(ending).rename(f"{aside}{ending}")
    return aside


def notice_loss() -> None:
    """Nothing deletes the last teacher, so a used folder's database with none has lost its data."""
    if _has_teachers_table():
        is_lost = not get_user_model().objects.exists() and any(backups_with_teachers())
    else:
        is_lost = (settings.DATA / "version").exists() or any(backups_with_teachers())
    if is_lost:
        storage.protect_all()


def backups_with_teachers() -> Iterator[tuple[storage.Kept, Manifest]]:
    """The automatic backups that hold a teacher, newest first, not yet checked."""
    for kept in storage.kept_backups():
        if kept.occasion is not storage.Occasion.UPLOAD:
            try:
                with open_backup(kept.file) as backup:
                    contents = backup.manifest
            except (BadBackup, OSError):
                continue
            if contents.people["teachers"]:
                yield kept, contents


def _has_teachers_table() -> bool:
    return get_user_model()._meta.db_table in connection.introspection.table_names()


def _file(ending: str) -> Path:
    return Path(f"{connection.settings_dict['NAME']}{ending}")


def _size(ending: str) -> int:
    return _file(ending).stat().st_size if _file(ending).exists() else 0
