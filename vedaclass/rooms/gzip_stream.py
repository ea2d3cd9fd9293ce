"""A stream as gzip, in which each event is packed alone: once, for all the screens that get it."""

import re
import struct
import zlib
from collections.abc import Iterable
from functools import lru_cache

_HEAD = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
_LAST_BLOCK = b"\x03\x00"
_ACCEPTED = re.compile(rb"\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))")


class Packer:
    def __init__(self) -> None:
        self.size = self.checksum = 0

    def pack(self, event: bytes, *, last: bool) -> bytes:
        head = b"" if self.size else _HEAD
        self.size += len(event)
        self.checksum = zlib.crc32(event, self.checksum)
        tail = _LAST_BLOCK + struct.pack("<II", self.checksum, self.size % 2**32) if last else b""
        return head + _blocks(event) + tail


def packer_for(headers: Iterable[tuple[bytes, bytes]]) -> Packer | None:
    return Packer() if _ACCEPTED.search(dict(headers).get(b"accept-encoding", b"")) else None


@lru_cache(maxsize=64)
def _blocks(event: bytes) -> bytes:
    deflater = zlib.compressobj(level=3, wbits=-zlib.MAX_WBITS)
    return deflater.compress(event) + deflater.flush(zlib.Z_FULL_FLUSH)
