"""A test as teachers type it, in Word or as text: from each outlined question to its key."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from quiz.faults import Fault
from quiz.formats.base import Format, pgettext_noop
from quiz.formats.parsing import keys
from quiz.formats.parsing.labels import BULLET, Label, inline_starts, label_of, stands_at, unmarked
from quiz.formats.parsing.source import SourceFile
from quiz.formats.results import Found, Item, Place, Reason, Skipped
from quiz.formats.typed.entries import EntryPart, TypedEntry
from quiz.formats.typed.key_lists import pairs_in
from quiz.formats.typed.open_questions import open_question
from quiz.formats.typed.outline import IN_SERIES, KEY_LINE, outline
from quiz.formats.typed.pasted import regular
from quiz.formats.typed.sections import TITLE
from quiz.questions import MOST_ANSWERS, Kind, Option, Question
from vedaclass.files import Line
from vedaclass.files.content import EMPHASES

_TO_MATCH = re.compile(r"соответствие|соотнеси|сопоставь|(?:^|\. )match\b", re.IGNORECASE)
_NUMBERED = re.compile(r"\d{1,5}[.)]\s*\S[^\t;]*[?:]$|(?:вопрос|задание|question)\s*№?\s*\d", re.I)
_LOOSE_LABEL = re.compile(r"(\w)(?::|\s[-–—])\s+")
_POINTS = re.compile(r"\s\(\d{1,2} ?(?:балл\w*|б\.?|points?|marks?)\)$", re.IGNORECASE)
_REMARKED = re.compile(r"([^\W\d])(?:\)?\s\(|[.)]\s|\s[-–—]\s)(\S+(?: \S+){2,})")
_MORE_LABELS = re.compile(r"(?:^|\s)\w\)")
_FIRST_INLINE = re.compile(r"\s[*+]?[aаAА1]\).+\s[*+]?[bбBБ2]\)")


def recognises(source: SourceFile) -> bool:
    corrections = source.corrections
    if corrections.separator or corrections.header or corrections.columns:
        return False
    opening = [Line(0, line[:500]) for line in source.opening.split("\n", 2000)]
    lines = [text for line in regular(opening) if (text := line.text.strip())]
    if source.header:
        # The table may be only the test's list of keys, or the pairs of one question.
        return source.content.kind != "workbook" and _signs(_outside(source, lines)) > 2
    if source.content.kind == "workbook" and sum(x.count("\t") > 1 for x in lines) * 2 > len(lines):
        return False
    signs = _signs(lines)
    return signs > 0 and signs * 25 >= len(lines)


def _outside(source: SourceFile, lines: list[str]) -> list[str]:
    if source.header and source.content.kind == "text":
        return list(takewhile(lambda line: source.table.separator not in line, lines))
    cells = (cell for rows in source.content.sheets.values() for row in rows for cell in row.cells)
    inside = {line.strip()[:500] for cell in cells for line in cell.split("\n")}
    return [line for line in lines if line.partition("\t")[0].strip() not in inside]


def _signs(lines: list[str]) -> int:
    """How many lines look like a part of a typed test."""
    labels = [label_of(line) for line in lines]
    signs = 0
    for at, (line, label) in enumerate(zip(lines, labels, strict=True)):
        below = labels[at + 1] if at + 1 < len(lines) else None
        if at and label and label.is_first and (label.sign or "\t" not in line[2:]):
            listed = below and not below.is_first and below.is_number == label.is_number
            asked = lines[at - 1].endswith(("?", ":")) and not label.is_number
            nested = not label.is_number or labels[at - 1] or lines[at - 1].endswith("?")
            signs += bool(nested and (listed or asked or inline_starts(line, label, below)))
        signs += bool(KEY_LINE.match(line) or _NUMBERED.match(line) or _FIRST_INLINE.search(line))
        signs += bool(at and BULLET.match(line) and lines[at - 1].endswith(("?", ":")))
        signs += bool(label and label.is_number and "\t" not in line and "___" in line)
        signs += bool(at and line[0] in "+-" and lines[at - 1].startswith("? "))
        signs += bool(at and label and label.is_first and IN_SERIES.match(lines[at - 1]))
    return signs


def read(source: SourceFile) -> Iterator[Item]:
    for at, entry in enumerate(outline(source.lines)):
        if entry.is_heading:
            source.title = source.title if at else _title(entry)
            continue
        if (
            not (at or entry.number)
            and len(entry.parts) > 1
            and TITLE.fullmatch(entry.parts[0].text)
        ):
            source.title = entry.parts.pop(0).text
        entry.key = _POINTS.sub("", entry.key)
        item = _item(entry)
        names = entry.pictures
        picture, notes = source.first_picture(
            [source.content.pictures.get(name) for name in names] + [None] * entry.other_pictures
        )
        explanation = "\n".join(entry.explanation)
        if isinstance(item, Found):
            question = replace(item.question, picture=picture, explanation=explanation)
            yield Found(item.place, question, notes)
        else:
            draft = item.draft and replace(item.draft, picture=picture, explanation=explanation)
            yield replace(item, draft=draft, notes=notes)


def _title(heading: TypedEntry) -> str:
    """The school's name often stands above the test's."""
    lines = [part.text for part in heading.parts]
    named = (line for line in lines if re.search("тест|работа|викторина|test|quiz", line.lower()))
    return next(named, lines[0])


def _item(entry: TypedEntry) -> Item:
    place = Place("line", entry.line)
    if not entry.parts:
        return Skipped(place, Fault.NO_TEXT, " ".join(map(str, entry.options)) or entry.key)
    parts, options = entry.parts, entry.options
    if not options:
        parts, options = _unlabelled(entry)
    text = "\n".join(part.text for part in parts)
    if not options:
        return open_question(place, text, entry)
    if len(options) > MOST_ANSWERS:
        return Skipped(place, Fault.TOO_MANY_OPTIONS, text)
    if len(entry.groups) == 2 and (pairs := _matched(entry)):
        return Found(place, Question(Kind.MATCH, text, pairs))
    # Statements that the options speak of belong to the question.
    text = "\n".join([text, *(str(part) for group in entry.groups[:-1] for part in group)])
    return _choice(place, text, options, entry)


def _unlabelled(entry: TypedEntry) -> tuple[list[EntryPart], list[EntryPart]]:
    """Bare lines under a question are its options, if bullets, a mark or the key say so."""
    parts = entry.parts
    bullet = next((at for at, part in enumerate(parts) if at and BULLET.match(part.text)), 0)
    asks = next((at + 1 for at, part in enumerate(parts) if part.text.endswith(("?", ":"))), 0)
    start = min(filter(None, (bullet, asks)), default=1)
    if len(parts) - start < 2:
        return parts, []
    starred = all(part.text.startswith("*") for part in parts[start:])
    options = [
        replace(part, text=part.text[found.end() + starred :].strip())
        if (found := BULLET.match(part.text))
        else part
        for part in parts[start:]
    ]
    options = _loosely_labelled(options)
    if options[0].label:
        return parts[:start], options
    named = entry.key and not isinstance(keys.resolve(entry.key, [o.text for o in options]), Reason)
    if named or (not entry.key and (bullet or asks or any(each.emphasis for each in options))):
        return parts[:start], options
    return parts, []


def _loosely_labelled(options: list[EntryPart]) -> list[EntryPart]:
    """ "а - Марс" and "A: Mars" are labels only where every option has one, in turn."""
    labelled = [
        replace(part, text=part.text[found.end() :], label=Label(found[1], ")", False, 0))
        for at, part in enumerate(options)
        if (found := _LOOSE_LABEL.match(part.text)) and stands_at(found[1], at)
    ]
    return labelled if len(labelled) == len(options) else options


def _emphasised(options: list[EntryPart]) -> set[int]:
    """The options that stand out, unless bold says one thing and underlining another."""
    for marks in ([each.emphasis for each in options], [each.label_emphasis for each in options]):
        ways = {frozenset(at for at, mark in enumerate(marks) if mark & kind) for kind in EMPHASES}
        if telling := [way for way in ways if 0 < len(way) < len(options)]:
            return set(telling[0]) if len(telling) == 1 else set()
    return set()


def _split_remark(entry: TypedEntry, texts: list[str], labels: list[str]) -> None:
    """In "b. Because it is a star" the sentence explains the key, unless it is another option."""
    found = _REMARKED.fullmatch(entry.key[:2000])
    if found and keys.resolve(entry.key, texts, labels) is Reason.KEY_NOT_AN_OPTION:
        key, remark = keys.resolve_label(found[1], texts, labels), found[2].lower()
        named = {at for at, text in enumerate(texts) if remark.startswith(text.lower()[:20])}
        if not isinstance(key, Reason) and named <= key and not _MORE_LABELS.search(remark):
            entry.key = found[1]
            unpaired = remark.count(")") > remark.count("(")
            entry.explanation.insert(0, found[2].rstrip(").") if unpaired else found[2])


def _choice(place: Place, text: str, options: list[EntryPart], entry: TypedEntry) -> Item:
    labels = [option.label.name if option.label else "" for option in options]
    texts = _unpunctuated([option.text for option in options])
    bare, starred = unmarked(texts)
    marked = {at for at, option in enumerate(options) if option.label and option.label.marked}
    shown = next((x for x in (marked, starred) if 0 < len(x) < len(texts)), _emphasised(options))
    # An option with nothing but a picture must not vanish and leave an easier question behind.
    texts, bare = ([each or " " * entry.other_pictures for each in both] for both in (texts, bare))
    if not entry.key:
        return Found(place, keys.choice(text, bare if shown is starred else texts, shown))
    _split_remark(entry, texts, labels)
    order = keys.sequence(entry.key, labels)
    if len(order) > 1 and keys.TO_ORDER.search(text) and not entry.key_in_doubt:
        return Found(place, Question(Kind.ORDER, text, tuple(Option(texts[at]) for at in order)))
    lettered = entry.key[0].isalpha() and not labels[0].isdigit()
    key = (keys.resolve_label if lettered else keys.resolve)(entry.key, texts, labels)
    texts = bare if key == frozenset(starred) else texts
    if entry.key_in_doubt or (not isinstance(key, Reason) and key != (marked or key)):
        key = Reason.AMBIGUOUS_KEY
    if not isinstance(key, Reason) and len(key) > 1 and keys.arranges(entry.key, labels):
        key = Reason.AMBIGUOUS_KEY
    if isinstance(key, Reason):
        return Skipped(place, key, text, {"key": entry.key[:60]}, keys.choice(text, texts, ()))
    return Found(place, keys.choice(text, texts, key))


def _unpunctuated(texts: list[str]) -> list[str]:
    """A list's semicolons and last full stop would show which option came last."""
    if len(texts) > 1 and all(text.rstrip("*+ ").endswith((";", ",")) for text in texts[:-1]):
        return [re.sub(r"(?<=.)[;,.](?=[*+ ]{0,3}$)", "", text) for text in texts]
    return texts


def _matched(entry: TypedEntry) -> tuple[Option, ...]:
    """Two lists, one numbered and one lettered, with a key such as "1-б, 2-а" or "213"."""
    left, right = entry.groups
    sides = [{p.label.name.lower(): p.text for p in group if p.label} for group in (left, right)]
    key = re.sub(r"([^\W\d])\W{0,3}(\d+)", r"\2-\1", entry.key) if entry.key[:1].isalpha() else ""
    pairs = [(str(each.number), each.text.lower()) for each in pairs_in(key or entry.key)]
    if pairs and pairs[0][0] not in sides[0]:
        pairs = [(name, number) for number, name in pairs]
    names = list(sides[1])
    turns = keys.in_turn(entry.key, names)
    instructed = any(_TO_MATCH.search(part.text) for part in entry.parts)
    if instructed and len(turns) == len(sides[0]) > 1 and not entry.key_in_doubt:
        pairs = [(name, names[at]) for name, at in zip(sides[0], turns, strict=True)]
    if sorted(a for a, _ in pairs) != sorted(sides[0]) or any(b not in sides[1] for _, b in pairs):
        return ()
    spare = [text for name, text in sides[1].items() if name not in {b for _, b in pairs}]
    matched = [Option(sides[0][a], match=sides[1][b]) for a, b in pairs]
    return (*matched, *(Option("", match=text) for text in spare))


TYPED_TEST = Format("typed", pgettext_noop("file", "Typed test"), recognises, read)
