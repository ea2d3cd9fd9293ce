"""A typed test's tables, from Word or parted by tabs, put into the order in which they are read.

A table may lay out questions, list keys, hold two lists to match, or be data that a question shows.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, zip_longest

from quiz.formats.corrections import ColumnRole
from quiz.formats.parsing.headings import WIDEST, header_of
from quiz.formats.parsing.keys import LATIN
from quiz.formats.parsing.labels import label_of, stands_at
from quiz.formats.results import AsideRole
from quiz.formats.typed import key_lists, key_tables
from quiz.formats.typed.entries import VARIANT, is_picture, shown
from quiz.formats.typed.pasted import joined, piece
from vedaclass.files import FileContent, Line, Row
from vedaclass.files.emphasis import without_struck
from vedaclass.richtext import markup

Cell = list[Line]
Rows = list[list[Cell]]

_BARE_LABEL = re.compile(r"(\d{1,3}|[^\W\d])([.)]?)")
_QUESTION = re.compile(r"(?:вопрос|задание|question|task)\s?№?\s?\d+[.):]|[ABCАБВС]\d\d?\. ", re.I)
_RULE = re.compile(r"\|[\s:|-]++")
_TYPED_ROLES = {
    ColumnRole.IGNORE,
    ColumnRole.QUESTION,
    ColumnRole.OPTION,
    ColumnRole.ANSWER,
    ColumnRole.EXPLANATION,
}


def _text(cell: Cell) -> str:
    return " ".join(line.text.strip() for line in cell)


def _texts(rows: Rows) -> list[list[str]]:
    return [[_text([*map(without_struck, cell)]) for cell in row] for row in rows]


def _lines(rows: Rows) -> list[Line]:
    return [line for row in rows for cell in row for line in cell]


def _name(cell: Cell) -> str:
    """The label that a cell begins with, such as 1 of "1) Кошка"."""
    label = label_of(cell[0].text.strip()) if cell else None
    return label.name if label and label.sign and _text(cell)[label.end :] else ""


def _cells(line: Line) -> list[Cell]:
    edges = [-1, *(at for at, char in enumerate(line.text[:5000]) if char == "\t"), len(line.text)]
    cells = (piece(line, start + 1, end) for start, end in pairwise(edges))
    return [[cell] if cell.text else [] for cell in cells]


def _variants(row: Sequence[str]) -> int:
    named = [cell for cell in row if cell]
    return len(named) if all(VARIANT.match(cell) for cell in named) else 0


def question_roles(rows: Rows) -> tuple[ColumnRole | None, ...]:
    """The columns of a table that has a question to a row; nothing for any other."""
    texts = _texts(rows[:20])
    roles = header_of(Row(1, tuple(texts[0]))).roles
    known = all(role in _TYPED_ROLES for role, cell in zip(roles, texts[0], strict=False) if cell)
    if ColumnRole.QUESTION not in roles or not known or max(map(len, rows)) > WIDEST:
        return ()
    asked = [cell for row in texts[1:] for cell in row[roles.index(ColumnRole.QUESTION) :][:1]]
    if not any(len(cell) > 4 for cell in asked):
        return ()
    return roles if ColumnRole.OPTION in roles or any("?" in cell for cell in asked) else ()


class Unfolded:
    """A file's lines with no tables left but rows of keys, and data as one line of marks."""

    def __init__(self, content: FileContent, lines: Sequence[Line]) -> None:
        # By a line's number: the further lines that went into it.
        self.merged: dict[int, list[int]] = {}
        self.asides: list[tuple[AsideRole, Line]] = []
        self._above = ""
        self._among_keys = False
        self._tables: dict[int, list[tuple[int, Rows]]] = {}
        # The outermost of tables that begin together is taken first.
        for each in sorted(content.tables.values(), key=lambda x: (x.last, len(_lines(x.rows)))):
            if each.rows:
                self._tables.setdefault(each.first, []).append((each.last, each.rows))
        self.lines = list(self._walk(lines))

    def _walk(self, lines: Sequence[Line]) -> Iterator[Line]:
        at = 0
        while at < len(lines):
            line, end = lines[at], at + 1
            if tables := self._tables.get(line.number):
                last, rows = tables.pop()
                while end < len(lines) and line.number <= lines[end].number <= last:
                    end += 1
                yield from self._table(rows) or self._row_by_row(rows)
            elif (end := self._tabbed_end(lines, at)) > at + 1:
                run = [each for each in lines[at:end] if each.text.strip()]
                yield from self._table([*map(_cells, run)], typed=True) or run
            elif (end := self._piped_end(lines, at)) > at + 2:
                run = [piece(x, 1, -1) for x in map(piece, [line, *lines[at + 2 : end]])]
                rows = [_cells(x._replace(text=x.text.replace("|", "\t"))) for x in run]
                self.asides.append((AsideRole.INSTRUCTION, lines[at + 1]))
                yield from self._table(rows) or self._row_by_row(rows)
            else:
                end = at + 1
                self._pass(line.text.strip())
                yield line
            at = end

    def _pass(self, text: str) -> None:
        self._above = text or self._above
        if key_lists.HEADING.fullmatch(text[:200]):
            self._among_keys = True
        elif self._among_keys and (text.endswith("?") or re.match(r"[aаAА][.)]", text)):
            self._among_keys = False

    def _tabbed_end(self, lines: Sequence[Line], at: int) -> int:
        end, text = at, lines[at].text
        if "\t" in text and not self._among_keys and _variants(text.split("\t", 20)) > 1:
            while end < len(lines) and not key_lists.HEADING.match(lines[end].text.strip()):
                end += 1
            return end
        while end < len(lines) and "\t" in lines[end].text.strip() and "\n" not in lines[end].text:
            if end > at and lines[end].number in self._tables:
                break
            end += 1
        return end

    def _piped_end(self, lines: Sequence[Line], at: int) -> int:
        """A table in Markdown."""
        end = at
        if at + 1 < len(lines) and _RULE.fullmatch(lines[at + 1].text):
            while end < len(lines) and lines[end].text.startswith("|"):
                end += 1
        return end

    def _table(self, rows: Rows, typed: bool = False) -> list[Line]:
        """Nothing for a table that is read as it stands. Tabs that were typed may be no table."""
        if max(map(len, rows)) < 2 or max(map(len, rows)) * len(rows) > 20 * sum(map(len, rows)):
            return []
        texts = _texts(rows)
        heading = key_tables.one_heading(texts)
        headed = [heading, *texts[2:]] if heading else texts
        if key_tables.has_only_points(headed):
            return self._data(rows)
        if not self._among_keys and (roles := question_roles(rows)):
            return list(self._questions(rows, roles))
        if self._among_keys or key_tables.looks_like_keys(headed):
            return self._keys([rows[0] + rows[1], *rows[2:]] if heading else rows, headed)
        if boxes := self._answer_boxes(rows, texts) or _picture_options(rows):
            return boxes
        labelled = [_with_labels(row) for row in rows]
        if _variants(texts[0]) > 1 or any(map(_repeats_a_label, labelled)):
            return self._side_by_side(
                [_spread(row, rows[0]) for row in rows] if typed else labelled
            )
        if lists := _two_lists(labelled):
            return lists
        if any(_begins_an_item(line) for line in _lines(labelled)):
            return [] if typed else self._row_by_row(labelled)
        first = label_of(texts[0][0] + "\t")
        is_list = typed and (len({*map(len, rows)}) > 1 or (first and first.is_first))
        return [] if is_list else self._data(rows)

    def _row_by_row(self, rows: Rows) -> list[Line]:
        lines: list[Line] = []
        for row in filter(any, rows):
            if all(len(cell) < 2 for cell in row):
                lines += self._walk([self._one_line(_lines([row]), "\t")])
            else:
                lines += [line for cell in row for line in self._walk(cell)]
        return lines

    def _one_line(self, lines: list[Line], between: str) -> Line:
        self.merged.setdefault(lines[0].number, []).extend(line.number for line in lines[1:])
        return joined(lines, between)

    def _data(self, rows: Rows) -> list[Line]:
        cells = ([" ".join(shown(line) for line in cell) for cell in row] for row in rows)
        return [Line(self._one_line(_lines(rows), "").number, markup.table(cells))]

    def _keys(self, rows: Rows, texts: list[list[str]]) -> list[Line]:
        """Empty cells stay, since a cross tells its key by its column."""
        if any(row[0] for row in texts):
            # A line loses its leading tab, which would shift the row's cells to the left.
            texts = [[row[0] or "№", *row[1:]] for row in texts]
        return [
            Line(self._one_line(_lines([row]), "").number, "\t".join(cells))
            for row, cells in zip(rows, texts, strict=True)
            if any(row)
        ]

    def _answer_boxes(self, rows: Rows, texts: list[list[str]]) -> list[Line]:
        """А, Б, В over boxes for the pupil's digits, or for the teacher's."""
        names = [cell for cell in texts[0] if cell and not cell.lower().startswith("ответ")]
        lettered = all(not x.isdigit() and stands_at(x, at) for at, x in enumerate(names))
        digits = [cell for row in texts[1:] for cell in row if cell]
        asked = label_of(self._above) or self._above.lower().startswith(("ответ", "запишите"))
        if len(names) < 2 or not lettered or not all(map(str.isdecimal, digits)) or len(rows) > 2:
            return []
        if digits and (len(digits) != len(names) or not asked or self._above.endswith("?")):
            return []
        key = ", ".join(map("".join, zip(names, digits, strict=False)))
        return [Line(self._one_line(_lines(rows), "").number, f"Ans: {key}")]

    def _side_by_side(self, rows: Rows) -> list[Line]:
        lines: list[Line] = []
        columns = zip_longest(*rows, fillvalue=list[Line]())
        for column in columns:
            lines += self._walk([line for cell in column for line in cell])
        return lines

    def _questions(self, rows: Rows, roles: Sequence[ColumnRole | None]) -> Iterator[Line]:
        """Each row as it would be typed."""
        self.asides += [(AsideRole.TITLE, line) for line in _lines(rows[:1])]
        # A merged heading stands over the columns to its right too.
        columns: list[ColumnRole] = []
        for at in range(max(map(len, rows))):
            own = roles[at] if at < len(roles) else None
            merged = columns[-1:] == [ColumnRole.OPTION]
            columns.append(own or (ColumnRole.OPTION if merged else ColumnRole.IGNORE))
        headings = [_text(cell) for cell in rows[0]] + [""] * len(columns)
        number = count = 0
        for row in rows[1:]:
            cells: dict[ColumnRole, list[tuple[int, Cell]]] = {role: [] for role in _TYPED_ROLES}
            for at, cell in enumerate(row):
                cells[columns[at]] += [(at, cell)] if cell else []
            ignored = [line for _, cell in cells[ColumnRole.IGNORE] for line in cell]
            self.asides += [(AsideRole.INSTRUCTION, line) for line in ignored]
            if asked := [line for _, cell in cells[ColumnRole.QUESTION] for line in cell]:
                own_number = re.fullmatch(r"(\d{1,5})[.)]?", _text(row[0]))
                number, count = int(own_number[1]) if own_number else number + 1, 0
                self._one_line([asked[0], *row[0] * bool(own_number)], "")
                yield _led(f"Question {number}. ", asked[0])
                yield from asked[1:]
            for at, cell in cells[ColumnRole.OPTION]:
                alone = columns.count(ColumnRole.OPTION) == 1
                for line in cell if alone else [self._one_line(cell, " ")]:
                    printed = re.search(r"(?:^|\s)(\d|[^\W\d])\)?$", headings[at])
                    name = printed[1] if printed else LATIN[count % len(LATIN)]
                    label = label_of(line.text)
                    has_own = label and (
                        label.sign == ")" or (alone and stands_at(label.name, count))
                    )
                    yield line if has_own else _led(f"{name}) ", line)
                    count += 1
            for role, word in ((ColumnRole.ANSWER, "Ans"), (ColumnRole.EXPLANATION, "Feedback")):
                for _, cell in cells[role]:
                    yield _led(f"{word}: ", self._one_line(cell, " "))


def _led(lead: str, line: Line) -> Line:
    return joined([Line(line.number, lead), line], "")


def _begins_an_item(line: Line) -> bool:
    text = line.text.strip()
    label = label_of(text)
    is_initial = label and label.sign == "." and not label.is_number and not label.is_first
    return bool(_QUESTION.match(text) or (label and label.sign and not is_initial))


def _with_labels(row: list[Cell]) -> list[Cell]:
    """A label that has a cell to itself is put before the next cell's text."""
    bare = [_BARE_LABEL.fullmatch(_text(cell)) for cell in row]
    kinds = {found[1].isdigit() for found in bare[::2] if found}
    cells = list(row)
    for at, (found, after) in enumerate(zip(bare, row[1:], strict=False)):
        if not found or not after or not cells[at] or (bare[at + 1] and not found[2]):
            continue
        asks = found[1].isdigit() and (len(after) > 2 or _text(after).endswith("?"))
        if found[2] or asks or (len(kinds) > 1 and len(row) == 4):
            sign = found[2] or ("." if asks else ")")
            label = row[at][0]._replace(text=f"{found[1]}{sign}")
            first = (
                [joined([label, after[0]], " ")]
                if label.number == after[0].number
                else [label, after[0]]
            )
            cells[at], cells[at + 1] = [], [*first, *after[1:]]
    return cells


def _repeats_a_label(row: list[Cell]) -> bool:
    names = [name for cell in row if (name := _name(cell))]
    return len(names) > 1 and len(set(names)) == 1 and names[0] in ("1", "а", "a", "А", "A")


def _spread(row: list[Cell], heading: list[Cell]) -> list[Cell]:
    """Typed columns are lined up by any number of tabs."""
    count, filled = sum(map(bool, heading)), [cell for cell in row if cell]
    if len(filled) < count:
        return filled if row[0] else [[]] * (count - len(filled)) + filled
    share = groupby(enumerate(filled), lambda each: each[0] * count // len(filled))
    return [[joined([cell[0] for _, cell in cells], "\t")] for _, cells in share]


def _two_lists(rows: Rows) -> list[Line]:
    """A numbered list beside a lettered one, perhaps under headings."""
    heading = [] if any(map(_name, rows[0])) else _lines(rows[:1])
    body = zip_longest(*rows[bool(heading) :], fillvalue=list[Line]())
    lists = [lines for column in body if (lines := [line for cell in column for line in cell])]
    firsts = [_name(lines[:1]) for lines in lists]
    if len(lists) != 2 or not all(name and stands_at(name, 0) for name in firsts):
        return []
    if firsts[0].isdigit() == firsts[1].isdigit() or lists[0][0].text.rstrip().endswith("?"):
        return []
    title = [joined(heading, " — ")] if len({line.number for line in heading}) == 1 else heading
    # Numbered with full stops, the left list would read as further questions.
    signed = [
        line._replace(text=re.sub(r"^(\s*\w{1,2})\.", r"\1)", line.text)) if _name([line]) else line
        for lines in lists
        for line in lines
    ]
    return [*title, *signed]


def _picture_options(rows: Rows) -> list[Line]:
    """A row of pictures over or under a row of their labels."""
    for labels, pictures in (rows, rows[::-1]) if len(rows) == 2 else ():
        names = [found[1] for cell in labels if (found := _BARE_LABEL.fullmatch(_text(cell)))]
        in_turn = all(stands_at(name, at) for at, name in enumerate(names))
        drawn = all(len(cell) == 1 and is_picture(cell[0].text) for cell in pictures)
        if in_turn and drawn and len(names) == len(labels) == len(pictures):
            return [
                line
                for name, label, cell in zip(names, labels, pictures, strict=True)
                for line in (label[0]._replace(text=f"{name})"), cell[0])
            ]
    return []
