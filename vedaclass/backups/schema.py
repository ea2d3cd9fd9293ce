"""Which release, and which migrations, some data was written by."""

import re
from collections.abc import Iterable

from django.db import connection
from django.db.migrations.loader import MigrationLoader

from vedaclass import __version__

Migration = tuple[str, str]


def known_migrations() -> set[Migration]:
    loader = MigrationLoader(None)
    replaced = (old for squashed in loader.replacements.values() for old in squashed.replaces)
    return {*loader.disk_migrations, *((app, name) for app, name in replaced)}


def applied_migrations() -> set[Migration]:
    return set(MigrationLoader(connection).applied_migrations)


def is_current(migrations: Iterable[Migration]) -> bool:
    return set(MigrationLoader(None).graph.nodes) <= set(migrations)


def is_newer(version: str, migrations: Iterable[Migration]) -> bool:
    if _numbers(version) > _numbers(__version__):
        return True
    named = set(migrations)
    return bool(named and named - known_migrations())


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]{1,9}", version)[:3]]
