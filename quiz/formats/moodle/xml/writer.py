"""Questions as Moodle XML, with their pictures."""

import re
from base64 import b64encode
from collections.abc import Mapping
from html import escape
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from quiz import numbers
from quiz.formats.base import Writer, pgettext_noop
from quiz.formats.moodle import conventions
from quiz.formats.parsing.html_text import to_html
from quiz.kinds.shuffling import may_shuffle
from quiz.questions import Kind, Question

_TYPES = {
    Kind.CHOICE: "multichoice",
    Kind.MULTI: "multichoice",
    Kind.TRUEFALSE: "truefalse",
    Kind.TEXT: "shortanswer",
    Kind.NUMBER: "numerical",
    Kind.MATCH: "matching",
    Kind.ORDER: "matching",
}


def write(questions: list[Question], title: str, pictures: Mapping[str, bytes]) -> bytes:
    quiz, topic = Element("quiz"), None
    for question in questions:
        if question.topic != topic:
            topic = question.topic
            category = SubElement(quiz, "question", type="category")
            _field(category, "category", conventions.category_of(title, topic))
        element = SubElement(quiz, "question", type=_TYPES[question.kind])
        _field(element, "name", " ".join(question.text.split())[:80] or "?")
        _question_text(element, question, pictures)
        _field(element, "generalfeedback", to_html(question.explanation), format="html")
        _answers(element, question)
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


def _question_text(element: Element, question: Question, pictures: Mapping[str, bytes]) -> None:
    html = f"<p>{to_html(question.text)}</p>"
    name = re.sub(r"[^A-Za-z0-9.]", "_", question.picture.rpartition("/")[2])
    if question.picture:
        alt = escape(question.picture_description)
        html += f'<p><img src="@@PLUGINFILE@@/{name}" alt="{alt}"></p>'
    field = _field(element, "questiontext", html, format="html")
    if question.picture:
        file = SubElement(field, "file", name=name, path="/", encoding="base64")
        file.text = b64encode(pictures[question.picture]).decode()


def _answers(element: Element, question: Question) -> None:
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


WRITER = Writer(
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
