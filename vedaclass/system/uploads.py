"""Where an upload goes, and how much of the disk it may take."""

import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from django.core.exceptions import RequestDataTooBig
from django.core.files.uploadedfile import UploadedFile
from django.core.files.uploadhandler import FileUploadHandler

# Well past every form's own limit. Django stores an upload before it asks who sent it.
LARGEST = 200 * 2**20


class Capped(FileUploadHandler):
    def handle_raw_input(
        self, input_data: Any, META: Any, content_length: int, *others: Any, **named: Any
    ) -> None:
        if content_length > LARGEST:
            raise RequestDataTooBig

    def receive_data_chunk(self, raw_data: bytes, start: int) -> bytes:
        return raw_data

    def file_complete(self, file_size: int) -> None:
        return None


class IntoFile(FileUploadHandler):
    """Receives one file into `folder`. It is gone after the `with`, unless it was moved."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._file = tempfile.NamedTemporaryFile(dir=folder, suffix=".part", delete=False)  # noqa: SIM115

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        with suppress(OSError):
            self._file.close()
        Path(self._file.name).unlink(missing_ok=True)

    def receive_data_chunk(self, raw_data: bytes, start: int) -> None:
        self._file.write(raw_data)

    def file_complete(self, file_size: int) -> UploadedFile:
        return UploadedFile(self._file, self.file_name, size=file_size)

    def finished(self) -> Path:
        # Windows will neither reopen nor move it while it is open.
        self._file.close()
        return Path(self._file.name)
