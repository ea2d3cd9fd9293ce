"""Reads and loads a backup, trusting nothing in it. No name from the file becomes a path."""

import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, connection
from django.utils.translation import gettext_lazy as _

from vedaclass.backups import manifest
from vedaclass.backups.manifest import Manifest, NewerFormat
from vedaclass.backups.schema import is_newer
from vedaclass.backups.tables import Row, stored_tables
from vedaclass.pictures.store import keep, name_of, path_of
from vedaclass.system.trouble import Trouble

SUFFIX = ".vedaclass"
MOST_BYTES = 8 * 2**30
MOST_IN_ONE_PIECE = 64 * 2**20

NOT_A_BACKUP = _("This is not a VedaClass backup, or only part of one. Nothing was changed.")
DAMAGED = _("This backup is damaged. Nothing was changed. Try another copy.")
TOO_BIG = _("A backup may hold 8 GB at most, and this is more. Nothing was changed.")
NEWER = _("This backup is from a newer VedaClass. Nothing was changed. Update VedaClass first.")

SIGNS_OF_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ArithmeticError,
    EOFError,
    LookupError,
    RuntimeError,
    TypeError,
    ValidationError,
    ValueError,
)

UNFIT = _("The database cannot hold what is in this backup. Nothing was changed. It says:")


class BadBackup(Trouble):
    """The file cannot be restored: it is no backup, or is damaged, too big or too new."""


@contextmanager
def damage_in(place: str) -> Iterator[None]:
    try:
        yield
    except SIGNS_OF_DAMAGE as error:
        raise BadBackup(DAMAGED, place) from error


class Backup:
    def __init__(self, file: Path, archive: zipfile.ZipFile) -> None:
        self.file, self._archive = file, archive
        members = archive.infolist()
        if manifest.NAME not in archive.namelist():
            raise BadBackup(NOT_A_BACKUP)
        if sum(member.file_size for member in members) > MOST_BYTES:
            raise BadBackup(TOO_BIG)
        ours = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if any(each.compress_type not in ours or each.header_offset < 0 for each in members):
            raise BadBackup(DAMAGED)
        try:
            with damage_in(manifest.NAME):
                self.manifest = Manifest.from_json(self._whole(manifest.NAME))
        except NewerFormat:
            raise BadBackup(NEWER) from None
        if is_newer(self.manifest.version, self.manifest.migrations):
            raise BadBackup(NEWER, f"VedaClass {self.manifest.version}")

    def check(self) -> None:
        """Reads every byte."""
        for table in self.manifest.tables:
            for _row in self.rows(table):
                pass
        if sum(1 for _picture in self.pictures()) != self.manifest.pictures:
            raise BadBackup(DAMAGED, "pictures")

    def rows(self, table: str) -> Iterator[Row]:
        listing, count = self.manifest.tables[table], 0
        with damage_in(table), self._archive.open(f"tables/{table}.jsonl") as lines:
            while line := lines.readline(MOST_IN_ONE_PIECE):
                row, count = json.loads(line), count + 1
                fits = isinstance(row, list) and len(row) == len(listing.columns)
                if not fits or count > listing.rows:
                    raise BadBackup(DAMAGED, table)
                yield row
        if count != listing.rows:
            raise BadBackup(DAMAGED, table)

    def picture_names(self) -> set[str]:
        members = self._archive.namelist()
        return {PurePosixPath(name).stem for name in members if name.startswith("pictures/")}

    def pictures(self) -> Iterator[bytes]:
        others = {manifest.NAME, *(f"tables/{table}.jsonl" for table in self.manifest.tables)}
        for name in self._archive.namelist():
            if name not in others:
                with damage_in("pictures"):
                    picture = self._whole(name)
                if name != f"pictures/{name_of(picture)}.webp":
                    raise BadBackup(DAMAGED, "pictures")
                yield picture

    def _whole(self, name: str) -> bytes:
        if self._archive.getinfo(name).file_size > MOST_IN_ONE_PIECE:
            raise ValueError(name)
        with self._archive.open(name) as member:
            return member.read(MOST_IN_ONE_PIECE)


@contextmanager
def open_backup(file: Path) -> Iterator[Backup]:
    if file.stat().st_size > MOST_BYTES:
        raise BadBackup(TOO_BIG)
    if not file.is_file():
        raise BadBackup(NOT_A_BACKUP)
    with file.open("rb") as opened:
        try:
            archive = zipfile.ZipFile(opened)
        except (*SIGNS_OF_DAMAGE, OSError):
            raise BadBackup(NOT_A_BACKUP) from None
        with archive:
            yield Backup(file, archive)


def is_backup(file: Path) -> bool:
    try:
        with open_backup(file):
            return True
    except BadBackup as refusal:
        return refusal.phrase is not NOT_A_BACKUP


def load(backup: Backup) -> None:
    """Replaces the database's rows. Call it while writing, at the backup's own migrations."""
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
        file = path_of(name_of(picture))
        if file.exists() and file.read_bytes() != picture:
            file.unlink()
        keep(picture)
