"""A picture's name is a digest of its bytes: it gives no answer away, and cannot be guessed.

A file is never changed, and stays while any row names it, so a game or a result keeps its pictures.
"""

import hashlib
import os
import re
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from vedaclass.folders import FIXTURES
from vedaclass.system.data_folder import replacing

NAME_LENGTH = 32
# How long an upload may wait in an open editor or a preview before any row names it.
UNSAVED_SECONDS = 7 * 24 * 3600
# A file's date is that of its upload, until a row is seen to name it. Then it is this, in 1990.
_SAVED = 631_152_000
_NAME_OR_LONGER = re.compile(f"[0-9a-f]{{{NAME_LENGTH},}}")


def name_of(webp: bytes) -> str:
    return hashlib.sha256(webp).hexdigest()[:NAME_LENGTH]


def path_of(name: str) -> Path:
    return Path(settings.PICTURES) / f"{name}.webp"


def names_in(text: str) -> list[str]:
    """Whatever looks like a picture's name. A picture named anywhere is in use."""
    return [found for found in _NAME_OR_LONGER.findall(text) if len(found) == NAME_LENGTH]


def is_stored(name: str) -> bool:
    """Whether a name from a form is a stored picture's."""
    return bool(re.fullmatch(f"[0-9a-f]{{{NAME_LENGTH}}}", name)) and path_of(name).exists()


def keep(webp: bytes) -> str:
    """Stores a picture that we encoded ourselves, and returns its name."""
    name = name_of(webp)
    path = path_of(name)
    try:
        os.utime(path)
    except FileNotFoundError:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as part:
            part.write(webp)
    return name


def keep_only(used: set[str]) -> list[str]:
    """Removes the other pictures, except new ones that may yet be saved. Returns their names."""
    removed = []
    for file in Path(settings.PICTURES).glob("*.webp"):
        # On Windows one that is being sent cannot be removed. It goes next time.
        with suppress(OSError):
            date = file.stat().st_mtime
            if file.stem in used:
                if date != _SAVED:
                    os.utime(file, (_SAVED, _SAVED))
            elif date == _SAVED or time.time() - date > UNSAVED_SECONDS:
                file.unlink()
                removed.append(file.stem)
    return removed


def keep_starter(file: str) -> str:
    return keep((FIXTURES / "pictures" / file).read_bytes()) if file else ""
