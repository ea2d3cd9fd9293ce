"""GIFT, Moodle's text format, in and out."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from quiz import numbers
from quiz.faults import Fault
from quiz.formats.base import TEXT_TYPE, Format, Writer, pgettext_noop
from quiz.formats.moodle import cloze, conventions, gift_writing
from quiz.formats.moodle.descriptions import Descriptions
from quiz.formats.parsing import keys
from quiz.formats.parsing.html_text import (
    Converters,
    as_written,
    from_either,
    from_html,
    from_markdown,
)
from quiz.formats.parsing.labels import masked
from quiz.formats.parsing.numbers import number_item
from quiz.formats.parsing.source import SourceFile
from quiz.formats.results import AsideRole, Found, Item, Loss, Note, Place, Reason, Skipped
from quiz.formats.typed.sections import TITLE
from quiz.kinds.gaps.key import Gap
from quiz.questions import MOST_ANSWERS, Kind, Option, Question
from vedaclass.files import Line
from vedaclass.richtext import markup

# While an item is taken apart, each escaped sign hides as a surrogate, which no text contains.
_HIDDEN = {sign: chr(0xD800 + at) for at, sign in enumerate("\\~=#{}:n")}
_SHOWN = {ord(hidden): "\n" if sign == "n" else sign for sign, hidden in _HIDDEN.items()}
_FORMATS: Converters = {
    "html": from_html,
    "plain": as_written,
    "markdown": from_markdown,
    "moodle": from_either,
}
_FORMAT = re.compile(r"\s*+\[(html|plain|markdown|moodle)\]", re.IGNORECASE)
_TITLE = re.compile(r"::(.*?)::", re.DOTALL)
_WEIGHT = re.compile(r"\s*+%(-?[\d.,]{1,12})%")
_SURE = re.compile(
    r"^[ \t]*+(?:\$CATEGORY:|::[^\n]{0,200}?::)"
    r"|\{\d{0,4}:[A-Z_]{2,20}:|(?<![{\\^_])\{\s*+(?:[=~#]|(?:T|F|TRUE|FALSE)\s*+[#}])",
    re.MULTILINE | re.IGNORECASE,
)
# A title typed above the questions: no sentence, and none of GIFT's signs.
_HEADING = re.compile(r"(?!.*::)[^{}\[<=~\ud800-\udfff]{1,100}(?<![.?!:])")
_FORMULA = re.compile(r"\\\\|\\\((?:(?!\\\().)*?\\\)|\$\$[^$~]++\$\$|⟦picture:[^⟦⟧]*+⟧")
_IN_FORMULA = re.compile(r"\\(?:n(?:eq?|u|ot|otin|abla|eg)\b|.)|[~=#{}]")
_TILDE_KEY = re.compile(r"(?<!\S)~=(?= *+[^\s=~])")
_BRACED = re.compile(r"\{([^{}]*+)\}")
_LIKELY = re.compile(r"\{[^{}\n]*\}\.?[ \t]*$", re.MULTILINE)


@dataclass
class _Block:
    number: int
    topic: str
    tags: list[str]
    lines: list[str] = field(default_factory=list)
    indents: list[int] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    opened: bool = False
    closed: bool = False

    def takes(self, text: str, after_gap: bool) -> bool:
        """Blank lines part items, but people also leave them out, or double-space the file."""
        if text.startswith("::"):
            return False
        if self.closed:
            return not after_gap and ("{" not in text or bool(cloze.START.search(text)))
        if not after_gap:
            return True
        if self.opened:
            return text[0] in "=~#}" or self.lines[-1].endswith(("{", "#"))
        return text[0] == "{" or (len(self.lines) == 1 and self.lines[0].endswith("::"))


def recognises(source: SourceFile) -> bool:
    # The braces of formulas and code are no answers.
    text = masked(source.opening)
    lines = sum(bool(line.strip()) for line in text.split("\n"))
    if _SURE.search(text):
        return not source.header and text.count("{") + text.count("$CATEGORY") >= lines / 30
    named = ".gift" in source.name.lower()
    return named or (not re.search(r"[\t;\\]", text) and len(_LIKELY.findall(text)) > lines * 0.6)


def read(source: SourceFile) -> Iterator[Item]:
    descriptions = Descriptions(source)
    for at, block in enumerate(_blocks(source, _title_apart(source.lines))):
        is_heading = at == 0 and len(block.lines) == 1 and _HEADING.fullmatch(block.lines[0])
        if is_heading and conventions.PASSAGE not in block.tags:
            source.title = block.lines[0]
            source.by_line.set_aside(AsideRole.TITLE, block.numbers)
            continue
        read, lines = _GiftItem(source, block), source.by_line.take(block.numbers)
        if description := read.description():
            descriptions.meet(description, read.place, lines, block.topic, block.tags)
        else:
            yield descriptions.given_to(replace(read.item(), source=lines), block.topic, block.tags)
    descriptions.close()


def _title_apart(lines: list[Line]) -> list[Line]:
    at = next((at for at, line in enumerate(lines) if line.text.strip()), len(lines))
    first, below, *_ = (*(line.text.strip() for line in lines[at : at + 2]), "", "")
    if TITLE.fullmatch(first) and _HEADING.fullmatch(first) and not below.startswith("{"):
        return [*lines[: at + 1], Line(0, ""), *lines[at + 1 :]]
    return lines


def _blocks(source: SourceFile, lines: Iterable[Line]) -> Iterator[_Block]:
    block, topic, gap = None, "", False
    tags: list[str] = []
    for line in lines:
        text = line.text.strip()
        if not text:
            gap = True
        elif text.startswith("//"):
            tags += re.findall(r"\[tag:([^\]]{1,50})\]", text)
            source.by_line.set_aside(AsideRole.INSTRUCTION, [line.number])
        elif text[:10].upper() == "$CATEGORY:":
            topic, gap = conventions.topic_of(text[10:]), True
            source.by_line.set_aside(AsideRole.TITLE, [line.number])
        else:
            text = _FORMULA.sub(_shielded, text)
            if "\\" in text:
                for sign, hidden in _HIDDEN.items():
                    text = text.replace(f"\\{sign}", hidden)
            if block and not block.takes(text, gap):
                yield block
                block = None
            block = block or _Block(line.number, topic, tags)
            block.lines.append(text)
            block.indents.append(len(line.text) - len(line.text.lstrip()))
            block.numbers.append(line.number)
            block.opened |= "{" in text
            block.closed |= block.opened and "}" in text
            tags, gap = [], False
    if block:
        yield block


def _shielded(found: re.Match[str]) -> str:
    """Escapes what a teacher left bare in a formula, where GIFT's signs are TeX's."""
    if found[0] == "\\\\" or found[0].count("{") != found[0].count("}"):
        return found[0]
    is_bare = bool(re.search(r"(?<!\\)\{", found[0]))

    def escaped(sign: re.Match[str]) -> str:
        typed = sign[0]
        if len(typed) == 1:
            return _HIDDEN[typed]
        if len(typed) > 2 or (is_bare and typed[1] in "\\{}n"):
            return _HIDDEN["\\"] + "".join(_HIDDEN[x] if x in "\\{}" else x for x in typed[1:])
        return _HIDDEN.get(typed[1], typed)

    return _IN_FORMULA.sub(escaped, found[0])


class _GiftItem:
    def __init__(self, source: SourceFile, block: _Block) -> None:
        self._source, self._block = source, block
        self.place = Place("line", block.number)
        raw = "\n".join(block.lines)
        if "<pre" in raw or ("\n```" in raw and "[markdown]" in raw):
            raw = _with_code(block)
        title = _TITLE.match(raw)
        self._title = title[1].translate(_SHOWN) if title else ""
        raw = raw[title.end() :] if title else raw
        style = _FORMAT.match(raw)
        self._style = style[1].lower() if style else "moodle"
        self._raw = raw[style.end() :] if style else raw

    def description(self) -> str:
        """Its text, if it has no answers and asks for none."""
        if "{" in self._raw or "}" in self._raw:
            return ""
        text = self._text(self._raw)
        asks = text.endswith("?") or re.search(r"^[=~]", self._raw, re.MULTILINE)
        return "" if asks and conventions.PASSAGE not in self._block.tags else text

    def item(self) -> Item:
        raw, feedback = self._raw, ""
        braces = (raw.count("{"), raw.count("}"))
        if raw.count("~") + raw.count("=") > 40 * MOST_ANSWERS:
            return Skipped(self.place, Fault.TOO_MANY_OPTIONS, self._text(raw.partition("{")[0]))
        if cloze.START.search(raw):
            item = _unhidden(cloze.embedded(self.place, raw, self._text))
        else:
            before, _, rest = raw.partition("{")
            inside, _, after = rest.partition("}")
            text = self._text(f"{before}_____{after}" if after.strip() else before) or self._title
            if "####" in inside:
                inside, _, feedback = inside.rpartition("####")
            if braces == (0, 0):
                return Skipped(self.place, Reason.NOT_A_QUESTION, text)
            if braces != (1, 1) or "}" in before or conventions.ONE_GAP in self._block.tags:
                item = self._gaps() or Skipped(self.place, Reason.BRACES, text)
            else:
                item = self._answered(text, inside.strip())
        return conventions.finished(item, self._block.tags, self._block.topic, self._rich(feedback))

    def _text(self, raw: str, style: str = "") -> str:
        text = raw.replace("\n", " ").translate(_SHOWN).strip()
        return _FORMATS[style or self._style](text, partial(conventions.from_address, self._source))

    def _rich(self, raw: str, style: str = "") -> str:
        """An answer or feedback, which may name a format of its own."""
        own = _FORMAT.match(raw)
        return self._text(raw[own.end() :], own[1].lower()) if own else self._text(raw, style)

    def _answers(self, parts: list[str], style: str = "") -> list[conventions.WeightedAnswer]:
        answers = []
        for raw in parts:
            weighted = _WEIGHT.match(raw, 1)
            weight = conventions.weight(weighted[1]) if weighted else 100 * (raw[0] == "=")
            text = self._rich(raw[weighted.end() if weighted else 1 :].partition("#")[0], style)
            answers.append(conventions.WeightedAnswer(text, weight))
        return answers

    def _answered(self, text: str, inside: str) -> Item:
        if not inside:
            return conventions.essay(self.place, text)
        if inside.startswith("#"):
            parts = _split(inside[1:].partition("~")[0].strip())
            return _number(self.place, text, self._answers(parts, "plain"))
        if "~" in inside:
            return self._choice(text, _without_tildes(inside))
        if "=" in inside and "->" in inside:
            sides = [each[1:].partition("->") for each in _split(inside)]
            pairs = (Option(self._rich(a), match=b.translate(_SHOWN).strip()) for a, _, b in sides)
            return Found(self.place, Question(Kind.MATCH, text, tuple(pairs)))
        word = inside.partition("#")[0].strip()
        if word in ("T", "TRUE", "F", "FALSE"):
            return Found(self.place, keys.true_or_false(text, keys.truth(word, loosely=True)))
        as_text = bool({conventions.AS_TEXT, conventions.ONE_GAP} & set(self._block.tags))
        answers = self._answers(_split(inside), "plain")
        return conventions.short_answer(self.place, text, answers, as_text)

    def _choice(self, text: str, inside: str) -> Item:
        parts = _split(inside)
        right = sum(part[0] == "=" for part in parts)
        spaced = [each for each in re.split(r"(?=~)|\n(?==)|\s(?==\S)", inside) if each.strip()]
        if right > 1 and len(spaced) != len(parts):
            # Some = is glued to its neighbours or stands alone: it may be a key, or arithmetic.
            draft = keys.choice(text, [each.text for each in self._answers(spaced)], ())
            return Skipped(self.place, Reason.AMBIGUOUS_KEY, text, {"key": "="}, draft)
        answers = self._answers(parts)
        several = not right and any(answer.weight > 0 for answer in answers)
        return conventions.choice(self.place, text, answers, several)

    def _gaps(self) -> Item | None:
        """Several missing words, each written as GIFT writes one."""
        pieces, gaps = _BRACED.split(self._raw, maxsplit=MOST_ANSWERS + 1), []
        if re.search("[{}]", "".join(pieces[::2])):
            return None
        notes: tuple[Note, ...] = ()
        for at in range(1, len(pieces), 2):
            inside = pieces[at].partition("####")[0].strip()
            item = self._answered("", inside) if inside[:1] in ("=", "~", "#") else None
            if not isinstance(item, Found) or not (gap := _as_gap(item.question)):
                return None
            gaps.append(gap)
            pieces[at], notes = markup.gap(len(gaps)), notes + item.notes
        return cloze.gapped(self.place, self._text("".join(pieces)), gaps, notes=notes)


def _with_code(block: _Block) -> str:
    """A line end is a space in GIFT, but within a block of code it stays, with the indent."""
    parts, in_code = [], False
    for line, indent in zip(block.lines, block.indents, strict=True):
        parts += [_HIDDEN["n"] + " " * indent if in_code else "\n", line]
        if "<pre" in line or "</pre" in line:
            in_code = line.rfind("<pre") > line.rfind("</pre")
        elif line.startswith("```"):
            in_code = not in_code
            parts[-2] = _HIDDEN["n"]
    return "".join(parts[1:])


def _unhidden(item: Item) -> Item:
    if not isinstance(item, Found):
        return item
    return replace(item, question=item.question.map_texts(lambda text: text.translate(_SHOWN)))


def _as_gap(question: Question) -> Gap | None:
    if question.kind is Kind.NUMBER and question.tolerance:
        return Gap([f"{question.right[0]} ± {numbers.written(question.tolerance)}"])
    is_one_answer = question.kind in (Kind.CHOICE, Kind.TEXT, Kind.NUMBER)
    return Gap(question.right, question.wrong) if is_one_answer else None


def _without_tildes(inside: str) -> str:
    """`~=` marks the key, as in Moodle's gaps, unless another sign does: then = is text."""
    marked = len(_TILDE_KEY.findall(inside))
    is_keyed = re.search(r"(?:^|\n)=|\s=\S|~\s*+%", inside)
    return inside if is_keyed or marked == inside.count("~") else _TILDE_KEY.sub("=", inside)


def _split(inside: str) -> list[str]:
    """Each answer with its leading sign. A lone answer needs none."""
    if inside[:1] not in ("=", "~"):
        inside = f"~{inside}" if "~" in inside else f"={inside}"
    lines = re.split(r"\n(?=[=~])", inside)
    # With one answer to a line, a bare = further on is text, as in "~2+2=5".
    if len(lines) > 1 and not any(re.search(r"~|\s=\S", line[1:]) for line in lines):
        return lines
    return re.findall(r"[=~][^=~]*", inside)


def _number(place: Place, text: str, answers: list[conventions.WeightedAnswer]) -> Item:
    best = next((answer.text for answer in answers if answer.weight >= 99.9), "")
    value, _, tolerance = best.partition(":")
    low, is_range, high = best.partition("..")
    if is_range and None not in (ends := (numbers.parse(low), numbers.parse(high))):
        start, stop = (end or 0 for end in ends)
        value, tolerance = str((start + stop) / 2), str((stop - start) / 2)
    return number_item(place, text, value, tolerance, notes=conventions.partial_credit(answers))


_WRITER = Writer(
    "gift",
    "GIFT",
    pgettext_noop("file", "For Moodle, as text"),
    ".gift.txt",
    TEXT_TYPE,
    gift_writing.write,
    kinds=gift_writing.KINDS,
    lacks=(Loss.PICTURE, Loss.UNIT),
    losses=gift_writing.losses,
    for_pupils=True,
    menu_order=3,
)
GIFT = Format("gift", _WRITER.name, recognises, read, (_WRITER,))
