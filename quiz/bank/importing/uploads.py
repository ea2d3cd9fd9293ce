"""A file or pasted text, kept for a day so that the preview can read it again, and its pictures."""

import json
import secrets
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from django.conf import settings

from quiz.bank.importing.pictures import with_stored_pictures
from quiz.formats import Corrections, Reading, read
from vedaclass.school.models import Teacher

KEPT_SECONDS = 24 * 3600
MOST_KEPT = 10


@dataclass(frozen=True)
class Upload:
    folder: Path
    # Empty for pasted text.
    name: str

    @classmethod
    def keep(cls, teacher: Teacher, data: bytes, name: str) -> Self:
        _sweep(teacher)
        folder = _folder() / f"{teacher.pk}-{secrets.token_hex(12)}"
        folder.mkdir(parents=True)
        (folder / "data").write_bytes(data)
        (folder / "name").write_bytes(name.encode(errors="replace"))
        return cls(folder, name)

    @classmethod
    def find(cls, teacher: Teacher, token: str) -> Self | None:
        folder = _folder() / f"{teacher.pk}-{token}"
        with suppress(OSError):
            if token.isalnum():
                return cls(folder, (folder / "name").read_text(encoding="utf-8"))
        return None

    @property
    def token(self) -> str:
        return self.folder.name.partition("-")[2]

    @property
    def pasted(self) -> str:
        return "" if self.name else (self.folder / "data").read_bytes().decode()

    def read(self, corrections: Corrections) -> Reading:
        """Slow. Raises `UnreadableFile`. Its questions name stored pictures."""
        data = self.pasted or (self.folder / "data").read_bytes()
        note, stored = self.folder / "pictures.json", {}
        with suppress(OSError, ValueError):
            stored = json.loads(note.read_bytes())
        reading = with_stored_pictures(read(data, self.name, corrections), stored)
        note.write_text(json.dumps(stored), encoding="utf-8")
        return reading


def _folder() -> Path:
    return Path(settings.DATA) / "imports"


def _sweep(teacher: Teacher) -> None:
    with suppress(FileNotFoundError):  # Another request is sweeping.
        made = {folder: folder.stat().st_mtime for folder in _folder().iterdir()}
        owned = [folder for folder in made if folder.name.startswith(f"{teacher.pk}-")]
        owned.sort(key=made.__getitem__, reverse=True)
        old = [folder for folder, at in made.items() if at < time.time() - KEPT_SECONDS]
        for folder in (*old, *owned[MOST_KEPT - 1 :]):
            shutil.rmtree(folder, ignore_errors=True)
