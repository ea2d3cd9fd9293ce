"""Telling what a file is by its first bytes, and handing it to its reader."""

import re
from collections.abc import Callable

from vedaclass.files.content import FileContent
from vedaclass.files.decoding import decode, plain_lines
from vedaclass.files.embedded import Embedded
from vedaclass.files.lost import without_lost
from vedaclass.files.ods import read_ods
from vedaclass.files.package import Package
from vedaclass.files.problems import MEGABYTE, MOST_BYTES, FileProblem, UnreadableFile
from vedaclass.files.rows import Sheets
from vedaclass.files.word import read_word
from vedaclass.files.xls import read_xls
from vedaclass.files.xlsx import read_xlsx
from vedaclass.richtext import markup

_SIGNATURES = {
    rb"%PDF-": FileProblem.PDF,
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": FileProblem.PICTURE,
    rb"BM....\0\0\0\0|II\*\0|MM\0\*": FileProblem.PICTURE,
    rb"\0...ftyp(?:hei|mif|avif)": FileProblem.PICTURE,
    rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b|PK\x05\x06": FileProblem.ARCHIVE,
}
_OTHER_TEXTS = {
    r"\{\\rtf": "RTF",
    r"(?is)<!doctype html|<html[^>]*>\s*<(?:head|body|meta)": "HTML",
    r"(?s)<\?xml.*<(?:\?mso-application|Workbook|office:document)": "Office XML",
    r'(?:\[\s*)?\{\s*"[^"\n]*"\s*:': "JSON",
}
_OTHER_PARTS = {
    "ppt/presentation.xml": "PowerPoint",
    "xl/workbook.bin": "XLSB",
    "Index/Document.iwa": "Pages/Numbers",
    "collection.anki2": "APKG",
}


def load(data: bytes | str, *, encoding: str = "", rich: bool = False) -> FileContent:
    """With `rich`, indices, code, pictures and what cannot come in are marks in the text."""
    if len(data) > MOST_BYTES:
        raise UnreadableFile(FileProblem.TOO_BIG, limit=MOST_BYTES // MEGABYTE)
    if isinstance(data, str):
        return _text(data.encode("utf-8", "replace").decode("utf-8"), "")
    for signature, problem in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise UnreadableFile(problem)
    if data.startswith(b"PK\x03\x04"):
        return _guarded(_zipped, data, rich)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return _guarded(_old_office, data, rich)
    return _text(*decode(data, encoding))


def _text(text: str, encoding: str) -> FileContent:
    text = _unfenced(plain_lines(text))
    start = text.lstrip()[:2000]
    if not start:
        raise UnreadableFile(FileProblem.EMPTY)
    for signature, kind in _OTHER_TEXTS.items():
        if re.match(signature, start):
            raise UnreadableFile(FileProblem.OTHER_DOCUMENT, kind=kind)
    return FileContent("text", text=text, encoding=encoding)


def _unfenced(text: str) -> str:
    """Text copied from a chat comes between fences. Their lines are emptied, to keep the count."""
    if fence := re.match(r"(\s*+)```\w*[ \t]*(?=\n)", text):
        return fence[1] + text[fence.end() :].rstrip().removesuffix("```")
    return text


def _guarded(reader: Callable[[bytes, bool], FileContent], data: bytes, rich: bool) -> FileContent:
    try:
        content = reader(data, rich)
    except UnreadableFile as refusal:
        if refusal.code is FileProblem.BAD_XML:
            raise UnreadableFile(FileProblem.DAMAGED) from refusal
        raise
    except Exception as error:
        # zipfile, zlib and xlrd meet a broken byte with nearly every exception there is.
        raise UnreadableFile(FileProblem.DAMAGED) from error
    words = (without_lost(markup.plain(line.text)).strip() for line in content.paragraphs)
    if not content.sheets and not any(words):
        raise UnreadableFile(FileProblem.PICTURE if content.pictures else FileProblem.EMPTY)
    return content


def _zipped(data: bytes, rich: bool) -> FileContent:
    package = Package(data)
    for part, kind in _OTHER_PARTS.items():
        if part in package:
            raise UnreadableFile(FileProblem.OTHER_DOCUMENT, kind=kind)
    embedded = Embedded(package) if rich else None
    if "content.xml" in package:
        if "mimetype" in package and b"spreadsheet" not in package.read("mimetype"):
            raise UnreadableFile(FileProblem.OTHER_DOCUMENT, kind="OpenDocument")
        return _workbook(read_ods(package, embedded), embedded)
    main = package.links("").get("officeDocument", "xl/workbook.xml")
    if main not in package:
        raise UnreadableFile(FileProblem.ARCHIVE)
    if main.startswith("word/"):
        return read_word(package, main, rich)
    return _workbook(read_xlsx(package, main, embedded), embedded)


def _old_office(data: bytes, rich: bool) -> FileContent:
    def has(stream: str) -> bool:
        # A directory entry: the name, padded to 64 bytes, and then its length.
        name = stream.encode("utf-16-le") + b"\0\0"
        entry = re.escape(name) + b".{%d}" % (64 - len(name)) + re.escape(bytes([len(name), 0]))
        return re.search(entry, data, re.DOTALL) is not None

    if has("EncryptedPackage"):
        raise UnreadableFile(FileProblem.ENCRYPTED)
    if has("WordDocument"):
        raise UnreadableFile(FileProblem.OLD_WORD)
    if has("PowerPoint Document"):
        raise UnreadableFile(FileProblem.OTHER_DOCUMENT, kind="PowerPoint")
    return _workbook(read_xls(data, rich))


def _workbook(sheets: Sheets, embedded: Embedded | None = None) -> FileContent:
    filled = {name: rows for name, rows in sheets.items() if rows}
    return FileContent("workbook", sheets=filled, pictures=embedded.pictures if embedded else {})
