"""Moodle XML, with its pictures, in and out."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from xml.etree.ElementTree import Element

from quiz.formats.base import Format, Writer, pgettext_noop
from quiz.formats.moodle import conventions, xml_writing
from quiz.formats.moodle.descriptions import Descriptions
from quiz.formats.moodle.xml_items import XmlItem, text_of
from quiz.formats.parsing.source import SourceFile
from quiz.formats.results import MOST_QUESTIONS, Aside, AsideRole, Item, Place, Reason, Skipped
from vedaclass.files import FileProblem, UnreadableFile
from vedaclass.files.xml_stream import CHUNK, XmlReader

_START = re.compile(r"<(?:\?xml|!DOCTYPE|quiz\b|question\s+type)", re.IGNORECASE)
_AFTER_A_TITLE = re.compile(r"^(?:<\?xml |<quiz>[ \t]*$)", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_UNPARSED = (
    r"<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:\]\]>|(?=</question>\s*+(?:<!--|<question |</quiz>))|\Z)"
)
_EDGE = re.compile(rf"{_UNPARSED}|(<question(?=[\s/>])|</question\s*>|<!DOCTYPE)", re.DOTALL)
_BARE_SIGN = re.compile(
    rf"{_UNPARSED}|(&(?!(?:amp|lt|gt|quot|apos|#\w+);)|<(?![\w/?!])|<(?=\d))", re.DOTALL
)
_MOST_MENDED = 100


def recognises(source: SourceFile) -> bool:
    text = source.opening
    introduced = _AFTER_A_TITLE.search(text[:500]) and "<question " in text
    return bool(_START.match(text) or introduced) or (text.startswith("<!--") and "<quiz" in text)


def read(source: SourceFile) -> Iterator[Item]:
    """Each question is parsed by itself, so that one with broken markup spoils no other."""
    text = _CONTROL.sub("", source.content.text or "\n".join(line.text for line in source.lines))
    trees, descriptions = XmlReader(), Descriptions(source)
    topic, number = "", 0
    if (start := _AFTER_A_TITLE.search(text[:500])) and not text.lstrip().startswith("<"):
        source.asides.append(
            Aside(Place("line", 1), AsideRole.TITLE, (text[: start.start()].strip(),))
        )
    for line, markup in _questions(text):
        element = _parsed(trees, markup)
        if element is None:
            element = _parsed(trees, _BARE_SIGN.sub(_escaped, markup, count=_MOST_MENDED))
        place = Place("item", number + 1)
        if element is None:
            yield Skipped(Place("line", line), Reason.BROKEN_OFF, source=(markup[:1000].strip(),))
        elif (read := XmlItem(source, place, element)).kind == "category":
            path = text_of(element.find("category"))
            topic = conventions.topic_of(path)
            source.asides.append(Aside(Place("line", line), AsideRole.TITLE, (path,)))
            continue
        elif read.kind == "description":
            descriptions.meet(read.text, place, read.lines(), topic, read.tags)
        else:
            item = replace(read.item(topic), source=read.lines())
            yield descriptions.given_to(item, topic, read.tags)
        number += 1
    descriptions.close()


def _questions(text: str) -> Iterator[tuple[int, str]]:
    """The line and the markup of each; one that is never closed ends where the next begins."""
    start, line, counted, count = -1, 1, 0, 0
    for edge in _EDGE.finditer(text):
        if not (tag := edge[1]):
            continue
        if tag == "<!DOCTYPE":
            raise UnreadableFile(FileProblem.DTD)
        if start >= 0:
            yield line, text[start : edge.start() if tag == "<question" else edge.end()]
            start = -1
        if tag == "<question":
            start = edge.start()
            line, counted, count = line + text.count("\n", counted, start), start, count + 1
            if count > 2 * MOST_QUESTIONS:
                raise UnreadableFile(FileProblem.TOO_MANY_QUESTIONS, limit=MOST_QUESTIONS)
    if start >= 0:
        yield line, text[start:]


def _escaped(sign: re.Match[str]) -> str:
    """Hand-made files hold a bare & or <, and HTML's &nbsp;."""
    return escape(sign[1]) if sign[1] else sign[0]


def _parsed(trees: XmlReader, markup: str) -> Element | None:
    chunks = (markup[at : at + CHUNK] for at in range(0, len(markup), CHUNK))
    try:
        return next(trees(chunks, {"question"}), None)
    except UnreadableFile as refusal:
        if refusal.code is not FileProblem.BAD_XML:
            raise
        return None


_WRITER = Writer(
    "moodle-xml",
    "Moodle XML",
    pgettext_noop("file", "For Moodle, with pictures"),
    ".xml",
    "application/xml",
    xml_writing.write,
    kinds=tuple(xml_writing.TYPES),
    losses=xml_writing.losses,
    for_pupils=True,
    menu_order=4,
)
MOODLE_XML = Format("moodle_xml", _WRITER.name, recognises, read, (_WRITER,))
