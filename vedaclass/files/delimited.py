"""CSV and its kin. Unlike `csv`, a stray quote stays text and never swallows the next rows."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from vedaclass.files.problems import MOST_CELLS, FileProblem, UnreadableFile
from vedaclass.files.rows import CellBudget, Row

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
    if '"' not in text:
        return (line.split(separator or "\n") for line in text.split("\n"))
    return _quoted_records(text, re.escape(separator or "\n"))


def _quoted_records(text: str, mark: str) -> Iterator[list[str]]:
    space = "" if mark == r"\ " else " *+"
    pattern = rf"(?:{space}{_QUOTED}{space}|([^{mark}\n]*+))(\n|{mark}|\Z)"
    cells: list[str] = []
    for found in re.finditer(pattern, text):
        quoted, bare, end = found.groups()
        cells.append(bare if quoted is None else quoted.replace('""', '"'))
        if end in ("\n", ""):
            yield cells
            cells = []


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
        later = [cell for cells in parted for cell in cells[1:]]
        prose = sum(cell.startswith(" ") for cell in later) / len(later)
        score *= 1 - prose * (0.3 if separator == "," else 0.2)
    return score
