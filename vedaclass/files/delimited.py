"""Delimited text into rows. A stray quote stays text, and never swallows the next rows."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from vedaclass.files.problems import MOST_BYTES, MOST_CELLS, FileProblem, UnreadableFile
from vedaclass.files.rows import CellBudget, Row

csv.field_size_limit(MOST_BYTES)

DASH = " - "
# Each separator, with how far its presence is trusted: prose has commas and dashes too.
_TRUST = {"\t": 1.5, ";": 1.0, "|": 1.0, ",": 0.98, "---": 1.1, DASH: 0.85, " = ": 0.8, ": ": 0.6}
SEPARATORS = tuple(_TRUST)
_DECLARED = re.compile(r'\s{0,99}"?sep=([^\n])"?[;,\t]*(?:\n|\Z)', re.IGNORECASE)
_QUOTED = r'"([^"]*+(?:""[^"]*+)*+)"'
_WRAPPED = re.compile(r'^"(?=[^\n]*[,;\t]\S)([^"\n]*+(?:""[^"\n]*+)*+)"$', re.MULTILINE)
_ANY_DASH = re.compile(r"\s-{1,2}\s|\s[–—]|[–—]\s|(?<=[^\W\d])—(?=[^\W\d])")
_NEUTRALISED = re.compile(r"'+\s*[=+\-@]")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')
# The line under the header of a Markdown table.
_RULED = re.compile(r"^(?=[^\n-]{0,9}--)(?=[^\n|]*+\|)[-:| ]++$", re.MULTILINE)
_MISSPLIT = re.compile(r'[,;\t|]"\S|\S"[,;\t|]\S')


def split(text: str, separator: str = "") -> tuple[list[Row], str]:
    if declared := _DECLARED.match(text):
        separator, text = separator or declared[1], text[declared.end() :]
    text = _unwrapped(text)
    separator = separator or _likeliest(text.lstrip()[:30_000])
    if separator and text.count(separator) > 4 * MOST_CELLS:
        raise UnreadableFile(FileProblem.TOO_MANY_CELLS, limit=MOST_CELLS)
    if separator == "|":
        text = _RULED.sub("", text)
    rows: list[Row] = []
    allowance = CellBudget()
    for number, cells in enumerate(_records(text, separator), 1):
        allowance.add(rows, number, [cell and _restored(cell) for cell in cells])
    return rows, separator


def splitter(separator: str) -> Callable[[str], list[str]]:
    """Splits a line at its first separator only."""
    pattern = _ANY_DASH if separator == DASH else re.compile(re.escape(separator))
    return partial(pattern.split, maxsplit=1)


def _unwrapped(text: str) -> str:
    """Excel opens a CSV with another separator as one column, and may save each line in quotes."""
    lines = [line for line in text[:30_000].split("\n", 200)[:200] if line]
    whole = lines[:-1] if len(text) > 30_000 else lines
    if len(whole) < 2 or not all(map(_WRAPPED.fullmatch, whole)):
        return text
    return _WRAPPED.sub(lambda found: found[1].replace('""', '"'), text)


def _restored(cell: str) -> str:
    """Undo the two ways of keeping a spreadsheet from working a cell out."""
    if cell[0] == "'" and _NEUTRALISED.match(cell):
        return cell[1:]
    if cell[0] == "=" and (kept := _KEPT_AS_TEXT.fullmatch(cell)):
        return kept[1]
    return cell


def _records(text: str, separator: str) -> Iterator[list[str]]:
    if len(separator) > 1:
        # A typed separator parts a term from its definition, which may hold it again.
        return map(splitter(separator), text.split("\n"))
    if separator == '"':
        return (line.split(separator) for line in text.split("\n"))
    # A single column is split at a character that `plain_lines` leaves in no text.
    return _csv_records([f"{line}\n" for line in text.split("\n")], separator or "\ufeff")


def _csv_records(lines: list[str], separator: str) -> Iterator[list[str]]:
    done = 0
    while done < len(lines):
        start, rest = done, (lines[at] for at in range(done, len(lines)))
        reader = csv.reader(
            rest, delimiter=separator, skipinitialspace=separator != " ", strict=True
        )
        try:
            for cells in reader:
                yield cells
                done = start + reader.line_num
        except csv.Error:
            # The line on which a runaway quote ended may begin a sound record.
            broken = lines[done : max(done + 1, start + reader.line_num - 1)]
            yield from (_split_loosely(line, separator) for line in broken)
            done += len(broken)


def _split_loosely(line: str, separator: str) -> list[str]:
    """For a line that `csv` refuses: quotes count only where they enclose a whole cell."""
    mark = re.escape(separator)
    cells = re.findall(rf"{mark}(?: *+{_QUOTED} *+(?={mark}|$)|([^{mark}\n]*+))", separator + line)
    return [quoted.replace('""', '"') or bare for quoted, bare in cells]


def _likeliest(sample: str) -> str:
    scores = {mark: _score(sample, mark) for mark in SEPARATORS if mark == DASH or mark in sample}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] > 0.2 else ""


def _score(sample: str, separator: str) -> float:
    filled = (cells for cells in _records(sample, separator) if any(map(str.strip, cells)))
    records = list(islice(filled, 200))
    # A padded title or a card with no back has one filled cell, and still shows the separator.
    parted = [cells for cells in records if len(cells) > 1 and any(map(str.strip, cells[:-1]))]
    if not parted:
        # One column beside an empty first one. Any real separator is likelier.
        return 0.25 * (separator in "\t;," and all(len(cells) > 1 for cells in records))
    titles = min(records.index(parted[0]), 3, len(parted))
    share = len(parted) / (len(records) - titles * 0.8)
    even = Counter(map(len, parted)).most_common(1)[0][1] / len(parted)
    missplit = sum(any(map(_MISSPLIT.search, cells)) for cells in parted) / len(parted)
    score = _TRUST[separator] * share * (0.7 + 0.3 * even) * (1 - 0.5 * missplit)
    if separator in ",;":
        unquoted = re.sub(f" ?{_QUOTED}", "", sample)
        prose = unquoted.count(f"{separator} ") / max(unquoted.count(separator), 1)
        score *= 1 - prose * (0.3 if separator == "," else 0.2)
    return score
