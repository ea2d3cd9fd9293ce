"""One backup for each day of use, made again after her work so that it holds that work."""

import shutil
from contextlib import suppress

from django.conf import settings
from django.db import DatabaseError
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from vedaclass.backups import storage
from vedaclass.backups.loss import is_database_whole
from vedaclass.backups.making import backups_lock
from vedaclass.backups.scrubbing import finish_erasing, is_erasing_finished
from vedaclass.backups.sweeping import sweep_pictures
from vedaclass.install.trouble import DATABASE_DAMAGED, Trouble, is_database_damaged
from vedaclass.school.teachers.accounts import is_first_run

ROOM_FOR_A_LESSON = 50 * 2**20

NO_ROOM = _("The disk is nearly full, so daily backups have stopped. Free some space.")
FAILED = _(
    "The latest automatic backup failed, so your recent work is in no backup. "
    "Download one now, and keep it on a memory stick."
)
NOT_ERASED_YET = _(
    "What was erased is still in a backup that could not be changed. "
    "Close any program that has a backup open, and VedaClass will finish by itself."
)

# Empty files, since a full disk may still take those.
_FAILED, _DAMAGED = "backup-failed", "database-damaged"


def has_room() -> bool:
    """A backup must never be what fills the disk under a lesson."""
    expected = max((each.size for each in storage.kept_backups()), default=0)
    return shutil.disk_usage(settings.DATA).free > expected + ROOM_FOR_A_LESSON


def warning() -> object | None:
    """What the teacher has to know about the automatic backups, if anything."""
    if (settings.DATA / _DAMAGED).exists():
        return DATABASE_DAMAGED
    if not has_room():
        return NO_ROOM
    if (settings.DATA / _FAILED).exists():
        return FAILED
    return None if is_erasing_finished() else NOT_ERASED_YET


def note_failure(error: BaseException | None = None) -> None:
    with suppress(OSError):
        (settings.DATA / (_DAMAGED if is_database_damaged(error) else _FAILED)).touch()


def forget_damage() -> None:
    (settings.DATA / _DAMAGED).unlink(missing_ok=True)


def back_up() -> None:
    """Also does the day's clearing up, but never for a database that is empty or damaged."""
    try:
        with backups_lock():
            if not is_database_whole():
                raise Trouble(DATABASE_DAMAGED)
            if not is_first_run():
                finish_erasing()
                _replace_todays()
                sweep_pictures()
    except (Trouble, OSError, DatabaseError) as error:
        note_failure(error)
        raise
    (settings.DATA / _FAILED).unlink(missing_ok=True)
    forget_damage()


def _replace_todays() -> None:
    if not has_room():
        raise Trouble(NO_ROOM, settings.DATA)
    last = next(iter(storage.kept_backups(storage.Occasion.DAILY)), None)
    storage.keep_backup(storage.Occasion.DAILY)
    is_todays = last and timezone.localdate(last.made_at) == timezone.localdate()
    if last and is_todays and last.file.name not in storage.protected():
        storage.remove(last.file)
    storage.prune()
