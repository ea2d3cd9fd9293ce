"""One `<question>` of Moodle XML as an item."""

from dataclasses import replace
from functools import partial
from html import escape
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from quiz.formats.moodle import cloze, conventions
from quiz.formats.parsing import keys
from quiz.formats.parsing.html_text import (
    Converters,
    as_written,
    from_either,
    from_html,
    from_markdown,
)
from quiz.formats.parsing.numbers import number_item
from quiz.formats.parsing.source import SourceFile, from_base64
from quiz.formats.results import Found, Item, Place, Reason, Skipped
from quiz.questions import MOST_ANSWERS, Kind, Option, Question
from vedaclass.files.lost import Lost
from vedaclass.richtext import markup

_FORMATS: Converters = {"html": from_html, "plain_text": as_written, "markdown": from_markdown}
_LISTED = {"answer", "subquestion", "selectoption", "dragbox", "drag", "graderinfo", "hint"}
_LONGEST_LINE = 50_000
_MOST_ANSWERS = 4 * MOST_ANSWERS


def text_of(element: Element | None) -> str:
    """A field as it is written."""
    if element is None:
        return ""
    inner = element.find("text")
    return ((element.text or "") if inner is None else _markup(inner)).strip()


def _markup(element: Element) -> str:
    """Hand-made files leave their HTML unescaped, so that it arrives as elements."""
    parts = [element.text or ""]
    for each in element:
        attributes = "".join(f' {name}="{escape(value)}"' for name, value in each.items())
        parts += ["<", each.tag, attributes, ">", _markup(each)]
        parts += ["</", each.tag, ">"] * (each.tag != "br") + [each.tail or ""]
    return "".join(parts)


class XmlItem:
    def __init__(self, source: SourceFile, place: Place, element: Element) -> None:
        self._source, self._place, self._element = source, place, element
        self._read: dict[Element, str] = {}
        self.kind = element.get("type", "").strip().lower()
        self.tags = [text_of(tag) for tag in element.findall("tags/tag")]
        self._field = element.find("questiontext")
        asked = self._rich(self._field) or text_of(element.find("name"))
        self.text = asked[:_LONGEST_LINE] + self._old_picture()

    def lines(self) -> tuple[str, ...]:
        """What the teacher wrote in it: the text, the answers with their weights, the feedback."""
        lines = [self.text]
        for each in [x for x in self._element if x.tag in _LISTED][:_MOST_ANSWERS]:
            weight = each.get("fraction", "0").partition(".")[0]
            sign = {"0": "", "100": "✓ "}.get(weight, f"{weight}% ")
            beside = (text_of(each.find("answer")), self._rich(each.find("feedback")))
            lines.append(" → ".join(filter(None, (sign + self._rich(each), *beside))))
        lines.append(self._rich(self._element.find("generalfeedback")))
        return tuple(line[:_LONGEST_LINE] for line in lines if line)

    def item(self, topic: str) -> Item:
        if not self.kind:
            return Skipped(self._place, Reason.NO_KIND, self.text)
        item = self._with_options() or self._with_places()
        if not item:
            return Skipped(
                self._place, Reason.UNSUPPORTED_KIND, self.text, {"kind": self.kind[:40]}
            )
        explanation = self._rich(self._element.find("generalfeedback"))
        return conventions.finished(item, self.tags, topic, explanation)

    def _with_options(self) -> Item | None:
        place, text, element = self._place, self.text, self._element
        match self.kind:
            case "multichoice" | "multichoiceset" | "oumultiresponse":
                single = element.findtext("single", "true").strip().lower() not in ("false", "0")
                several = not single or self.kind != "multichoice"
                return conventions.choice(place, text, self._answers(), several)
            case "truefalse":
                return Found(place, keys.true_or_false(text, _truth(self._answers())))
            case "shortanswer":
                answers = self._answers(typed=True)
                return conventions.short_answer(
                    place, text, answers, conventions.AS_TEXT in self.tags
                )
            case "numerical":
                return self._number()
            case "matching" | "match" | "ddmatch":
                return Found(place, Question(Kind.MATCH, text, tuple(self._pairs())))
            case "ordering" | "order":
                pairs = [(conventions.weight(x.match), x.text) for x in self._pairs()]
                steps = pairs or [(each.weight, each.text) for each in self._answers()]
                ordered = (Option(step) for _, step in sorted(steps, key=lambda step: step[0]))
                return Found(place, Question(Kind.ORDER, text, tuple(ordered)))
            case "essay":
                return conventions.essay(place, text, self._rich(element.find("graderinfo")))
        return None

    def _with_places(self) -> Item | None:
        raw, convert = text_of(self._field), partial(self._converted, field=self._field)
        match self.kind:
            case "cloze" | "multianswer":
                item = cloze.embedded(self._place, raw, convert)
                if isinstance(item, Found) and (picture := self._old_picture()):
                    text = item.question.text + picture
                    return replace(item, question=replace(item.question, text=text))
                return item
            case "gapselect" | "ddwtos":
                boxes = [x for x in self._element if x.tag in ("selectoption", "dragbox")][:999]
                as_text = from_html if self.kind == "ddwtos" else as_written
                choices = [
                    (as_text(text_of(box), lambda _: ""), box.findtext("group", "1").strip())
                    for box in boxes
                ]
                return cloze.from_lists(self._place, raw, convert, choices, self.kind == "ddwtos")
            case "ddimageortext":
                return self._labels()
        return None

    def _rich(self, field: Element | None) -> str:
        if field is not None and field not in self._read:
            self._read[field] = self._converted(text_of(field), field)
        return "" if field is None else self._read[field]

    def _converted(self, raw: str, field: Element | None) -> str:
        if field is None or not raw:
            return raw
        files = {file.get("name"): file for file in field.findall("file")}
        names: dict[str, str] = {}

        def find(address: str) -> str:
            if address.startswith("data:"):
                return conventions.from_address(self._source, address)
            name = address.partition("?")[0].rpartition("/")[2]
            if name not in names:
                names[name] = self._kept(files.get(unquote(name), files.get(name)))
            return names[name]

        return _FORMATS.get(field.get("format", ""), from_either)(raw, find)

    def _kept(self, file: Element | None) -> str:
        picture = None if file is None else from_base64(file.text or "")
        return self._source.keep(picture) if picture else ""

    def _old_picture(self) -> str:
        """Moodle 1.9 kept one beside the text."""
        file = next((x for x in self._element.iter("image_base64") if (x.text or "").strip()), None)
        if file is None and not self._element.findtext("image", "").strip():
            return ""
        return "\n" + (markup.picture(name) if (name := self._kept(file)) else Lost.PICTURE.mark)

    def _answers(self, typed: bool = False) -> list[conventions.WeightedAnswer]:
        return [
            conventions.WeightedAnswer(
                text_of(each) if typed else self._rich(each),
                conventions.weight(each.get("fraction") or each.findtext("fraction", "")),
            )
            for each in self._element.findall("answer")[:_MOST_ANSWERS]
        ]

    def _pairs(self) -> list[Option]:
        pairs = []
        for each in self._element.findall("subquestion")[:_MOST_ANSWERS]:
            answer = each.find("answer")
            right = self._rich(answer) if self.kind == "ddmatch" else text_of(answer)
            pairs.append(Option(self._rich(each), match=right))
        return [pair for pair in pairs if pair.text or pair.match]

    def _number(self) -> Item:
        element, answers = self._element, self._answers(typed=True)
        value = tolerance = ""
        for answer, each in zip(answers, element.findall("answer"), strict=False):
            if answer.weight >= 99.9 and answer.text != "*" and not value:
                value = answer.text
                tolerance = each.findtext("tolerance") or element.findtext("tolerance", "")
        units = (
            unit.findtext("unit_name", "")
            for unit in element.findall("units/unit")
            if conventions.weight(unit.findtext("multiplier", "1")) == 1
        )
        notes = conventions.partial_credit(answers)
        return number_item(self._place, self.text, value, tolerance, next(units, ""), notes)

    def _labels(self) -> Item:
        if not (picture := self._kept(self._element.find("file"))):
            return Skipped(self._place, Reason.LOST_PART, self.text, {"part": Lost.PICTURE.value})
        size = conventions.size_of(self._source.pictures[picture])
        labels = {}
        for drag in self._element.findall("drag")[:_MOST_ANSWERS]:
            name = self._kept(drag.find("file"))
            label = markup.picture(name, text_of(drag)) if name else text_of(drag)
            labels[drag.findtext("no", "").strip()] = label
        options = []
        for drop in self._element.findall("drop")[:_MOST_ANSWERS]:
            corner = (conventions.weight(drop.findtext(tag, "")) for tag in ("xleft", "ytop"))
            shares = (round(100 * at / whole, 1) for at, whole in zip(corner, size, strict=True))
            spot = tuple(min(max(share, 0.0), 100.0) for share in shares)
            options.append(Option(labels.get(drop.findtext("choice", "").strip(), ""), spot=spot))
        placed = {"", *(each.text for each in options)}
        options += [Option(label, False) for label in labels.values() if label not in placed]
        return Found(self._place, Question(Kind.LABELS, self.text, tuple(options), picture=picture))


def _truth(answers: list[conventions.WeightedAnswer]) -> str:
    right = [at for at, answer in enumerate(answers) if answer.weight > 0]
    if len(right) != 1:
        return ""
    return keys.truth(answers[right[0]].text) or ("false" if right[0] else "true")
