"""Bytes into text."""

import codecs
import re
from math import inf

from charset_normalizer import from_bytes

from vedaclass.files.problems import FileProblem, UnreadableFile

# With more candidates, short Russian files are often misread. The others have to be chosen.
DETECTED = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1251", "cp1252", "cp866")
ENCODINGS = (*DETECTED, "koi8-r", "mac-cyrillic", "mac-roman", "utf-32", "utf-32-le", "utf-32-be")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b\x1c]")


def decode(data: bytes, encoding: str = "") -> tuple[str, str]:
    """The text and its encoding, which is detected unless one is given."""
    if encoding:
        text = data.decode(encoding, "replace") if encoding in ENCODINGS else None
        if text is None or _is_binary(text) or text.count("\ufffd") * 20 > len(text):
            raise UnreadableFile(FileProblem.WRONG_ENCODING, encoding=encoding)
        return text, encoding
    # Formulas and markup look like a mess to the library, so no reading is dropped as one.
    # A header that names an encoding is ignored: it stays when the file is saved in another.
    matches = from_bytes(data, threshold=inf, cp_isolation=[*DETECTED], preemptive_behaviour=False)
    # The library's best, except that it ranks sound UTF-8 such as "√4;2" below nonsense.
    match = max(matches, key=lambda each: each.encoding == "utf_8" and each.multi_byte_usage > 0)
    if _is_binary(text := str(match)):
        raise UnreadableFile(FileProblem.NOT_TEXT)
    return text, codecs.lookup(match.encoding).name


def plain_lines(text: str) -> str:
    """One kind of line end, and none of the marks that editors leave at a file's edges."""
    for end in ("\r\r\n", "\r\n", "\r", "\u2028", "\u2029", "\x85", "\x0b", "\x0c"):
        text = text.replace(end, "\n")
    return text.replace("\ufeff", "").rstrip("\x00\x1a")


def _is_binary(text: str) -> bool:
    sample = text[:65536].rstrip("\x00")
    return len(_CONTROL.findall(sample)) > 2 + len(sample) // 50
