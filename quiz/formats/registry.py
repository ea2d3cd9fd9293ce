"""Every format, in one line each."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from quiz.formats import (
    aiken,
    anki,
    blooket,
    gift,
    gift_export,
    gimkit,
    kahoot,
    moodle_xml,
    moodle_xml_export,
    quizizz,
    quizlet,
    table,
    table_export,
    typed,
)
from quiz.formats.results import Item, Loss
from quiz.formats.source import SourceFile
from quiz.questions import Question
from vedaclass.files import CSV_TYPE, XLSX_TYPE


class Reader(NamedTuple):
    recognises: Callable[[SourceFile], bool]
    read: Callable[[SourceFile], Iterable[Item]]


class Writer(NamedTuple):
    suffix: str
    media_type: str
    write: Callable[[list[Question], str, Mapping[str, bytes]], bytes]
    # The fields that it has no place for, and what else a given question loses.
    lacks: tuple[Loss, ...] = ()
    losses: Callable[[Question], list[Loss]] = lambda question: []
    # Pupils may see the options in the file's order, so it must tell nothing.
    for_pupils: bool = False


# The first to recognise a file reads it, so the surest signs come first.
READERS = {
    "moodle_xml": Reader(moodle_xml.recognises, moodle_xml.read),
    "anki": Reader(anki.recognises, anki.read),
    "kahoot": Reader(kahoot.recognises, table.read_numbered),
    "quizizz": Reader(quizizz.recognises, quizizz.read),
    "blooket": Reader(blooket.recognises, table.read_numbered),
    "gimkit": Reader(gimkit.recognises, table.read),
    "gift": Reader(gift.recognises, gift.read),
    "aiken": Reader(aiken.recognises, typed.read),
    "typed": Reader(typed.recognises, typed.read),
    "quizlet": Reader(quizlet.recognises, quizlet.read),
    "table": Reader(lambda source: True, table.read),
}

_TEXT = "text/plain; charset=utf-8"
WRITERS = {
    "xlsx": Writer(".xlsx", XLSX_TYPE, table_export.to_xlsx),
    "csv": Writer(".csv", CSV_TYPE, table_export.to_csv, (Loss.PICTURE,)),
    "gift": Writer(
        ".gift.txt",
        _TEXT,
        gift_export.write,
        gift_export.LACKS,
        gift_export.losses,
        for_pupils=True,
    ),
    "moodle-xml": Writer(
        ".xml",
        "application/xml",
        moodle_xml_export.write,
        (),
        moodle_xml_export.losses,
        for_pupils=True,
    ),
    "kahoot": Writer(
        ".xlsx", XLSX_TYPE, kahoot.write, kahoot.LACKS, kahoot.losses, for_pupils=True
    ),
    "anki": Writer(".txt", _TEXT, anki.write, anki.LACKS, anki.losses),
}
