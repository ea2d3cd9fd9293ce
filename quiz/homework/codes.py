"""The reply that a homework file makes, such as `Аня HW-KMPT-bRtkQnhd…`. No Django.

After the tag come a check, then the name and the entries, five bits to a letter. They are all
consonants, so a messenger finds no markup, link, smiley or word in them. `file.js` writes it.
"""

import base64
import re
from typing import NamedTuple

TAG_LETTERS = "BCDFGHJKMNPRSTVZ"
TAG_LENGTH = 4
LETTERS = TAG_LETTERS + TAG_LETTERS.lower()
# A code that has lost its beginning is still known by its letters.
CODE = re.compile(
    rf"HW[-–—]([{TAG_LETTERS}]{{1,{TAG_LENGTH}}})[-–—]?([{LETTERS}]*)"
    rf"|(?<![\w/=?&.-])(?=\w*[a-z][A-Z])[{LETTERS}]{{14,}}\b"
)
_GOES_ON = re.compile(rf"\s+([{LETTERS}]+)\b")
_CHECK_LENGTH, _PRIME = 4, 1048573
_BASE32 = str.maketrans(LETTERS, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567")
# A Russian letter takes one byte. Any other sign beyond ASCII takes this byte and two more.
_SIGN = re.compile(rb"\xff(..)|(.)", re.DOTALL)
_CYRILLIC_SHIFT = 0x380


class Decoded(NamedTuple):
    name: str
    # The entries of each question.
    answers: list[list[str]]


def decode(tag: str, letters: str, following: str = "") -> tuple[Decoded, int] | None:
    """The reply, and how much of the `following` text it runs on into. None if it is damaged."""
    used = 0
    while not _is_whole(tag, letters):
        if not (more := _GOES_ON.match(following, used)):
            return None
        letters, used = letters + more[1], more.end()
    body = letters[_CHECK_LENGTH:]
    padded = body.translate(_BASE32) + "A" * (-len(body) % 8)
    data = base64.b32decode(padded)[: len(body) * 5 // 8]
    units = b"".join(
        wide or (byte[0] + _CYRILLIC_SHIFT * (byte[0] > 127)).to_bytes(2)
        for wide, byte in _SIGN.findall(data)
    )
    name, *answers = units.decode("utf-16-be", "replace").replace("\0", "").split("\x1e")
    return Decoded(name, [each.split("\x1f") for each in answers]), used


def _is_whole(tag: str, letters: str) -> bool:
    check = 0
    for letter in tag + letters[_CHECK_LENGTH:]:
        check = (check * 131 + ord(letter)) % _PRIME
    wanted = "".join(LETTERS[check >> 5 * at & 31] for at in range(_CHECK_LENGTH))
    return letters[:_CHECK_LENGTH] == wanted
