"""A pasted class list as names, with every other line, cell and column accounted for. No Django."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from vedaclass.files.choices import Choices, SourcePart
from vedaclass.language.letters import visible
from vedaclass.school.class_cells import (
    PRIVATE,
    Heading,
    NameSkipReason,
    heading_of,
    is_first_name,
    is_surname,
    why_no_name,
)
from vedaclass.school.names import same, tidy, told_apart

ONE, SEVERAL = "one", "several"
_NUMBERING = re.compile(
    r"^\W*\d{1,3}\W+(?=[^\W\d](?:[^\W\d]|\. ?\w))|(?:^|\s)\d{1,3}\s*[.)](?=\s*[^\W\d])"
)
_COUNTER = re.compile(r"\d{1,3}[.)]?")
# The end of a sentence, and not of an initial.
_FULL_STOP = re.compile(r"(?<=[^\W\d][a-zа-яё])\.$")
_EDGES = ' "“”•·*-–—|,;'
_WIDEST = 30

Cells = list[str]


@dataclass
class ClassList:
    choices: Choices
    # Whether neighbouring names on a line are `ONE` pupil or `SEVERAL`; empty while it is unsure.
    lines: str = ""
    # The first line of which that can be asked.
    example: str = ""
    parts: list[SourcePart] = field(default_factory=list)
    columns: list[SourcePart] = field(default_factory=list)
    # Each part that she may see as a pupil, and the name that it would be saved under.
    pupils: list[tuple[SourcePart, str]] = field(default_factory=list)
    known: frozenset[str] = frozenset()

    @property
    def names(self) -> list[str]:
        return [name for part, name in self.pupils if part.kept]

    def add(self, text: str, why: NameSkipReason | None = None) -> None:
        why = why or (NameSkipReason.KNOWN if same(text) in self.known else None)
        self.parts.append(self.choices.part(text, why or ""))


def read_class_list(
    pasted: str, choices: Choices | None = None, lines: str = "", known: Iterable[str] = ()
) -> ClassList:
    """`lines` is her answer about lines such as "Lee, Ann"; `known` are in the class already."""
    found = ClassList(choices or Choices(), lines, known=frozenset(map(same, known)))
    rows, separator = _rows(pasted)
    top = next((at for at, row in enumerate(rows[:-1]) if _is_headings(row)), len(rows))
    if top < len(rows):
        for row in rows[: top + 1]:
            found.add(
                _joined(row), NameSkipReason.HEADING if row is rows[top] else NameSkipReason.TITLE
            )
        rest = _read_table(found, rows[top], rows[top + 1 :])
    elif separator == "\t" and sum(len(row) > 1 for row in rows) > 1:
        rest = _without_other_columns(found, rows)
    else:
        rest = rows
    _read_lines(found, rest, in_columns=separator == "\t" and len(rest) > 1)
    listed = [part for part in found.parts if part.kept or not part.reason]
    names = told_apart([part.text for part in listed if part.kept], found.known)
    found.pupils = [(part, next(names) if part.kept else part.text) for part in listed]
    return found


def _rows(pasted: str) -> tuple[list[Cells], str]:
    lines = [line for line in visible(pasted).splitlines() if line.strip()]
    counts = {sign: sum(sign in line.strip(" ,;") for line in lines) for sign in "\t;|,"}
    # A comma may stand inside an address on every line of a table that is parted otherwise.
    separator = next(sign for sign, count in counts.items() if 2 * count >= max(counts.values()))
    try:
        rows = list(csv.reader((f"{line}\n" for line in lines), delimiter=separator, strict=True))
    except csv.Error:
        # A spreadsheet quotes a cell that holds a line break; a person's stray quote is just text.
        rows = [line.split(separator) for line in lines]
    rows = [list(map(_bare, row)) for row in rows]
    return [row for row in rows if any(row)], separator


def _bare(cell: str) -> str:
    cell = _FULL_STOP.sub("", tidy(cell).strip(_EDGES))
    return cell[1:-1] if re.fullmatch("«[^«»]*»", cell) else cell


def _joined(cells: Iterable[str]) -> str:
    return ", ".join(filter(None, cells))


def _cell(row: Cells, at: int) -> str:
    return row[at] if at < len(row) else ""


def _is_headings(row: Cells) -> bool:
    kinds = [heading_of(cell) for cell in row if cell]
    return len(kinds) > 1 and bool(set(kinds) - {None, Heading.OTHER} or all(kinds[1:]))


def _column(found: ClassList, title: str, cells: Cells, wanted: bool) -> bool:
    """Lists a column, and says whether it goes into the names."""
    label = title or f"#{len(found.columns) + 1}"
    part = found.choices.part(f"column {label}", "" if wanted else NameSkipReason.NOT_A_NAME)
    sample = _joined(cells)
    found.columns.append(replace(part, text=f"{title}: {sample}" if title else sample))
    return part.kept


def _read_table(found: ClassList, headings: Cells, rows: list[Cells]) -> list[Cells]:
    """Reads the rows under headings, and gives back the lines that were typed among them."""
    typed = [row for row in rows if len(row) == 1]
    for row in filter(_is_headings, rows):
        found.add(_joined(row), NameSkipReason.HEADING)
    rows = [row for row in rows if len(row) > 1 and not _is_headings(row)]
    width = max(map(len, rows), default=0)
    cells = {at: [_cell(row, at) for row in rows] for at in range(width)}
    kinds = {at: heading_of(_cell(headings, at)) for at in cells if _holds_more(cells[at])}
    best = next((kind for kind in list(Heading)[:-1] if kind in kinds.values()), None)
    # Lists side by side have a column of names each.
    starts = [at for at in kinds if kinds[at] is best][: None if best else 1]
    used = [at for at in kinds if _column(found, _cell(headings, at), cells[at], at in starts)]
    surnames = [at for at in kinds if kinds[at] is Heading.SURNAME and at not in used]
    children = []
    for row in rows:
        for nth, columns in enumerate(_side_by_side(used, starts)):
            name = tidy(" ".join(_NUMBERING.sub(" ", _cell(row, at)) for at in columns))
            surname = _cell(row, _at_or(surnames, nth, width))
            children.append((name or surname, surname if name else "", row if not nth else []))
    count = Counter(same(name) for name, *_ in children)
    initials = Counter((same(name), same(surname[:1])) for name, surname, _ in children)
    for name, surname, row in children:
        if name:
            if surname and count[same(name)] > 1:
                is_shared = initials[same(name), same(surname[0])] > 1
                name += f" {surname}" if is_shared else f" {surname[0]}."
            for text, why in _pieces(name):
                found.add(text, why)
        elif _holds_more(row):
            found.add(_joined(row), NameSkipReason.NAMELESS)
    return typed


def _at_or(columns: list[int], nth: int, otherwise: int) -> int:
    return columns[nth] if nth < len(columns) else otherwise


def _side_by_side(used: list[int], starts: list[int]) -> list[list[int]]:
    edges = [0, *starts[1:], max(used, default=0) + 1]
    return [[at for at in used if edges[n] <= at < edges[n + 1]] for n in range(len(edges) - 1)]


def _holds_more(cells: Cells) -> bool:
    """Whether there is more than numbering."""
    return any(cell and not _COUNTER.fullmatch(cell) for cell in cells)


def _without_other_columns(found: ClassList, rows: list[Cells]) -> list[Cells]:
    """With no headings, a column is left out when most of it is not names."""
    wide = [row for row in rows if len(row) > 1]
    for at in range(min(_WIDEST, max(map(len, wide)))):
        cells = [row[at] for row in wide if _cell(row, at)]
        if _holds_more(cells):
            names = sum(
                next(_pieces(cell), ("", NameSkipReason.NOT_A_NAME))[1] is None for cell in cells
            )
            # A house number marks an address; a pupil's own number stands first.
            numbered = sum(bool(re.search(r"[^\W\d]\W+\d{1,3}\b(?![./-])", c)) for c in cells)
            wanted = 2 * names >= len(cells) and (not found.columns or 2 * numbered < len(cells))
            if not _column(found, "", cells, wanted):
                for row in wide:
                    row[at : at + 1] = [""]
    return rows


def _pieces(cell: str) -> Iterator[tuple[str, NameSkipReason | None]]:
    """A cell's label, name and private tail, as in "5А: Аня 01.02.2015"."""
    if why := why_no_name(cell):
        label, _, rest = cell.partition(":")
        listing = why is NameSkipReason.TITLE and rest and re.search(r"\d|(?i:^список|list)", label)
        if not listing:
            yield cell, why
            return
    label, colon, rest = cell.partition(":")
    if colon and rest and not PRIVATE.search(label):
        yield label, NameSkipReason.TITLE
        cell = rest
    private = PRIVATE.search(cell)
    for name in filter(None, map(_bare, _NUMBERING.split(cell[: private and private.start()]))):
        yield from ((each, why_no_name(each)) for each in _run_together(name))
    if private:
        yield cell[private.start() :], NameSkipReason.PRIVATE


def _run_together(text: str) -> list[str]:
    """The children in "Аня и Боря" or "Аня Боря Вера". Two names alone may be one child's."""
    words = re.split(r",? и |,? ", text)
    several = len(words) > 2 or len(words) != len(text.split()) or "," in text
    return words if several and all(map(is_first_name, words)) else [text]


def _children_of(row: Cells) -> Iterator[list[tuple[str, NameSkipReason | None]]]:
    """A line's pieces, cut wherever a number begins the next child."""
    pieces: list[tuple[str, NameSkipReason | None]] = []
    counted, has_words = False, _holds_more(row)
    for cell in filter(None, row):
        if _COUNTER.fullmatch(cell) and (counted or not pieces) and has_words:
            yield pieces
            pieces, counted = [], True
            continue
        for piece in filter(None, map(_bare, re.split(r"[\t,;]", cell))):
            at_home = (
                bool(pieces) and pieces[-1][1] is NameSkipReason.PRIVATE and re.search(r"\d", piece)
            )
            for text, why in _pieces(piece):
                if not why and _NUMBERING.search(piece):
                    yield pieces
                    pieces = []
                elif at_home and not why:
                    why = NameSkipReason.PRIVATE
                pieces.append((text, why))
    yield pieces


def _read_lines(found: ClassList, rows: list[Cells], *, in_columns: bool) -> None:
    lines = [pieces for row in rows for pieces in _children_of(row) if pieces]
    named = [names for line in lines if (names := [text for text, why in line if not why])]
    if crowded := [names for names in named if len(names) > 1]:
        found.example = _joined(crowded[0])
        found.lines = found.lines or _likely(crowded, len(named), in_columns)
    for line in lines:
        names = [text for text, why in line if not why]
        for name in [" ".join(names)] if names and found.lines == ONE else names:
            found.add(name)
        for text, why in line:
            if why:
                found.add(text, why)


def _likely(crowded: list[Cells], lines: int, in_columns: bool) -> str:
    """Whether "Лис, Аня" is one child, as far as the names and the list's shape prove it."""
    first_names_only = [all(map(is_first_name, names)) for names in crowded]
    if all(first_names_only) or max(map(len, crowded)) > 3:
        return SEVERAL
    if 2 * sum(sum(map(is_surname, names)) == 1 for names in crowded) > len(crowded):
        return "" if any(first_names_only) and not in_columns else ONE
    if not in_columns and all(" " in name for names in crowded for name in names):
        return SEVERAL
    return SEVERAL if lines == 1 and len(crowded[0]) > 2 else ""
