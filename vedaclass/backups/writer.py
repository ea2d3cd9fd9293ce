"""Writes a backup of one moment, while a lesson goes on writing."""

import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone
from filelock import BaseFileLock, FileLock

from vedaclass import __version__
from vedaclass.backups import archive, manifest
from vedaclass.backups.manifest import Listing, Manifest
from vedaclass.backups.schema import applied_migrations
from vedaclass.backups.tables import BackupTable, stored_tables
from vedaclass.pictures.store import name_of, names_in
from vedaclass.school.marks import erased_marks
from vedaclass.system.data_folder import read_note, replacing
from vedaclass.system.trouble import Trouble


def save_backup(file: Path) -> Manifest:
    with replacing(file) as part:
        return write_backup(part)


def backups_lock() -> BaseFileLock:
    """Held while a backup is made, and while anything is taken out of the backups or the pictures.

    It may be nested. Whoever holds it must not wait to write to the database.
    """
    return FileLock(settings.DATA / "backups.lock", is_singleton=True)


def new_archive(target: IO[bytes]) -> zipfile.ZipFile:
    return zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, compresslevel=3)


def write_backup(target: IO[bytes]) -> Manifest:
    named: set[str] = set()
    with backups_lock(), new_archive(target) as written:
        with one_moment():
            made_at, migrations = timezone.now(), sorted(applied_migrations())
            tables = {name: _add_table(written, t, named) for name, t in stored_tables().items()}
        files = (file for file in settings.PICTURES.glob("*.webp") if file.stem in named)
        pictures = sum(_add_picture(written, file) for file in files)
        # The data's own release, so that a backup made before an upgrade opens in the old one too.
        version = read_note(settings.DATA / "version") or __version__
        contents = Manifest(version, made_at, migrations, tables, pictures, sorted(erased_marks()))
        written.writestr(manifest.NAME, contents.to_json())
        if sum(member.file_size for member in written.infolist()) > archive.MOST_BYTES:
            raise Trouble(archive.TOO_BIG)
    return contents


@contextmanager
def one_moment() -> Iterator[None]:
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "sqlite":
        # Not `atomic`, which here takes the write lock.
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.rollback()
    else:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield


def _add_table(written: zipfile.ZipFile, table: BackupTable, named: set[str]) -> Listing:
    rows = add_lines(written, table.name, table.lines(), named)
    return Listing(list(table.fields), rows, table.last_id())


def add_lines(written: zipfile.ZipFile, table: str, lines: Iterable[bytes], named: set[str]) -> int:
    """Returns the number of rows, and adds to `named` the pictures that they may name."""
    rows = 0
    with written.open(f"tables/{table}.jsonl", "w", force_zip64=True) as member:
        for line in lines:
            member.write(line)
            named.update(names_in(line.decode()))
            rows += 1
    return rows


def _add_picture(written: zipfile.ZipFile, file: Path) -> bool:
    """One picture that the disk has spoilt must not spoil every later backup."""
    picture = file.read_bytes()
    if is_whole := name_of(picture) == file.stem:
        written.writestr(f"pictures/{file.stem}.webp", picture, zipfile.ZIP_STORED)
    return is_whole
