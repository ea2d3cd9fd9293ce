"""GIFT, Moodle's text format, in and out."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from quiz import numbers
from quiz.faults import Fault
from quiz.formats.base import TEXT_TYPE, Format, Writer, pgettext_noop
from quiz.formats.moodle import conventions
from quiz.formats.parsing import keys
from quiz.formats.parsing.html_text import Converters, Plain, from_either, from_html, from_markdown
from quiz.formats.parsing.numbers import number_item
from quiz.formats.parsing.source import SourceFile, from_base64
from quiz.formats.results import Found, Item, Loss, Place, Reason, Skipped
from quiz.formats.typed.sections import TITLE
from quiz.questions import MOST_ANSWERS, Kind, Option, Question
from vedaclass.files import Line

# While an item is taken apart, each escaped sign hides as a surrogate, which no text contains.
_HIDDEN = {sign: chr(0xD800 + at) for at, sign in enumerate("\\~=#{}:n")}
_SHOWN = {ord(hidden): "\n" if sign == "n" else sign for sign, hidden in _HIDDEN.items()}
_FORMATS: Converters = {
    "html": from_html,
    "plain": Plain,
    "markdown": from_markdown,
    "moodle": from_either,
}
_FORMAT = re.compile(r"\s*+\[(html|plain|markdown|moodle)\]", re.IGNORECASE)
_TITLE = re.compile(r"::(.*?)::", re.DOTALL)
_WEIGHT = re.compile(r"\s*+%(-?[\d.,]{1,12})%")
_SURE = re.compile(
    r"^[ \t]*+(?:\$CATEGORY:|::[^\n]{0,200}?::)"
    r"|(?<![{\\^_])\{\s*+(?:[=~#]|(?:T|F|TRUE|FALSE)\s*+[#}])",
    re.MULTILINE | re.IGNORECASE,
)
# A title typed above the questions: no sentence, and none of GIFT's signs.
_HEADING = re.compile(r"(?!.*::)[^{}\[<=~\ud800-\udfff]{1,100}(?<![.?!:])")
_LIKELY = re.compile(r"\{[^{}\n]*\}\.?[ \t]*$", re.MULTILINE)


@dataclass
class _Block:
    number: int
    topic: str
    tags: list[str]
    lines: list[str] = field(default_factory=list)
    opened: bool = False
    closed: bool = False

    def takes(self, text: str, after_gap: bool) -> bool:
        """Blank lines part items, but people also leave them out, or double-space the file."""
        if text.startswith("::"):
            return False
        if self.closed:
            return not after_gap and "{" not in text
        if not after_gap:
            return True
        if self.opened:
            return text[0] in "=~#}" or self.lines[-1].endswith(("{", "#"))
        return text[0] == "{" or (len(self.lines) == 1 and self.lines[0].endswith("::"))


def recognises(source: SourceFile) -> bool:
    text = source.opening
    lines = sum(bool(line.strip()) for line in text.split("\n"))
    if _SURE.search(text):
        return not source.header and text.count("{") + text.count("$CATEGORY") >= lines / 30
    named = ".gift" in source.name.lower()
    return named or (not re.search(r"[\t;\\]", text) and len(_LIKELY.findall(text)) > lines * 0.6)


def read(source: SourceFile) -> Iterator[Item]:
    for at, block in enumerate(_blocks(_title_apart(source.lines))):
        if at == 0 and len(block.lines) == 1 and _HEADING.fullmatch(block.lines[0]):
            source.title = block.lines[0]
        else:
            yield _item(source, block)


def _title_apart(lines: list[Line]) -> list[Line]:
    at = next((at for at, line in enumerate(lines) if line.text.strip()), len(lines))
    first, below, *_ = (*(line.text.strip() for line in lines[at : at + 2]), "", "")
    if TITLE.fullmatch(first) and _HEADING.fullmatch(first) and not below.startswith("{"):
        return [*lines[: at + 1], Line(0, ""), *lines[at + 1 :]]
    return lines


def _blocks(lines: Iterable[Line]) -> Iterator[_Block]:
    block, topic, gap = None, "", False
    tags: list[str] = []
    for line in lines:
        text = line.text.strip()
        if not text:
            gap = True
        elif text.startswith("//"):
            tags += re.findall(r"\[tag:([^\]]{1,50})\]", text)
        elif text[:10].upper() == "$CATEGORY:":
            topic, gap = conventions.topic_of(text[10:]), True
        else:
            if "\\" in text:
                for sign, hidden in _HIDDEN.items():
                    text = text.replace(f"\\{sign}", hidden)
            if block and not block.takes(text, gap):
                yield block
                block = None
            block = block or _Block(line.number, topic, tags)
            block.lines.append(text)
            block.opened |= "{" in text
            block.closed |= block.opened and "}" in text
            tags, gap = [], False
    if block:
        yield block


def _plain(raw: str, style: str) -> Plain:
    if own := _FORMAT.match(raw):
        style, raw = own[1].lower(), raw[own.end() :]
    return _FORMATS[style](raw.replace("\n", " ").translate(_SHOWN).strip())


def _item(source: SourceFile, block: _Block) -> Item:
    place, raw = Place("line", block.number), "\n".join(block.lines)
    title = _TITLE.match(raw)
    raw = raw[title.end() :] if title else raw
    style = found[1].lower() if (found := _FORMAT.match(raw)) else "moodle"
    before, _, rest = raw.partition("{")
    inside, _, after = rest.partition("}")
    asked = _plain(f"{before}_____{after}" if after.strip() else before, style)
    text = asked.text or ("" if asked.media or not title else _plain(title[1], "plain").text)
    inside, cut, feedback = inside.rpartition("####")
    inside, feedback = (inside, feedback) if cut else (feedback, "")
    braces = (raw.count("{"), raw.count("}"))
    if braces == (0, 0):
        return Skipped(place, Reason.NOT_A_QUESTION, text)
    if braces != (1, 1) or "}" in before:
        return Skipped(place, Reason.BRACES, text)
    if not inside.strip():
        return Skipped(place, Reason.ESSAY, text)
    if inside.count("~") + inside.count("=") > 40 * MOST_ANSWERS:
        return Skipped(place, Fault.TOO_MANY_OPTIONS, text)
    pictures = [from_base64(src) if src.startswith("data:") else None for src, _ in asked.media]
    picture, notes = source.first_picture(pictures + [None] * ("<img" in inside + feedback))
    return conventions.finished(
        _answered(place, text, inside.strip(), style),
        block.tags,
        notes,
        topic=block.topic,
        explanation=_plain(feedback, style).text,
        picture=picture,
    )


def _answered(place: Place, text: str, inside: str, style: str) -> Item:
    if inside.startswith("#"):
        return _number(place, text, inside[1:].strip())
    if "~" in inside:
        return _choice(place, text, inside, style)
    if "=" in inside and "->" in inside:
        sides = [each[1:].partition("->") for each in _split(inside)]
        pairs = tuple(
            Option(_plain(left, style).text, match=right.translate(_SHOWN))
            for left, _, right in sides
        )
        return Found(place, Question(Kind.MATCH, text, pairs))
    word = inside.partition("#")[0].strip()
    if word in ("T", "TRUE", "F", "FALSE"):
        return Found(place, keys.true_or_false(text, keys.truth(word, loosely=True)))
    return conventions.short_answer(
        place, text, [_answer(each, "plain") for each in _split(inside)]
    )


def _split(inside: str) -> list[str]:
    """Each answer with its leading sign. A lone answer needs none."""
    if inside[:1] not in ("=", "~"):
        inside = f"~{inside}" if "~" in inside else f"={inside}"
    lines = re.split(r"\n(?=[=~])", inside)
    # With one answer to a line, a bare = further on is text, as in "~2+2=5".
    if len(lines) > 1 and not any(re.search(r"~|\s=\S", line[1:]) for line in lines):
        return lines
    return re.findall(r"[=~][^=~]*", inside)


def _answer(raw: str, style: str) -> conventions.WeightedAnswer:
    weighted = _WEIGHT.match(raw, 1)
    weight = conventions.weight(weighted[1]) if weighted else 100 * (raw[0] == "=")
    plain = _plain(raw[weighted.end() if weighted else 1 :].partition("#")[0], style)
    # An option that is only a picture must not vanish and leave an easier question behind.
    return conventions.WeightedAnswer(plain.text or " " * bool(plain.media), weight)


def _choice(place: Place, text: str, inside: str, style: str) -> Item:
    parts = _split(inside)
    right = sum(part[0] == "=" for part in parts)
    spaced = [each for each in re.split(r"(?=~)|\n(?==)|\s(?==\S)", inside) if each.strip()]
    if right > 1 and len(spaced) != len(parts):
        # Some = is glued to its neighbours or stands alone: it may be a key, or arithmetic.
        draft = keys.choice(text, [_answer(each, style).text for each in spaced], ())
        return Skipped(place, Reason.AMBIGUOUS_KEY, text, {"key": "="}, draft)
    answers = [_answer(part, style) for part in parts]
    several = not right and any(answer.weight > 0 for answer in answers)
    return conventions.choice(place, text, answers, several)


def _number(place: Place, text: str, inside: str) -> Item:
    answers = [_answer(each, "plain") for each in _split(inside.partition("~")[0].strip())]
    best = next((answer.text for answer in answers if answer.weight >= 99.9), "")
    value, _, tolerance = best.partition(":")
    low, is_range, high = best.partition("..")
    if is_range and None not in (ends := (numbers.parse(low), numbers.parse(high))):
        start, stop = (end or 0 for end in ends)
        value, tolerance = str((start + stop) / 2), str((stop - start) / 2)
    return number_item(place, text, value, tolerance, notes=conventions.partial_credit(answers))


def losses(question: Question) -> list[Loss]:
    # The arrow has no escape: it would make pairs of typed answers, or cut a pair short.
    risky = question.kind in (Kind.TEXT, Kind.MATCH, Kind.ORDER)
    if risky and any("->" in option.text or "->" in option.match for option in question.options):
        return [Loss.SIGNS]
    return conventions.losses(question)


def write(questions: list[Question], title: str, pictures: Mapping[str, bytes]) -> bytes:
    blocks, topic = [], None
    for question in questions:
        if question.topic != topic:
            topic = question.topic
            blocks.append(f"$CATEGORY: {conventions.category_of(title, topic)}")
        tags = " ".join(f"[tag:{tag}]" for tag in conventions.tags_of(question))
        feedback = [f"####{_text(question.explanation)}"] if question.explanation else []
        lines = [
            *([f"// {tags}"] if tags else []),
            f"[plain]{_escaped(question.text)}{{",
            *(f"\t{line}" for line in _answers(question) + feedback),
            "}",
        ]
        blocks.append("\n".join(lines))
    return ("\n\n".join(blocks) + "\n").encode()


def _escaped(text: str) -> str:
    return re.sub(r"[\\~=#{}:]", r"\\\g<0>", text).replace("\n", "\\n")


def _text(text: str) -> str:
    """Naming the format again keeps a leading % or [ from being read as a weight or a format."""
    return "[plain]" * text.startswith(("%", "[")) + _escaped(text)


def _answers(question: Question) -> list[str]:
    match question.kind:
        case Kind.TRUEFALSE:
            return [question.right[0].upper()]
        case Kind.NUMBER:
            return [
                f"#={numbers.as_decimal(question.right[0])}:{numbers.written(question.tolerance)}"
            ]
        case Kind.TEXT:
            return ["=" + _text(answer.replace("*", "\\*")) for answer in question.right]
        case Kind.MATCH | Kind.ORDER:
            pairs = conventions.pairs_of(question)
            return [f"={_text(left)} -> {_escaped(right)}" for left, right in pairs]
        case Kind.MULTI:
            weighted = zip(conventions.weights_of(question), question.options, strict=True)
            return [f"~%{weight}%{_text(option.text)}" for weight, option in weighted]
    return [("=" if option.right else "~") + _text(option.text) for option in question.options]


_WRITER = Writer(
    "gift",
    "GIFT",
    pgettext_noop("file", "For Moodle, as text"),
    ".gift.txt",
    TEXT_TYPE,
    write,
    kinds=conventions.KINDS,
    lacks=(Loss.PICTURE, Loss.UNIT),
    losses=losses,
    for_pupils=True,
    menu_order=3,
)
GIFT = Format("gift", _WRITER.name, recognises, read, (_WRITER,))
