"""Puts a backup's rows and pictures in the place of the database's own."""

from django.db import DataError, IntegrityError, connection
from django.utils.translation import gettext_lazy as _

from vedaclass.backups.archive import DAMAGED, Backup, BadBackup, damage_in
from vedaclass.backups.tables import stored_tables
from vedaclass.pictures import store

UNFIT = _("The database cannot hold what is in this backup. Nothing was changed. It says:")


def load(backup: Backup) -> None:
    """Call it while writing, with the database at the backup's own migrations."""
    tables, listings = stored_tables(), backup.manifest.tables
    for name in tables.keys() | listings.keys():
        expected = sorted(tables[name].fields) if name in tables else None
        if name not in listings or sorted(listings[name].columns) != expected:
            raise BadBackup(DAMAGED, name)
    try:
        for table in tables.values():
            table.empty()
        for name, table in tables.items():
            with damage_in(name):
                table.fill(listings[name].columns, backup.rows(name))
        name = "foreign keys"
        connection.check_constraints()
        for name, table in tables.items():
            with damage_in(name):
                table.count_on_from(listings[name].last_id)
    except (DataError, IntegrityError) as error:
        raise BadBackup(UNFIT, f"{name}: {str(error).splitlines()[0]}") from error
    for picture in backup.pictures():
        file = store.path_of(store.name_of(picture))
        if file.exists() and file.read_bytes() != picture:
            file.unlink()
        store.keep(picture)
