"""The starter content is loaded again only when it, or the code that loads it, has changed."""

import hashlib
import inspect
from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.db import connection

from vedaclass import __version__
from vedaclass.folders import FIXTURES
from vedaclass.system.data_folder import read_note, write_note

_NOTE = "starter-content"

loaders: list[Callable[[], object]] = []


def register(loader: Callable[[], object]) -> None:
    """Call it in `AppConfig.ready()`. Loaders run in the order of INSTALLED_APPS."""
    loaders.append(loader)


def load_starter_content() -> None:
    for loader in loaders:
        loader()


def refresh_starter_content() -> None:
    edition = _edition()
    if read_note(settings.DATA / _NOTE) != edition or not settings.PICTURES.is_dir():
        load_starter_content()
        write_note(settings.DATA / _NOTE, edition)


def forget_starter_content() -> None:
    (settings.DATA / _NOTE).unlink(missing_ok=True)


def _edition() -> str:
    database = [str(connection.settings_dict[part]) for part in ("HOST", "PORT", "NAME")]
    digest = hashlib.sha256(repr([__version__, database]).encode())
    code = [Path(inspect.getfile(loader)) for loader in loaders]
    for file in [*code, *sorted(FIXTURES.rglob("*.*"))]:
        if file.is_file():
            digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()
