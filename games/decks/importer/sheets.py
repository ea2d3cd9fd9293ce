"""A file's sheets as one text that she can correct, and that text as sheets again."""

import csv
import io
import re
from collections.abc import Sequence
from contextlib import suppress

from django.utils.translation import gettext

from games.decks.duplicates import tidy
from quiz.formats import read
from vedaclass.files import FileContent, Row, UnreadableFile, load

Sheet = tuple[str, list[Row]]

_SHEET_LINE = re.compile(r"^=== (.{1,200}) ===[ \t]*(?:\r?\n|\Z)", re.MULTILINE)


def sheets_of(pasted: str) -> list[Sheet]:
    """A line such as "=== Birds ===" begins a sheet. Raises `UnreadableFile`."""
    pieces = ["", *_SHEET_LINE.split(pasted)]
    named = zip(pieces[::2], pieces[1::2], strict=True)
    return [(name, rows) for name, text in named if text.strip() and (rows := rows_of(text))]


def rows_of(data: bytes | str) -> list[Row]:
    """Raises `UnreadableFile`. Quizlet can put all its cards on one line."""
    rows = load(data).table().rows
    with suppress(UnreadableFile):
        if len(rows) == 1 and (cards := read(data)).format == "quizlet" and len(cards.found) > 1:
            return [Row(at, (card.text, *card.right)) for at, card in enumerate(cards.questions, 1)]
    return rows


def file_as_text(data: bytes, name: str = "") -> str:
    """Every sheet, table and paragraph. `name` heads a lone sheet. Raises `UnreadableFile`."""
    content = load(data)
    texts = {title: as_pasted(rows) for title, rows in content.sheets.items()}
    if content.kind == "word" and texts:
        title = gettext("Table %(number)s")
        texts = {title % {"number": number}: text for number, text in texts.items()}
        if loose := _outside_tables(content):
            texts[gettext("Text outside the tables")] = loose
    if len(texts) < 2:
        texts = {name: next(iter(texts.values())) if texts else as_pasted(rows_of(data))}
    return "".join(f"=== {tidy(name)} ===\n" * bool(name) + text for name, text in texts.items())


def _outside_tables(content: FileContent) -> str:
    cells = (cell for rows in content.sheets.values() for row in rows for cell in row.cells)
    inside = {"", *(tidy(piece) for cell in cells for piece in re.split("[\n\t]", cell))}
    lines = (line.text for line in content.lines)
    return "".join(f"{text}\n" for text in lines if not inside >= set(map(tidy, text.split("\t"))))


def as_pasted(rows: Sequence[Row]) -> str:
    """The table as a spreadsheet would paste it, with every row under its own number."""
    by_number = {row.number: row.cells for row in rows}
    writer = csv.writer(text := io.StringIO(), delimiter="\t", lineterminator="\n")
    for number in range(1, max(by_number, default=0) + 1):
        cells = by_number.get(number, ())
        # The tab keeps a lone cell from being split at its commas.
        writer.writerow([*cells, ""] if len(cells) == 1 else cells)
    return text.getvalue()
