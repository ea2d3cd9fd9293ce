"""Brings the data folder, new or old, to what this release expects."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.utils.translation import gettext_lazy as _
from filelock import FileLock

from vedaclass import __version__
from vedaclass.backups.loss import notice_loss
from vedaclass.backups.storage import Occasion, keep_backup, prune
from vedaclass.install.data import read_note, secret_key, write_note
from vedaclass.install.schema import Migration, applied_migrations, is_current, is_newer
from vedaclass.install.starter import forget_starter_content, refresh_starter_content
from vedaclass.install.trouble import Trouble

_NEWER = _("This data is from a newer VedaClass, and was left untouched. Update VedaClass.")


@contextmanager
def alone() -> Iterator[None]:
    """Processes that start together take turns."""
    settings.DATA.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(settings.DATA / "preparing.lock"), _database_turn():
        yield


@contextmanager
def _database_turn() -> Iterator[None]:
    """On other machines too. The lock ends with its connection, so a killed process frees it."""
    if connection.vendor != "postgresql":
        yield
        return
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as own:
        own.cursor().execute("SELECT pg_advisory_lock(hashtext('vedaclass preparing'))")
        yield


def prepare() -> None:
    with alone():
        if make_safe_to_migrate():
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        settings.SECRET_KEY = secret_key(settings.DATA)
        write_note(settings.DATA / "secret-key", settings.SECRET_KEY)
        write_note(settings.DATA / "version", __version__)
        refresh_starter_content()


def make_safe_to_migrate() -> bool:
    """Refuses newer data and backs up older data. Says whether there is anything to migrate."""
    applied = refuse_newer_data()
    notice_loss()
    if is_current(applied):
        return False
    if applied:
        keep_backup(Occasion.UPGRADE)
        prune()
    forget_starter_content()
    return True


def refuse_newer_release() -> None:
    """By the folder's own note, without opening the database."""
    if is_newer(read_note(settings.DATA / "version"), []):
        raise Trouble(_NEWER, settings.DATA)


def refuse_newer_data() -> set[Migration]:
    """Returns the migrations that the data has had."""
    refuse_newer_release()
    if is_newer("", applied := applied_migrations()):
        raise Trouble(_NEWER, settings.DATA)
    return applied
