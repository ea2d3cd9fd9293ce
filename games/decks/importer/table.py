"""A table's rows into pairs."""

from collections.abc import Sequence

from django.utils.translation import gettext

from games.decks.duplicates import tidy
from games.decks.importer.columns import WIDEST, DeckColumn, columns_of, find_headings, usual_width
from games.decks.importer.draft import DeckDraft, Pair, ReadColumn
from games.decks.importer.sheets import Sheet
from games.rules.veda.cards import POINTS
from quiz.numbers import parse
from vedaclass.files import Row
from vedaclass.richtext.text import readable


def add_sheets(draft: DeckDraft, sheets: Sequence[Sheet]) -> None:
    """Adds each sheet's pairs. Beside sheets of pairs, one with a single column counts as notes."""
    has_pairs = any(usual_width(rows) > 1 for _, rows in sheets)
    for number, (name, rows) in enumerate(sheets):
        if len(sheets) > 1 and name:
            text = f"{name}: {_text(rows[0])[:40]}{'…' * (len(rows) > 1)}"
            if has_pairs and usual_width(rows) == 1:
                if not draft.is_taken_anyway("", text, gettext("This sheet has no pairs.")):
                    continue
            else:
                draft.sheets.append(sheet := draft.choices.part(name))
                if not sheet.kept:
                    continue
        _add_table(draft, rows, name, number)


def read_table(rows: Sequence[Row]) -> DeckDraft:
    add_sheets(draft := DeckDraft(), [("", list(rows))])
    return draft


def _add_table(draft: DeckDraft, rows: Sequence[Row], sheet: str, number: int) -> None:
    headings, rows = _body(draft, rows, sheet)
    if not rows:
        return
    fields = [f"column-{number}-{at}" for at in range(WIDEST)]
    given = draft.chosen_columns
    chosen = {at: given[field] for at, field in enumerate(fields) if field in given}
    columns = columns_of(headings, rows, chosen)
    for at in range(max(len(row.cells) for row in rows)):
        cells = [tidy(row.cell(at)) for row in rows if row.cell(at)]
        title = f"{tidy(headings.cell(at))}: " if headings and headings.cell(at) else ""
        sample = title + ", ".join(list(dict.fromkeys(cells))[:4])
        if cells and at < WIDEST:
            draft.columns.append(ReadColumn(fields[at], sheet, sample, columns[at], at in chosen))
        if cells and (at >= WIDEST or columns[at] is DeckColumn.UNUSED):
            draft.refuse(sheet, sample, gettext("These columns are not used."))
    pairs = [pair for row in rows if (pair := _pair(row, _place(row, sheet), columns, draft))]
    _fill_merged_groups(pairs)
    singles = [pair for pair in pairs if not pair.twin_name]
    for pair in singles if len(singles) < len(pairs) else ():
        text = gettext("“%(name)s” has nothing beside it, so its two copies will be alike.")
        draft.remark(pair.place, text % {"name": readable(pair.name)})
    draft.pairs += pairs


def _body(draft: DeckDraft, rows: Sequence[Row], sheet: str) -> tuple[Row | None, list[Row]]:
    """The headings, and the rows that make cards. Every other row is listed."""
    headings, wide = find_headings(rows), usual_width(rows) > 1
    top = headings or next(row for row in rows if not wide or sum(map(bool, row.cells)) > 1)
    body = []
    for row in rows:
        reason = ""
        if row.number < top.number:
            reason = gettext("This looks like a title.")
        elif headings and row.cells == headings.cells:
            reason = gettext("These look like headings.")
        elif row is rows[-1] and _is_total(row):
            reason = gettext("This looks like a total.")
        if not reason or draft.is_taken_anyway(_place(row, sheet), _text(row), reason):
            body.append(row)
    return None if headings in body else headings, body


def _text(row: Row) -> str:
    return " | ".join(map(tidy, filter(None, row.cells)))


def _place(row: Row, sheet: str) -> str:
    place = gettext("row %(number)s") % {"number": row.number}
    return f"{sheet}, {place}" if sheet else place


def _is_total(row: Row) -> bool:
    label, *sums = filter(None, row.cells)
    is_sum = bool(sums) and all(parse(cell) is not None for cell in sums)
    return is_sum and label.casefold().rstrip(":") in ("total", "итого", "всего")


def _pair(row: Row, place: str, columns: list[DeckColumn], draft: DeckDraft) -> Pair | None:
    cells = [(column, tidy(cell)) for column, cell in zip(columns, row.cells, strict=False)]
    one = dict(cells)
    if not one.get(DeckColumn.NAME):
        draft.refuse(place, _text(row), gettext("There is nothing for the first copy."))
        return None
    pair = Pair(
        place,
        name=one[DeckColumn.NAME],
        twin_name=one.get(DeckColumn.TWIN, ""),
        group=one.get(DeckColumn.GROUP, ""),
        facts=[cell for column, cell in cells if column is DeckColumn.FACT and cell],
        source=one.get(DeckColumn.SOURCE, ""),
        picture_file=one.get(DeckColumn.PICTURE, ""),
    )
    if points := one.get(DeckColumn.POINTS):
        number = parse(points)
        if number is not None and 0 <= number <= POINTS[-1] and number == int(number):
            pair.points = int(number)
        else:
            text = gettext("points are a whole number up to %(most)s, so “%(points)s” is not used.")
            draft.remark(place, text % {"points": points[:40], "most": POINTS[-1]})
    if pair.source and not pair.facts:
        draft.refuse(place, pair.source, gettext("A source needs a fact in its row."))
    return pair


def _fill_merged_groups(pairs: list[Pair]) -> None:
    """A group named once, in a merged cell or on its first row, holds the rows below."""
    named = [pair.group for pair in pairs if pair.group]
    if pairs and pairs[0].group and len(named) == len(set(named)) > 1:
        group = ""
        for pair in pairs:
            pair.group = group = pair.group or group
