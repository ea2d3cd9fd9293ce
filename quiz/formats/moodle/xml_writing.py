"""Questions as Moodle XML."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from quiz import numbers
from quiz.formats.moodle import cloze, conventions
from quiz.formats.parsing.html_writing import file_name, tagged, to_html
from quiz.formats.results import Loss
from quiz.kinds.gaps.key import bank_of, gaps_of
from quiz.kinds.shuffling import may_shuffle
from quiz.questions import Kind, Question
from vedaclass.richtext import markup
from vedaclass.richtext.text import readable

TYPES = {
    Kind.CHOICE: "multichoice",
    Kind.MULTI: "multichoice",
    Kind.TRUEFALSE: "truefalse",
    Kind.TEXT: "shortanswer",
    Kind.NUMBER: "numerical",
    Kind.MATCH: "matching",
    Kind.ORDER: "matching",
    Kind.SORTING: "matching",
    Kind.GAPS: "cloze",
    Kind.OPEN: "essay",
    Kind.LABELS: "ddimageortext",
}


def losses(question: Question) -> list[Loss]:
    lost = conventions.losses(question)
    if question.kind is Kind.GAPS and bank_of(question) and not cloze.is_dragged(question):
        lost.append(Loss.BANK)
    if question.kind is Kind.LABELS:
        lost += [Loss.DESCRIPTION] * bool(question.picture_description)
        labels = (markup.rename_pictures(each.text, lambda _: "") for each in question.options)
        lost += [Loss.FORMATTING] * any("⟦" in label for label in labels)
    return lost


def write(questions: list[Question], title: str, pictures: Mapping[str, bytes]) -> bytes:
    quiz, topic, passage = _Quiz(pictures), None, ""
    for question in questions:
        if question.topic != topic:
            topic = question.topic
            category = SubElement(quiz.root, "question", type="category")
            _field(category, "category", conventions.category_of(title, topic))
        if question.passage not in ("", passage):
            passage = question.passage
            _add_tags(quiz.item("description", passage, to_html(passage)), [conventions.PASSAGE])
        quiz.add(question)
    indent(quiz.root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(quiz.root, "unicode")}\n'.encode()


class _Quiz:
    def __init__(self, pictures: Mapping[str, bytes]) -> None:
        self.root = Element("quiz")
        self._pictures = pictures

    def item(self, kind: str, text: str, html: str, more_pictures: Iterable[str] = ()) -> Element:
        element = SubElement(self.root, "question", type=kind)
        _field(element, "name", readable(text)[:80] or "?")
        field = _field(element, "questiontext", html, format="html")
        self._attach(field, [*markup.pictures_in(text), *more_pictures])
        return element

    def add(self, question: Question) -> None:
        kind, html, more = TYPES[question.kind], tagged("div", to_html(question.text)), []
        if question.picture and question.kind is not Kind.LABELS:
            picture = markup.picture(question.picture, question.picture_description)
            html, more = html + tagged("p", to_html(picture)), [question.picture]
        if question.kind is Kind.GAPS and cloze.is_dragged(question):
            kind, html = "ddwtos", cloze.with_numbers(html, question, sorted(bank_of(question)))
        elif question.kind is Kind.GAPS:
            html = cloze.with_embedded(html, question)
            more += [name for each in question.options for name in markup.pictures_in(each.text)]
        element = self.item(kind, question.text, html, more)
        self._rich(element, "generalfeedback", question.explanation)
        if kind in ("multichoice", "matching", "ddwtos", "ddimageortext"):
            # This would shuffle an ordering's numbers. Moodle always shuffles its items.
            shuffles = question.kind is not Kind.ORDER and may_shuffle(question)
            value = str(int(shuffles)) if kind.startswith("dd") else str(shuffles).lower()
            SubElement(element, "shuffleanswers").text = value
        self._add_answers(element, kind, question)
        _add_tags(element, conventions.tags_of(question))

    def _add_answers(self, element: Element, kind: str, question: Question) -> None:
        match kind:
            case "multichoice":
                SubElement(element, "single").text = str(question.kind is Kind.CHOICE).lower()
                weights = conventions.weights_of(question)
                for weight, option in zip(weights, question.options, strict=True):
                    self._rich(element, "answer", option.text, fraction=weight)
            case "truefalse":
                for value in ("true", "false"):
                    _field(element, "answer", value, fraction=str(100 * (value in question.right)))
            case "shortanswer":
                SubElement(element, "usecase").text = "0"
                for accepted in map(markup.plain, question.right):
                    _field(element, "answer", accepted.replace("*", "\\*"), fraction="100")
            case "numerical":
                _add_number(element, question)
            case "matching":
                for left, right in conventions.pairs_of(question):
                    _field(self._rich(element, "subquestion", left), "answer", markup.plain(right))
            case "essay":
                _values(element, responseformat="editor", responsefieldlines=10, attachments=0)
                self._rich(element, "graderinfo", "\n".join(question.right))
            case "ddwtos":
                keys = [gap.accepted[0] for gap in gaps_of(question)]
                for word in sorted(bank_of(question)):
                    _values(box := _field(element, "dragbox", to_html(word)), group=1)
                    box.extend([Element("infinite")] * (keys.count(word) > 1))
            case "ddimageortext":
                self._add_labels(element, question)

    def _add_labels(self, element: Element, question: Question) -> None:
        self._attach(element, [question.picture])
        width, height = conventions.size_of(self._pictures[question.picture])
        labels = sorted({each.text for each in question.options})
        placed = [each for each in question.options if each.spot]
        for number, label in enumerate(labels, 1):
            drag = _field(element, "drag", markup.plain(label))
            _values(drag, no=number, draggroup=1)
            drag.extend([Element("infinite")] * (sum(x.text == label for x in placed) > 1))
            self._attach(drag, markup.pictures_in(label)[:1])
        for number, each in enumerate(placed, 1):
            left, top = round(each.spot[0] * width / 100), round(each.spot[1] * height / 100)
            choice = labels.index(each.text) + 1
            _values(_field(element, "drop", ""), no=number, choice=choice, xleft=left, ytop=top)

    def _rich(self, parent: Element, tag: str, text: str, **attributes: str) -> Element:
        field = _field(parent, tag, to_html(text), format="html", **attributes)
        self._attach(field, markup.pictures_in(text))
        return field

    def _attach(self, field: Element, names: Iterable[str]) -> None:
        for name in dict.fromkeys(names):
            file = SubElement(field, "file", name=file_name(name), path="/", encoding="base64")
            file.text = b64encode(self._pictures[name]).decode()


def _field(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = text
    return element


def _values(parent: Element, **values: str | int) -> None:
    for tag, value in values.items():
        SubElement(parent, tag).text = str(value)


def _add_tags(element: Element, tags: list[str]) -> None:
    if tags:
        group = SubElement(element, "tags")
        for tag in tags:
            _field(group, "tag", tag)


def _add_number(element: Element, question: Question) -> None:
    answer = _field(element, "answer", numbers.as_decimal(question.right[0]), fraction="100")
    _values(answer, tolerance=numbers.written(question.tolerance))
    if question.unit:
        unit = SubElement(SubElement(element, "units"), "unit")
        _values(unit, multiplier=1, unit_name=question.unit)
