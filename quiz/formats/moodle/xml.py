"""Moodle XML, with its pictures, in and out."""

import re
from base64 import b64encode
from collections.abc import Iterator, Mapping
from html import escape
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from markupsafe import Markup

from quiz import numbers
from quiz.formats.base import Format, Writer, pgettext_noop
from quiz.formats.moodle import conventions
from quiz.formats.parsing import keys
from quiz.formats.parsing.html_text import (
    Converters,
    Plain,
    from_either,
    from_html,
    from_markdown,
    to_html,
)
from quiz.formats.parsing.numbers import number_item
from quiz.formats.parsing.source import SourceFile, from_base64
from quiz.formats.results import MOST_QUESTIONS, Found, Item, Place, Reason, Skipped
from quiz.kinds.shuffling import may_shuffle
from quiz.questions import Kind, Option, Question
from vedaclass.files import FileProblem, UnreadableFile
from vedaclass.files.xml_stream import CHUNK, XmlReader

_FORMATS: Converters = {"html": from_html, "plain_text": Plain, "markdown": from_markdown}
_UNMARKED = {"essay": Reason.ESSAY, "description": Reason.NOT_A_QUESTION, "": Reason.NO_KIND}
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
_TYPES = {
    Kind.CHOICE: "multichoice",
    Kind.MULTI: "multichoice",
    Kind.TRUEFALSE: "truefalse",
    Kind.TEXT: "shortanswer",
    Kind.NUMBER: "numerical",
    Kind.MATCH: "matching",
    Kind.ORDER: "matching",
}


def recognises(source: SourceFile) -> bool:
    text = source.opening
    introduced = _AFTER_A_TITLE.search(text[:500]) and "<question " in text
    return bool(_START.match(text) or introduced) or (text.startswith("<!--") and "<quiz" in text)


def read(source: SourceFile) -> Iterator[Item]:
    """Each question is parsed by itself, so that one with broken markup spoils no other."""
    text = _CONTROL.sub("", source.content.text or "\n".join(line.text for line in source.lines))
    trees = XmlReader()
    topic, number = "", 0
    for line, markup in _questions(text):
        element = _parsed(trees, markup)
        if element is None:
            element = _parsed(trees, _BARE_SIGN.sub(_escaped, markup, count=_MOST_MENDED))
        if element is None:
            yield Skipped(Place("line", line), Reason.BROKEN_OFF)
        elif element.get("type", "").lower() == "category":
            topic = conventions.topic_of(_plain(element.find("category"), "plain_text").text)
            continue
        else:
            yield _item(source, Place("item", number + 1), element, topic)
        number += 1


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


def _plain(element: Element | None, usual: str = "") -> Plain:
    if element is None:
        return Plain("")
    inner = element.find("text")
    raw = (element.text or "") if inner is None else _markup(inner)
    return _FORMATS.get(element.get("format", usual), from_either)(raw.strip())


def _markup(element: Element) -> str:
    """Hand-made files leave their HTML unescaped, so that it arrives as elements."""
    inner = (f"<{each.tag}>{_markup(each)}</{each.tag}>{each.tail or ''}" for each in element)
    return (element.text or "") + "".join(inner)


def _item(source: SourceFile, place: Place, element: Element, topic: str) -> Item:
    kind = element.get("type", "").strip().lower()
    field = element.find("questiontext")
    asked = _plain(field)
    text = asked.text or ("" if asked.media else _plain(element.find("name"), "plain_text").text)
    if kind in _UNMARKED:
        return Skipped(place, _UNMARKED[kind], text)
    if not (item := _answered(place, text, kind, element)):
        return Skipped(place, Reason.UNSUPPORTED_KIND, text, {"kind": kind[:40]})
    own = [] if field is None else field.findall("file")
    files = {file.get("name"): from_base64(file.text or "") for file in own}
    pictures = [_picture(address, files) for address, _ in asked.media[:20]]
    old = next((each.text for each in element.iter("image_base64") if each.text), "")
    if old.strip() or element.findtext("image", "").strip():
        pictures.append(from_base64(old))
    elsewhere = len(list(element.iter("file"))) > len(own)
    picture, notes = source.first_picture(pictures + [None] * elsewhere)
    return conventions.finished(
        item,
        [_plain(tag, "plain_text").text for tag in element.findall("tags/tag")],
        notes,
        topic=topic,
        explanation=_plain(element.find("generalfeedback")).text,
        picture=picture,
        picture_description=asked.media[0][1] if picture and asked.media and pictures[0] else "",
    )


def _picture(address: str, files: dict[str | None, bytes | None]) -> bytes | None:
    if address.startswith("data:"):
        return from_base64(address)
    name = address.partition("?")[0].rpartition("/")[2]
    return files.get(unquote(name)) or files.get(name)


def _answers(element: Element, as_written: bool = False) -> list[conventions.WeightedAnswer]:
    answers = []
    for each in element.findall("answer"):
        plain = Plain(each.findtext("text") or each.text or "") if as_written else _plain(each)
        # An option that is only a picture must not vanish and leave an easier question behind.
        text = plain.text.strip() or " " * bool(plain.media)
        weight = each.get("fraction") or each.findtext("fraction", "")
        answers.append(conventions.WeightedAnswer(text, conventions.weight(weight)))
    return answers


def _answered(place: Place, text: str, kind: str, element: Element) -> Item | None:
    match kind:
        case "multichoice" | "multichoiceset" | "oumultiresponse":
            single = element.findtext("single", "true").strip().lower() not in ("false", "0")
            return conventions.choice(
                place, text, _answers(element), not single or kind != "multichoice"
            )
        case "truefalse":
            return Found(place, keys.true_or_false(text, _truth(_answers(element))))
        case "shortanswer":
            return conventions.short_answer(place, text, _answers(element, as_written=True))
        case "numerical":
            return _number(place, text, element)
        case "matching" | "match" | "ddmatch":
            pairs = [
                Option(_plain(each).text, match=_plain(each.find("answer"), "plain_text").text)
                for each in element.findall("subquestion")
            ]
            filled = tuple(pair for pair in pairs if pair.text or pair.match)
            return Found(place, Question(Kind.MATCH, text, filled))
        case "ordering":
            steps = sorted(_answers(element), key=lambda answer: answer.weight)
            return Found(place, Question(Kind.ORDER, text, tuple(Option(s.text) for s in steps)))
    return None


def _truth(answers: list[conventions.WeightedAnswer]) -> str:
    right = [at for at, answer in enumerate(answers) if answer.weight > 0]
    if len(right) != 1:
        return ""
    return keys.truth(answers[right[0]].text) or ("false" if right[0] else "true")


def _number(place: Place, text: str, element: Element) -> Item:
    answers = _answers(element, as_written=True)
    value = tolerance = ""
    for answer, each in zip(answers, element.findall("answer"), strict=True):
        if answer.weight >= 99.9 and answer.text != "*" and not value:
            value = answer.text
            tolerance = each.findtext("tolerance") or element.findtext("tolerance", "")
    units = (
        unit.findtext("unit_name", "")
        for unit in element.findall("units/unit")
        if conventions.weight(unit.findtext("multiplier", "1")) == 1
    )
    notes = conventions.partial_credit(answers)
    return number_item(place, text, value, tolerance, next(units, ""), notes)


def write(questions: list[Question], title: str, pictures: Mapping[str, bytes]) -> bytes:
    quiz, topic = Element("quiz"), None
    for question in questions:
        if question.topic != topic:
            topic = question.topic
            category = SubElement(quiz, "question", type="category")
            _field(category, "category", conventions.category_of(title, topic))
        element = SubElement(quiz, "question", type=_TYPES[question.kind])
        _field(element, "name", " ".join(question.text.split())[:80] or "?")
        _add_text(element, question, pictures)
        _field(element, "generalfeedback", to_html(question.explanation), format="html")
        _add_answers(element, question)
        if tags := conventions.tags_of(question):
            group = SubElement(element, "tags")
            for tag in tags:
                _field(group, "tag", tag)
    indent(quiz)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(quiz, "unicode")}\n'.encode()


def _field(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = text
    return element


def _add_text(element: Element, question: Question, pictures: Mapping[str, bytes]) -> None:
    html = Markup("<p>{}</p>").format(Markup(to_html(question.text)))
    name = re.sub(r"[^A-Za-z0-9.]", "_", question.picture.rpartition("/")[2])
    if question.picture:
        image = Markup('<p><img src="@@PLUGINFILE@@/{}" alt="{}"></p>')
        html += image.format(name, question.picture_description)
    field = _field(element, "questiontext", str(html), format="html")
    if question.picture:
        file = SubElement(field, "file", name=name, path="/", encoding="base64")
        file.text = b64encode(pictures[question.picture]).decode()


def _add_answers(element: Element, question: Question) -> None:
    if question.kind in (Kind.CHOICE, Kind.MULTI, Kind.MATCH, Kind.ORDER):
        # Of an ordering this would shuffle the steps' numbers. Moodle always shuffles the items.
        shuffles = question.kind is not Kind.ORDER and may_shuffle(question)
        SubElement(element, "shuffleanswers").text = str(shuffles).lower()
    match question.kind:
        case Kind.CHOICE | Kind.MULTI:
            SubElement(element, "single").text = str(question.kind is Kind.CHOICE).lower()
            for weight, option in zip(
                conventions.weights_of(question), question.options, strict=True
            ):
                _field(element, "answer", to_html(option.text), fraction=weight, format="html")
        case Kind.TRUEFALSE:
            for value in ("true", "false"):
                _field(element, "answer", value, fraction="100" if value in question.right else "0")
        case Kind.TEXT:
            SubElement(element, "usecase").text = "0"
            for accepted in question.right:
                _field(element, "answer", accepted.replace("*", "\\*"), fraction="100")
        case Kind.NUMBER:
            answer = _field(
                element, "answer", numbers.as_decimal(question.right[0]), fraction="100"
            )
            SubElement(answer, "tolerance").text = numbers.written(question.tolerance)
            if question.unit:
                unit = SubElement(SubElement(element, "units"), "unit")
                SubElement(unit, "multiplier").text = "1"
                SubElement(unit, "unit_name").text = question.unit
        case Kind.MATCH | Kind.ORDER:
            for left, right in conventions.pairs_of(question):
                pair = _field(element, "subquestion", to_html(left), format="html")
                _field(pair, "answer", right)


_WRITER = Writer(
    "moodle-xml",
    "Moodle XML",
    pgettext_noop("file", "For Moodle, with pictures"),
    ".xml",
    "application/xml",
    write,
    kinds=conventions.KINDS,
    losses=conventions.losses,
    for_pupils=True,
    menu_order=4,
)
MOODLE_XML = Format("moodle_xml", _WRITER.name, recognises, read, (_WRITER,))
