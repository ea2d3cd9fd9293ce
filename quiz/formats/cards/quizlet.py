"""Quizlet's text: a term, a separator and a definition, with no header and no quoting."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby, pairwise
from typing import Literal

from quiz.formats.base import Format, pgettext_noop
from quiz.formats.corrections import ColumnRole
from quiz.formats.parsing.numbers import typed_or_number
from quiz.formats.parsing.source import SourceFile
from quiz.formats.results import AsideRole, Found, Item, Place, Reason, Skipped
from quiz.formats.tables.layout import note_layout
from vedaclass.files import Row
from vedaclass.files.delimited import splitter

_NUMBERING = re.compile(r"\s*\d{1,5}[.)]\s+(?=\S)")
# Cards with no separator as such: the alphabet changes, or a question mark ends the front.
_LATIN, _RUSSIAN = r"[A-Za-z][A-Za-z'’ ./()-]{0,80}?", r"[А-Яа-яЁё][А-Яа-яЁё ./()-]{0,80}?"
_UNMARKED = (
    re.compile(rf"({_LATIN})(?: ?[-–—] ?| )(?=[А-Яа-яЁё])([^\t;|A-Za-z]+)"),
    re.compile(rf"({_RUSSIAN})(?: ?[-–—] ?| )(?=[A-Za-z])([^\t;|А-Яа-яЁё]+)"),
    re.compile(r"([^\t;|?]+\?) +(?=\w)([^\t;|?]+)"),
)
_LINKING = re.compile(
    r"(?:that|which|who|where|and|or|but|with|of|котор\w+|где|что|и|или|а|но) \S+ "
)
_SIDES = (ColumnRole.QUESTION, ColumnRole.ANSWER)


def recognises(source: SourceFile) -> bool:
    """Two plain columns are as much a table; these are the files that a table would misread."""
    corrections = source.corrections
    if source.content.sheets or source.header or corrections.header:
        return False
    separator = source.table.separator
    if corrections.join_lines or len(separator) > 1 or _on_one_line(source):
        return True
    if _unmarked(source) or _in_pairs(source):
        return True
    rows = source.table.rows[:500]
    if separator == "\t" and '"' not in source.opening and all(len(x.cells) < 3 for x in rows):
        cards = [list(row.cells) for row in rows]
        longest = _longest_front(cards)
        return any(len(b) == 1 and _runs_on(a, b[0], longest) for a, b in pairwise(cards))
    if separator != "," or ',"' in source.opening or '",' in source.opening:
        return False
    # With commas, only a comma that no space follows parts the sides.
    parted = [line for line in source.opening.split("\n") if "," in line]
    firsts = sum(not line.partition(",")[2].startswith(" ") for line in parted)
    later = [line.partition(",")[2].rstrip(", ") for line in parted]
    prose = any(", " in rest for rest in later) and not any(re.search(r",\S", r) for r in later)
    return prose and firsts * 2 > len(parted)


def _longest_front(cards: list[list[str]]) -> int:
    """In words."""
    return max((len(card[0].split()) for card in cards if len(card) > 1), default=0)


def _runs_on(card: list[str], line: str, longest_front: int) -> bool:
    """Whether a line with no separator goes on with the card above, and is no term left alone."""
    if len(card) < 2 or not (line[:1].islower() or line.startswith("(")):
        return False
    is_long = len(line.split()) > longest_front + 2
    return is_long or card[-1].endswith((",", ":")) or bool(_LINKING.match(line))


def _on_one_line(source: SourceFile) -> str:
    """The separator of cards that end with semicolons in place of line ends."""
    text = source.opening.strip()
    cards = [card for card in text.split(";")[:-1] if card.strip()]
    if "\n" in text or not cards:
        return ""
    marks = (source.corrections.separator, "\t", " - ", ",")
    return next((m for m in marks if m not in ("", ";") and all(m in c for c in cards)), "")


def _unmarked(source: SourceFile) -> re.Pattern[str] | None:
    lines = [line.strip() for line in source.opening.split("\n", 200)[:200] if line.strip()]
    lines = [_NUMBERING.sub("", line[:1500], count=1) for line in lines]
    if source.corrections.separator or len(source.table.separator) > 1:
        return None
    for pattern in _UNMARKED:
        backs = {found[2] for line in lines if (found := pattern.fullmatch(line))}
        if len(backs) > 1 and len(backs) >= 0.8 * (len(lines) - 1):
            return pattern
    return None


def _in_pairs(source: SourceFile) -> bool:
    """As copied from a set's page: a line for each side, and an empty line between cards."""
    blocks = re.split(r"\n\s*\n", source.opening.strip(), maxsplit=200)[:200]
    sizes = [block.count("\n") + 1 for block in blocks]
    parted = [row for row in source.table.rows[:200] if len(row.cells) > 1]
    if source.corrections.separator or len(parted) > len(blocks) or "\t" in source.opening:
        return False
    asks_twice = any("?" in block.partition("\n")[2] for block in blocks)
    return not asks_twice and sizes.count(2) > max(1, 0.7 * len(sizes) - 1)


def _paired(source: SourceFile) -> list[Row]:
    blocks = groupby(source.lines, lambda line: bool(line.text.strip()))
    cards = (list(block) for filled, block in blocks if filled)
    return [_card(first.number, first.text, [x.text for x in rest]) for first, *rest in cards]


def _card(number: int, front: str, back: list[str]) -> Row:
    return Row(number, (front, " ".join(back)) if back else (front,))


def read(source: SourceFile) -> Iterator[Item]:
    separator = _on_one_line(source)
    unit: Literal["item", "line"] = "item" if separator else "line"
    if separator:
        lines = list(enumerate(source.content.text.split(";", 100_000), 1))
    else:
        separator = source.table.separator or "\t"
        lines = [(line.number, line.text) for line in source.lines]
    lines = [(at, text) for at, text in lines if text.strip()]
    if unit == "line" and _in_pairs(source):
        rows, separator = _paired(source), ""
    elif unit == "line" and (pattern := _unmarked(source)):
        rows, separator = _cards(lines, partial(_sides, pattern), source), ""
    else:
        rows = _cards(lines, splitter(separator), source)
    roles = [source.corrections.columns.get(at, role) for at, role in enumerate(_SIDES)]
    note_layout(source, rows, roles, None)
    source.separator = separator
    front, back = (1, 0) if roles[1] is ColumnRole.QUESTION else (0, 1)
    texts = dict(lines)
    if source.title:
        source.by_line.set_aside(AsideRole.TITLE, [lines[0][0]])
    ends = [*(row.number for row in rows[1:]), lines[-1][0] + 1] if rows else []
    for row, end in zip(rows, ends, strict=True):
        place = Place(unit, row.number)
        own = (
            source.by_line.take(range(row.number, end)) if unit == "line" else (texts[row.number],)
        )
        if len(row.cells) == 1:
            draft = typed_or_number(row.cells[0], [])
            yield Skipped(place, Reason.NO_SEPARATOR, row.cells[0], draft=draft, source=own)
        else:
            yield Found(place, typed_or_number(row.cells[front], [row.cells[back]]), source=own)


def _sides(pattern: re.Pattern[str], text: str) -> list[str]:
    found = pattern.fullmatch(text.strip()) if len(text) < 2000 else None
    return list(found.groups()) if found else [text]


def _cards(
    lines: list[tuple[int, str]], split: Callable[[str], list[str]], source: SourceFile
) -> list[Row]:
    numbered = sum(bool(_NUMBERING.match(text)) for _, text in lines) * 2 > len(lines)
    parted = []
    for number, text in lines:
        if numbered and (label := _NUMBERING.match(text)):
            text = text[label.end() :]
        parted.append((number, [side.strip() for side in split(text)]))
    longest, joins = _longest_front([sides for _, sides in parted]), source.corrections.join_lines
    cards: list[tuple[int, list[str]]] = []
    for number, sides in parted:
        above = cards[-1][1] if cards and len(sides) == 1 else []
        if len(above) > 1 and (joins or _runs_on(above, sides[0], longest)):
            cards[-1][1].append(sides[0])
        elif len(sides) == 1 and number == lines[0][0] and len(lines) > 1:
            source.title = sides[0]
        else:
            cards.append((number, sides))
    return [_card(number, front, back) for number, (front, *back) in cards]


QUIZLET = Format("quizlet", pgettext_noop("file", "Cards (Quizlet)"), recognises, read)
