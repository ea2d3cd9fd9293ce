"""The zip archive inside XLSX, ODS and DOCX files."""

import posixpath
from collections.abc import Collection, Iterator
from io import BytesIO
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from vedaclass.files.problems import (
    MEGABYTE,
    MOST_ELEMENTS,
    MOST_UNPACKED,
    FileProblem,
    UnreadableFile,
)
from vedaclass.files.xml_stream import CHUNK, XmlReader

_MOST_PARTS = 50_000


class Package:
    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\x01\x02") > _MOST_PARTS:
            raise UnreadableFile(FileProblem.TOO_COMPLEX)
        self._zip = ZipFile(BytesIO(data))
        parts = self._zip.infolist()
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in parts}
        self._trees = XmlReader()
        self._unpacked = 0
        _check_size(sum(part.file_size for part in parts))
        if any(part.flag_bits & 1 for part in parts):
            raise UnreadableFile(FileProblem.ENCRYPTED)
        # Office uses no other method, and zipfile unpacks the others without a bound.
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
            raise UnreadableFile(FileProblem.ARCHIVE)

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def size_of(self, name: str) -> int:
        """A part's unpacked size."""
        return self._parts[name.lower()].file_size

    def read(self, name: str) -> bytes:
        return b"".join(self._chunks(name))

    def trees(
        self, name: str, tags: Collection[str], marks: Collection[str] = ()
    ) -> Iterator[Element]:
        """As `XmlReader`; a part that is absent has none."""
        if name not in self:
            return iter(())
        self._count_tags(name)
        return self._trees(self._chunks(name), tags, marks)

    def links(self, name: str) -> dict[str, str]:
        """The parts that a part refers to, by id, and by the last word of the link's type."""
        folder, file = posixpath.split(name)
        links = {}
        for link in self.trees(posixpath.join(folder, "_rels", f"{file}.rels"), {"Relationship"}):
            target = posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
            links[link.get("Id", "")] = links[link.get("Type", "").rpartition("/")[2]] = target
        return links

    def _count_tags(self, name: str) -> None:
        """Refuses a part with too many tags, without parsing it."""
        info, count = self._parts[name.lower()], 0
        if info.file_size > 4 * MOST_ELEMENTS:
            with self._zip.open(info) as part:
                while chunk := part.read(CHUNK):
                    count += chunk.count(b"<") - chunk.count(b"</")
        if count > MOST_ELEMENTS:
            raise UnreadableFile(FileProblem.TOO_COMPLEX)

    def _chunks(self, name: str) -> Iterator[bytes]:
        with self._zip.open(self._parts[name.lower()]) as part:
            while chunk := part.read(CHUNK):
                self._unpacked += len(chunk)
                _check_size(self._unpacked)
                yield chunk


def _check_size(unpacked: int) -> None:
    if unpacked > MOST_UNPACKED:
        raise UnreadableFile(FileProblem.TOO_BIG_UNPACKED, limit=MOST_UNPACKED // MEGABYTE)
