"""An older backup is loaded into a scratch database of its own day, migrated and saved again.

That takes another process, so that a migration which forgets to name its database finds only
the scratch one.
"""

import errno
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.utils.translation import gettext_lazy as _

from vedaclass.backups import storage
from vedaclass.backups.archive import DAMAGED, SUFFIX, Backup, BadBackup, open_backup
from vedaclass.backups.loading import load
from vedaclass.backups.making import save_backup
from vedaclass.database import writing
from vedaclass.install.processes import run_apart
from vedaclass.install.schema import Migration, applied_migrations, is_current
from vedaclass.install.trouble import is_disk_full

_NO_ROOM, _REFUSED = 3, 4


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
    """The other process's half."""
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
