"""Brings older data up to this release: the data folder, after backing it up, or a backup.

A backup is loaded into a scratch database at its own migrations, migrated and saved again. That
takes another process, so that a migration which forgets to name its database finds only that one.
"""

import errno
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.utils.translation import gettext_lazy as _

from vedaclass import __version__
from vedaclass.backups import storage
from vedaclass.backups.archive import DAMAGED, SUFFIX, Backup, BadBackup, load, open_backup
from vedaclass.backups.loss import notice_loss
from vedaclass.backups.schema import Migration, applied_migrations, is_current, is_newer
from vedaclass.backups.writer import save_backup
from vedaclass.database import writing
from vedaclass.system.data_folder import read_note, secret_key, write_note
from vedaclass.system.locks import alone
from vedaclass.system.processes import run_apart
from vedaclass.system.starter import forget_starter_content, refresh_starter_content
from vedaclass.system.trouble import Trouble, is_disk_full

_NO_ROOM, _REFUSED = 3, 4

_NEWER = _("This data is from a newer VedaClass, and was left untouched. Update VedaClass.")


@contextmanager
def brought_up_to_date(backup: Backup) -> Iterator[Backup]:
    if is_current(backup.manifest.migrations):
        yield backup
        return
    inside = storage.folder()
    with tempfile.TemporaryDirectory(
        storage.SCRATCH, dir=inside, ignore_cleanup_errors=True
    ) as scratch:
        upgraded = Path(scratch) / f"upgraded{SUFFIX}"
        files = (str(backup.file.resolve()), str(upgraded))
        ran = run_apart("upgrade_backup", *files, scratch=Path(scratch))
        if ran.returncode == _NO_ROOM:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        if ran.returncode == _REFUSED:
            raise BadBackup(DAMAGED)
        if ran.returncode:
            last_words = ran.stderr.decode(errors="replace").strip().splitlines()[-1:]
            raise BadBackup(
                _("This backup could not be upgraded. Nothing was changed."), *last_words
            )
        with open_backup(upgraded) as current:
            yield current


def upgrade_here(old: Path, new: Path) -> None:
    """Migrates the backup `old` into `new`. The command `upgrade_backup` calls it."""
    if applied_migrations():
        sys.exit("upgrade_backup works only in an empty data folder. Use restore.")
    try:
        with open_backup(old) as backup:
            _migrate_to(set(backup.manifest.migrations))
            with writing():
                load(backup)
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        save_backup(new)
    except BadBackup:
        sys.exit(_REFUSED)
    except Exception as error:
        if is_disk_full(error):
            sys.exit(_NO_ROOM)
        raise


def _migrate_to(migrations: set[Migration]) -> None:
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    squashed = executor.loader.replacements
    # A backup from before a squash names the migrations that it replaced.
    if any(key not in migrations and migrations & set(m.replaces) for key, m in squashed.items()):
        executor.loader = MigrationLoader(connection, replace_migrations=False)
        graph = executor.loader.graph
        migrations -= {key for key, m in squashed.items() if set(m.replaces) <= set(graph.nodes)}
    wanted = migrations & set(graph.nodes)
    if not wanted:
        raise BadBackup(DAMAGED)
    parents = {parent.key for key in wanted for parent in graph.node_map[key].parents}
    executor.migrate(sorted(wanted - parents))


def prepare() -> None:
    """Brings the data folder, new or old, to what this release expects."""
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
        storage.keep_backup(storage.Occasion.UPGRADE)
        storage.prune()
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
