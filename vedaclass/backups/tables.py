"""Every model's rows as plain JSON values, whatever the database and the release."""

import base64
import datetime
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from django.db import connection, models
from django.db.migrations.loader import MigrationLoader
from django.db.models.functions import Cast
from django.utils.duration import duration_iso_string

from vedaclass.backups.schema import Migration, applied_migrations

BATCH = 500
# Whoever held a copy of these could pass for a teacher.
SESSIONS = "django_session"
_SEQUENCE = "pg_get_serial_sequence(%s, %s)"

Row = list[Any]

_built: "dict[frozenset[Migration], dict[str, BackupTable]]" = {}


@dataclass(frozen=True)
class BackupTable:
    model: type[models.Model]

    @property
    def name(self) -> str:
        return self.model._meta.db_table

    @cached_property
    def fields(self) -> "dict[str, models.Field[Any, Any]]":
        stored = self.model._meta.local_fields
        return {f.attname: f for f in stored if f.concrete and not getattr(f, "generated", False)}

    def lines(self) -> Iterator[bytes]:
        if self.name != SESSIONS:
            rows = self.model._base_manager.order_by("pk").values_list(*self.fields)
            for row in rows.iterator(BATCH):
                yield as_line(row)

    def texts(self) -> Iterator[str]:
        """Every value that is text or JSON, the JSON unparsed."""
        kinds = (models.CharField, models.TextField, models.JSONField)
        named = [name for name, field in self.fields.items() if isinstance(field, kinds)]
        if named:
            columns = (Cast(name, models.TextField()) for name in named)
            for row in self.model._base_manager.order_by().values_list(*columns).iterator(BATCH):
                yield " ".join(filter(None, row))

    def empty(self) -> None:
        with connection.cursor() as cursor:
            cursor.execute(f"DELETE FROM {_quoted(self.name)}")

    def fill(self, columns: list[str], rows: Iterable[Row]) -> None:
        """Plain SQL, since saving a model would give `auto_now` fields today's date."""
        fields = [self.fields[column] for column in columns]
        names = ", ".join(_quoted(str(field.column)) for field in fields)
        places = ", ".join(["%s"] * len(fields))
        with connection.cursor() as cursor:
            stored = (
                [_stored(f, value, cursor.db) for f, value in zip(fields, row, strict=True)]
                for row in rows
            )
            while batch := list(islice(stored, BATCH)):
                cursor.executemany(
                    f"INSERT INTO {_quoted(self.name)} ({names}) VALUES ({places})", batch
                )

    def last_id(self) -> int:
        """The highest id ever given out: a deleted row's may still be named in a log or a link."""
        if self.model._meta.auto_field is None:
            return 0
        with connection.cursor() as cursor:
            if connection.vendor == "sqlite":
                cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [self.name])
            else:
                cursor.execute(f"SELECT pg_sequence_last_value({_SEQUENCE})", self._sequence)
            return int(cursor.fetchone()[0] or 0)

    def count_on_from(self, last_id: int) -> None:
        if self.model._meta.auto_field is None:
            return
        highest = self.model._base_manager.aggregate(id=models.Max("pk"))["id"] or 0
        if (last_id := max(last_id, highest)) <= self.last_id():
            return
        with connection.cursor() as cursor:
            if connection.vendor == "sqlite":
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [self.name])
                cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [self.name, last_id])
            else:
                cursor.execute(f"SELECT setval({_SEQUENCE}, %s)", [*self._sequence, last_id])

    @property
    def _sequence(self) -> list[str]:
        return [_quoted(self.name), str(self.model._meta.pk.column)]


def stored_tables() -> Mapping[str, BackupTable]:
    """The tables as the database has them, which may be migrations behind the code."""
    return tables_after(applied_migrations())


def tables_after(migrations: Iterable[Migration]) -> Mapping[str, BackupTable]:
    if (had := frozenset(migrations)) not in _built:
        loader = MigrationLoader(None)
        squashed = {key for key, each in loader.replacements.items() if had >= set(each.replaces)}
        applied = (had | squashed) & set(loader.graph.nodes)
        state = loader.graph.make_state(sorted(applied), real_apps=loader.unmigrated_apps)
        _built[had] = {
            model._meta.db_table: BackupTable(model)
            for model in state.apps.get_models(include_auto_created=True)
            if model._meta.managed and not model._meta.proxy
        }
    return _built[had]


def lock(tables: Iterable[BackupTable]) -> None:
    """Keeps other writers out until the transaction ends, as SQLite does unasked."""
    if connection.vendor == "postgresql":
        names = ", ".join(_quoted(table.name) for table in tables)
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {names} IN EXCLUSIVE MODE")


def _quoted(name: str) -> str:
    return connection.ops.quote_name(name)


def _plain(value: object) -> str:
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if isinstance(value, datetime.timedelta):
        return duration_iso_string(value)
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    return str(value)


_encoder = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_plain)


def as_line(row: Iterable[Any]) -> bytes:
    return _encoder.encode(row).encode("utf-8", "backslashreplace") + b"\n"


def _stored(field: "models.Field[Any, Any]", value: Any, database: Any) -> Any:
    if value is None and not field.null and isinstance(field, models.JSONField):
        return database.ops.adapt_json_value(None, field.encoder)
    return field.get_db_prep_save(field.to_python(value), database)
