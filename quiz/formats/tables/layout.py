"""Where a table's questions begin and what each column holds, with or without a header."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from quiz.formats.corrections import ColumnRole
from quiz.formats.parsing import keys
from quiz.formats.parsing.headings import WIDEST, Header, header_of, words_of
from quiz.formats.parsing.source import SourceFile
from quiz.formats.results import Aside, AsideRole, Column, Place, Reason
from vedaclass.files import Row

_ORDINAL = re.compile(r"(\d{1,6})(?:[.)]|[.,]0)?")
_LABEL = re.compile(r"(?<!\d)\d{1,2}(?!\d)|\b[^\W\d]$")
_TRANSCRIPTION = re.compile(r"\[.*\]|/.*/")
_SHORT_KEY = re.compile(r"[1-6a-fа-е]", re.IGNORECASE)
STRUCK = re.compile(r"⟦s⟧(?:(?!⟦/?s⟧).)*+⟦/s⟧", re.DOTALL)
_ANSWERS = (ColumnRole.ANSWER, ColumnRole.ANSWER_NUMBER, ColumnRole.OPTION, ColumnRole.WRONG)
_SAMPLE = 100


@dataclass(frozen=True)
class TableLayout:
    rows: list[Row]
    roles: list[ColumnRole]
    # The letter or number that each option's heading prints; empty if they only count from 1.
    labels: list[str]
    # The options' columns, where their headings put them in another order than they stand in.
    order: Sequence[int] = ()

    @cached_property
    def _columns(self) -> dict[ColumnRole, Sequence[int]]:
        columns: dict[ColumnRole, list[int]] = {}
        for at, role in enumerate(self.roles):
            columns.setdefault(role, []).append(at)
        return {**columns, **({ColumnRole.OPTION: self.order} if self.order else {})}

    def cells(self, row: Row, role: ColumnRole) -> list[str]:
        cells = [row.cell(at) for at in self._columns.get(role, ())]
        # Struck-out words are no answer. Only our own sheet, with its passages, means them to show.
        if role in _ANSWERS and ColumnRole.PASSAGE not in self._columns:
            return [STRUCK.sub("", cell).strip() if "⟦" in cell else cell for cell in cells]
        return cells

    def cell(self, row: Row, role: ColumnRole) -> str:
        return "\n".join(filter(None, self.cells(row, role))) if role in self._columns else ""


def lay_out(source: SourceFile) -> TableLayout:
    rows, header = source.table.rows, _header(source)
    if header:
        above = [row for row in rows if row.number < header.row.number]
        heading = [cell.lower() for cell in header.row.cells]
        body = [row for row in rows[len(above) + 1 :] if [*map(str.lower, row.cells)] != heading]
        if body and (whole := _with_second_row(header, body[0])):
            header, body = whole, body[1:]
    else:
        above = _titles(rows) if source.corrections.header is None else []
        body = rows[len(above) :]
    width = min(max((len(row.cells) for row in body), default=0), WIDEST)
    roles = _roles(body[:_SAMPLE], header, max(width, len(header.roles) if header else 0))
    roles = [source.corrections.columns.get(at, role) for at, role in enumerate(roles)]
    source.title = next((cell for row in above for cell in row.cells if cell), "")
    source.title = "" if "template" in source.title.lower() else source.title
    note_layout(source, body, roles, header.row if header else None)
    kept = {row.number for row in body}
    source.by_row.set_aside(AsideRole.TITLE, (row.number for row in rows if row.number not in kept))
    source.asides += _ignored(body, roles, header)
    columns = [at for at, role in enumerate(roles) if role is ColumnRole.OPTION]
    return TableLayout(body, roles, *_labels(header, columns))


def _ignored(rows: list[Row], roles: list[ColumnRole], header: Header | None) -> list[Aside]:
    """Each column that goes into no question. Numbers, points and times are only instructions."""
    columns: dict[int, list[tuple[int, str]]] = {}
    for row in rows:
        for at, cell in enumerate(row.cells):
            if cell and (at >= len(roles) or roles[at] is ColumnRole.IGNORE):
                columns.setdefault(min(at, len(roles)), []).append((row.number, cell))
    asides = []
    for at, filled in columns.items():
        cells = [cell for _, cell in filled]
        known = header and header.roles[at : at + 1] == (ColumnRole.IGNORE,)
        role = AsideRole.INSTRUCTION if known or _counts_up(cells) else AsideRole.LEFT_OUT
        heading = filter(None, [header.row.cell(at) if header else ""])
        asides.append(Aside(Place("row", filled[0][0]), role, (*heading, *cells)))
    return asides


def _labels(header: Header | None, columns: list[int]) -> tuple[list[str], list[int]]:
    """A key of 1 means the column headed "Answer 1", wherever that column stands."""
    found = [_LABEL.search(words_of(header.row.cell(at))) for at in columns] if header else []
    names = [each[0] for each in found if each]
    if len(set(names)) != len(columns) or len({name.isdigit() for name in names}) != 1:
        return [], []
    # Mixed alphabets, as in А, B, С, have no order but the one they stand in.
    if len({name.isascii() for name in names}) > 1:
        return names, []
    ranked = sorted(zip(names, columns, strict=True), key=lambda each: each[0].zfill(2))
    names = [name for name, _ in ranked]
    counted = names == [str(at + 1) for at in range(len(names))]
    return [] if counted else names, [at for _, at in ranked]


def _with_second_row(header: Header, row: Row) -> Header | None:
    """Under a merged "Options" there may be a row of А, Б, В."""
    below = header_of(row).roles
    filled = [at for at, cell in enumerate(row.cells[:WIDEST]) if cell]
    asked = [at for at, role in enumerate(header.roles) if role is ColumnRole.QUESTION]
    if len(filled) < 2 or any(
        at in asked or below[at] in (None, ColumnRole.QUESTION) for at in filled
    ):
        return None
    width = max(len(row.cells), len(header.row.cells))
    cells = tuple(row.cell(at) or header.row.cell(at) for at in range(width))
    return header_of(Row(header.row.number, cells))


def note_layout(
    source: SourceFile, rows: Sequence[Row], roles: Sequence[ColumnRole], header: Row | None
) -> None:
    """Records how the table was read, for the preview."""
    source.separator = source.separator or source.table.separator
    source.header_row = header.number if header else 0
    source.columns = tuple(
        Column(
            header.cell(at)[:100] if header else "",
            role,
            tuple(cell[:100] for cell in _filled(rows[:_SAMPLE], at)[:3]),
        )
        for at, role in enumerate(roles)
    )


def _header(source: SourceFile) -> Header | None:
    chosen = source.corrections.header
    if chosen is None:
        return source.header
    return next((header_of(row) for row in source.table.rows if row.number == chosen), None)


def _titles(rows: list[Row]) -> list[Row]:
    """Lone cells above the table. A question with no answer is reported, not taken for one."""
    for at, row in enumerate(rows[:6]):
        if sum(map(bool, row.cells)) > 1 or row.cells[-1].endswith("?"):
            return rows[:at]
    return []


def _filled(rows: Sequence[Row], column: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(column))]


def _roles(rows: list[Row], header: Header | None, width: int) -> list[ColumnRole]:
    known = dict(enumerate(header.roles)) if header else {}
    roles = {at: role for at, role in known.items() if role}
    free = [at for at in range(width) if at not in roles and _filled(rows, at)]
    if ColumnRole.QUESTION not in roles.values():
        if free and len(free) + len(roles) > 2 and _counts_up(_filled(rows, free[0])):
            free.pop(0)
        if free:
            roles[free.pop(0)] = ColumnRole.QUESTION
    if not {ColumnRole.ANSWER, ColumnRole.ANSWER_NUMBER, ColumnRole.OPTION} & set(roles.values()):
        sounds = [at for at in free if all(map(_TRANSCRIPTION.fullmatch, _filled(rows, at)))]
        roles |= dict.fromkeys(sounds, ColumnRole.EXPLANATION)
        roles |= _answer_roles(rows, [at for at in free if at not in sounds] or free)
    elif header:
        _under_one_heading(roles, [at for at in free if not header.row.cell(at)])
        _never_the_key(rows, roles)
    return [roles.get(at, ColumnRole.IGNORE) for at in range(width)]


def _under_one_heading(roles: dict[int, ColumnRole], unheaded: list[int]) -> None:
    """A merged cell, such as "Options", heads the columns to its right too."""
    for at in unheaded:
        if roles.get(at - 1) in (ColumnRole.OPTION, ColumnRole.WRONG):
            roles[at] = roles[at - 1]


def _never_the_key(rows: list[Row], roles: dict[int, ColumnRole]) -> None:
    """In "Right answer, Option 2, Option 3" the options are the wrong ones."""
    answers = [at for at, role in roles.items() if role is ColumnRole.ANSWER]
    options = sorted(at for at, role in roles.items() if role is ColumnRole.OPTION)
    if len(answers) == 1 and len(options) > 1 and answers[0] < options[0]:
        written = _filled(rows, answers[0])
        worded = any(len(each) > 2 and each[:3].isalpha() for each in written)
        if worded and not _share_of_keys(rows, answers[0], options):
            roles |= dict.fromkeys(options, ColumnRole.WRONG)


def _counts_up(cells: list[str]) -> bool:
    numbers = [int(found[1]) for cell in cells if (found := _ORDINAL.fullmatch(cell))]
    steps = [after - before for before, after in pairwise(numbers)]
    if len(numbers) < 0.8 * len(cells):
        return False
    return steps.count(1) * 2 >= len(steps) and (bool(steps) or numbers == [1])


def _answer_roles(rows: list[Row], free: list[int]) -> dict[int, ColumnRole]:
    """Where no column is plainly the key, all are options, and the teacher is asked."""
    short = [at for at in free if all(map(_SHORT_KEY.fullmatch, _filled(rows, at)))]
    # Of two columns of digits beside worded options, either may be the points.
    if len(short) > 1 and len(worded := [at for at in free if at not in short]) > 1:
        lettered = [at for at in short if not _only_numbers(rows, [at])]
        keyed = dict.fromkeys(lettered if len(lettered) == 1 else [], ColumnRole.ANSWER)
        if len(rows) > 1 and not _only_numbers(rows, worded):
            return dict.fromkeys(worded, ColumnRole.OPTION) | keyed
    # The key stands after the options, perhaps with a remark behind it, or before them.
    splits = [(free[at], free[:at]) for at in range(len(free) - 1, 1, -1)][:3]
    splits += [(free[0], free[1:])] if len(free) > 2 else []
    shares = [_share_of_keys(rows, key, options) for key, options in splits]
    if shares and max(shares) > 0.6:
        key, options = splits[shares.index(max(shares))]
        # Among options 4, 5, 2 the last could pass for a key, so numbers alone prove nothing.
        if not _only_numbers(rows, [key, *options]):
            return {**dict.fromkeys(options, ColumnRole.OPTION), key: ColumnRole.ANSWER}
    if not any(len(_filled(rows, at)) * 2 >= len(rows) for at in free[1:]):
        return dict.fromkeys(free[:1], ColumnRole.ANSWER)
    return dict.fromkeys(free, ColumnRole.OPTION)


def _only_numbers(rows: list[Row], columns: list[int]) -> bool:
    return all(cell.isdigit() for at in columns for cell in _filled(rows, at))


def _share_of_keys(rows: list[Row], key: int, options: list[int]) -> float:
    results = [
        keys.resolve(row.cell(key), [row.cell(at) for at in options])
        for row in rows
        if row.cell(key)
    ]
    return sum(each is not Reason.KEY_NOT_AN_OPTION for each in results) / max(len(results), 1)
