"""Bytes into text. General detectors are fooled by short Russian files, so we weigh the words."""

import codecs
import re
from itertools import islice, pairwise
from math import log

from vedaclass.files.problems import FileProblem, UnreadableFile

# Each one-byte encoding, with a head start for how often it is met.
_LEGACY = {
    "cp1251": 0.0,
    "cp1252": -0.5,
    "cp866": -4.0,
    "koi8-r": -5.0,
    "mac-cyrillic": -5.0,
    "mac-roman": -5.0,
}
ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", *_LEGACY)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_RUSSIAN = "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфёъ"
_WESTERN = "éáóíñüäöèàçúßêãâôîûùëïõåøæœ"
_LIKELIHOOD = {
    **{letter: log(0.11) - rank * 0.125 for rank, letter in enumerate(_RUSSIAN)},
    **{letter: log(0.2) - rank * 0.125 for rank, letter in enumerate(_WESTERN)},
    **dict.fromkeys("«»–—’“”…№\xa0", -3.0),
    **dict.fromkeys("‘„°×÷±²³½¼¾·•¿¡€£§µ\xad", -4.5),
}
_COMMON_PAIRS = re.compile(
    "ст|но|то|на|ен|ов|ни|ра|во|ко|ро|ос|по|пр|ер|ал|ли|ре|ол|ка|го|ан|ет|ор|не|ть|ла|ва|от|ом"
    "|та|ел|ло|од|ле|те|ат|ит|ес|да|ри|ин|ве|де|ар|ма|ме|ак|ая|ый|ия|ой|ль|ск"
)
_ODD_PAIRS = re.compile(r"\b[ьъы]|[аеиоуыэюяьй][ьъы]|[бвгджзклмнпрстфхцчшщ]й")
_HIGH_WORD = re.compile(rb"[A-Za-z]{0,2}[\x80-\xff][A-Za-z\x80-\xff]{0,30}")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b\x1c]")
_SAMPLE = 65536


def decode(data: bytes, encoding: str = "") -> tuple[str, str]:
    """The text and its encoding. A broken byte in a guessed encoding becomes U+FFFD."""
    if encoding:
        if encoding not in (*ENCODINGS, "utf-32-le", "utf-32-be"):
            raise UnreadableFile(FileProblem.WRONG_ENCODING, encoding=encoding)
        text = data.decode(encoding, "replace")
        if _is_binary(text) or text.count("\ufffd") * 20 > len(text):
            raise UnreadableFile(FileProblem.WRONG_ENCODING, encoding=encoding)
        return text, encoding
    encoding = _unicode(data) or _legacy(data)
    text = data.decode(encoding, "replace")
    if _is_binary(text):
        raise UnreadableFile(FileProblem.NOT_TEXT)
    return text, encoding


def plain_lines(text: str) -> str:
    """One kind of line end, and none of the marks that editors leave at a file's edges."""
    for end in ("\r\r\n", "\r\n", "\r", "\u2028", "\u2029", "\x85", "\x0b", "\x0c"):
        text = text.replace(end, "\n")
    return text.replace("\ufeff", "").rstrip("\x00\x1a")


def _is_binary(text: str) -> bool:
    sample = text[:_SAMPLE].rstrip("\x00")
    return len(_CONTROL.findall(sample)) > 2 + len(sample) // 50


def _unicode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16 every other byte of Latin text is 0, and of Cyrillic text 4.
    sample = data[:_SAMPLE]
    even, odd = (half.count(0) + half.count(4) for half in (sample[::2], sample[1::2]))
    if max(even, odd) > len(sample) / 4 and min(even, odd) < max(even, odd) / 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd") - data.count("\ufffd".encode())
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    return "utf-8" if sound >= broken * 4 else ""


def _legacy(data: bytes) -> str:
    words = {found[0] for found in islice(_HIGH_WORD.finditer(data), 600)}

    def likelihood(encoding: str) -> float:
        return _LEGACY[encoding] + sum(_weigh(word.decode(encoding, "replace")) for word in words)

    return max(_LEGACY, key=likelihood)


def _weigh(word: str) -> float:
    lower = word.lower()
    score = sum(_LIKELIHOOD.get(char, -10.0) for char in lower if not char.isascii())
    score += 1.2 * len(_COMMON_PAIRS.findall(lower)) - 5 * len(_ODD_PAIRS.findall(lower))
    score -= 1.5 * word.isupper()
    for first, second in pairwise(word):
        if first.isalpha() and second.isalpha():
            cyrillic = ("Ѐ" <= first <= "ӿ") + ("Ѐ" <= second <= "ӿ")
            score -= 6 * (cyrillic == 1) + 5 * (first.islower() and second.isupper())
            score -= 4 * (not cyrillic and not first.isascii() and not second.isascii())
    inside = zip(word, word[1:], word[2:], strict=False)
    return score - sum(
        6 for a, b, c in inside if (a + c).isalpha() and not b.isalpha() and b not in "’–—…\xa0\xad"
    )
