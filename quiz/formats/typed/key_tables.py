"""Keys in a table: by columns, across, or as a grid of crosses. Points are never keys."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from quiz.formats.parsing.labels import stands_at
from quiz.formats.typed.entries import SERIES, series_of, variant_of

_NUMBER = re.compile(rf"(?:№ ?)?({SERIES})?(\d{{1,5}})[.)]?")
_POINTS = re.compile(r"балл|\bочк|\b(?:points?|pts|marks?|score)\b", re.IGNORECASE)
_ANSWER = re.compile(r"ответ|ключ|эталон|\b(?:answers?|keys?|correct)\b", re.IGNORECASE)
_ASKED = re.compile(r"№|#|номер|задани|вопрос|\b(?:questions?|tasks?|no|q|n)\b", re.IGNORECASE)
_CROSS = re.compile(r"[+xXхХ×✗✘✓✔☑☒vV*•●]\ufe0f?")
_LETTER = re.compile(r"[a-eа-д]\)?", re.IGNORECASE)
_MOST_VARIANTS = 10
_WIDEST = 200


class ListedKey(NamedTuple):
    number: int
    text: str
    series: str = ""
    variant: int = 0
    in_doubt: bool = False


TextAt = Callable[[int], str]
# The keys, and how many lines they took.
Taken = tuple[list[ListedKey], int]


def _key(number: re.Match[str], text: str, variant: int = 0, in_doubt: bool = False) -> ListedKey:
    return ListedKey(int(number[2]), text.strip(), series_of(number[1] or ""), variant, in_doubt)


def _cells(text: str) -> list[str]:
    return [cell.strip() for cell in text.split("\t", _WIDEST)]


def _is_answer(heading: str) -> bool:
    return bool(_ANSWER.search(heading[:80])) and not _POINTS.search(heading[:80])


def one_heading(rows: Sequence[Sequence[str]]) -> list[str]:
    """Two rows of headings as one, where a cell of the first spans several of the second."""
    if len(rows) < 3 or not rows[0][0] or _NUMBER.fullmatch(rows[0][0]):
        return []
    pairs = list(zip_longest(rows[0], rows[1], fillvalue=""))
    spans = any(lower and upper in ("", left) for (left, _), (upper, lower) in pairwise(pairs))
    if not spans or rows[1][0] not in ("", rows[0][0]):
        return []
    headings, over = [], ""
    for upper, lower in pairs:
        over = upper or over
        of_variants = variant_of(over) or variant_of(f"{over.rstrip('ыs')} {lower}")
        headings.append(f"{over.rstrip('ыs')} {lower}" if of_variants else lower or upper)
    return headings


def has_only_points(rows: Sequence[Sequence[str]]) -> bool:
    """A table of what each question is worth, with its headings on top or at the side."""
    for headings in (rows[0], [row[0] for row in rows]):
        others = [cell for cell in headings if cell and not _POINTS.search(cell[:80])]
        if len(others) < sum(map(bool, headings)):
            return all(_ASKED.search(cell[:80]) and not _is_answer(cell) for cell in others)
    return False


def looks_like_keys(rows: Sequence[Sequence[str]]) -> bool:
    """With no heading over it, the table's own words or letters must say so."""
    lines = ["\t".join(row) for row in rows]

    def text_at(at: int) -> str:
        return lines[at] if at < len(lines) else ""

    if _crosses(text_at, 0):
        return True
    keys, _ = _by_columns(text_at, 0) or _across(text_at, 0) or ([], 0)
    named = any(_is_answer(cell) or variant_of(cell) for cell in [*rows[0], *(x[0] for x in rows)])
    plain = [row[1] for row in rows if len(row) == 2 and _NUMBER.fullmatch(row[0])]
    texts = [key.text for key in keys] or (plain if len(plain) == len(rows) else [])
    return bool(keys and named) or (len(texts) > 1 and all(map(_LETTER.fullmatch, texts)))


def table_at(text_at: TextAt, at: int) -> Taken | None:
    return _crosses(text_at, at) or _by_columns(text_at, at) or _across(text_at, at)


def bare_row(text: str) -> list[ListedKey]:
    """A row under no headings. Of two columns of digits, either may be the points."""
    first, *rest = filter(None, _cells(text) if text.strip() else ["-"])
    number = _NUMBER.fullmatch(first)
    if not number or len(rest) < 2 or not rest[0].isdecimal():
        return []
    letters = [cell for cell in rest if _LETTER.fullmatch(cell)]
    return [_key(number, (letters or rest)[0], in_doubt=len(letters) != 1)]


def _by_columns(text_at: TextAt, at: int) -> Taken | None:
    """Headings tell the columns: one of answers or one for each variant, beside their numbers."""
    top = _cells(text_at(at))
    if len(top) < 2 or any(map(_NUMBER.fullmatch, top)):
        return None
    if variant_of(top[0]) and len(_cells(text_at(at + 1))) > len(top):
        top.insert(0, "№")
    answers = [x for x, cell in enumerate(top) if x and (_is_answer(cell) or variant_of(cell))]
    answers = [x for x in answers if not _POINTS.search(top[x][:80])]
    numbers = [x for x, cell in enumerate(top) if x not in answers and _ASKED.search(cell[:80])]
    numbers = [x for x in numbers if not _POINTS.search(top[x][:80])] or [0]
    if not answers and any(_POINTS.search(cell[:80]) for cell in top):
        rest = [
            x for x, cell in enumerate(top) if x not in numbers and not _POINTS.search(cell[:80])
        ]
        answers = rest if len(rest) == 1 else []
    keys: list[ListedKey] = []
    rows = 1
    while answers and "\t" in text_at(at + rows):
        cells = _cells(text_at(at + rows)) + [""] * len(top)
        before = len(keys)
        for column in answers:
            left = (_NUMBER.fullmatch(cells[x]) for x in reversed(numbers) if x < column)
            if number := next(filter(None, left), None):
                keys.append(_key(number, cells[column], variant_of(top[column])))
        if len(keys) == before:
            break
        rows += 1
    return (keys, rows) if keys else None


def _across(text_at: TextAt, at: int) -> Taken | None:
    """A row of question numbers over a row of keys, or over a row for each variant."""
    gap = "\t" if "\t" in text_at(at) else None
    top = text_at(at).split(gap, _WIDEST)
    numbers = [found for cell in top if (found := _NUMBER.fullmatch(cell.strip()))]
    count, run = len(numbers), [int(found[2]) for found in numbers]
    in_a_row = all(_NUMBER.fullmatch(cell.strip()) for cell in top[-count:])
    if count < 2 or len(top) - count > 2 or not in_a_row:
        return None
    if not numbers[0][1] and run != list(range(run[0], run[0] + count)):
        return None
    # 1, 2, 3 may also be the first question, its points and its key.
    if count == len(top) and [_cells(text_at(at + x))[0] for x in (1, 2)] == ["2", "3"]:
        return None
    by_variant = "вариант" in top[0].lower() and not variant_of(top[0])
    keys: list[ListedKey] = []
    rows = 1
    while rows <= _MOST_VARIANTS and len(cells := text_at(at + rows).split(gap, _WIDEST)) > 1:
        # A row whose last cells are empty still lines up from the left.
        cells += [""] * (
            len(top) - len(cells)
            if gap and not cells[0][-1:].isdigit() and len(cells[0]) > 2
            else 0
        )
        if len(cells) < count:
            break
        lead = " ".join(cells[:-count])
        variant = variant_of(lead) or (variant_of(f"вариант {lead}") if by_variant else 0)
        if not _POINTS.search(lead[:80]):
            if not variant and (keys or (lead and count == len(top) and not _is_answer(lead))):
                break
            pairs = zip(numbers, cells[-count:], strict=True)
            keys += [_key(number, cell, variant or variant_of(top[0])) for number, cell in pairs]
        rows += 1
    return (keys, rows) if keys else None


def _crosses(text_at: TextAt, at: int) -> Taken | None:
    """Questions down the side and labels along the top, or the other way round."""
    if "\t" not in text_at(at):
        return None
    top = [cell.rstrip(").") for cell in _cells(text_at(at))[1:]]
    if not all(_NUMBER.fullmatch(x) or (x and stands_at(x, n)) for n, x in enumerate(top)):
        return None
    sides: list[str] = []
    crossed: list[tuple[int, int]] = []
    while (cells := _cells(text_at(at + len(sides) + 1)))[0] and len(cells) <= len(top) + 1:
        marks = [(x, cell) for x, cell in enumerate(cells[1:]) if cell.strip("-–—")]
        if len(cells[0]) > 6 or not all(_CROSS.fullmatch(cell) for _, cell in marks):
            break
        if not (_NUMBER.fullmatch(cells[0]) or stands_at(cells[0].rstrip(")."), len(sides))):
            break
        crossed += [(len(sides), x) for x, _ in marks]
        sides.append(cells[0].rstrip(")."))
    ways = [
        (numbers, labels, places)
        for numbers, labels, places in (
            (sides, top, crossed),
            (top, sides, [(b, a) for a, b in crossed]),
        )
        if all(map(_NUMBER.fullmatch, numbers))
        and all(name and stands_at(name, x) for x, name in enumerate(labels))
    ]
    if len(ways) > 1:
        ways = [x for x in ways if sorted(a for a, _ in x[2]) == [*range(len(x[0]))]] or ways
    if len(crossed) < 2 or len(sides) < 2 or not ways:
        return None
    numbers, labels, places = ways[0]
    names: dict[int, list[str]] = {}
    for question, option in sorted(places):
        names.setdefault(question, []).append(labels[option])
    keys = [
        _key(number, ", ".join(named), in_doubt=len(ways) > 1)
        for question, named in names.items()
        if (number := _NUMBER.fullmatch(numbers[question]))
    ]
    return keys, len(sides) + 1
