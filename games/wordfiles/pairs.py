"""Telling a word from its clue, where no dash parts them."""

import csv
import re
from collections.abc import Sequence

from vedaclass.language.letters import is_cyrillic

_ALPHABET_CHANGES = re.compile(
    r"(?i)(?=[^а-яё]*?[a-z]{2})([^а-яё]*?)[\s,;:=|-]+([\"«(]?[а-яё]{2}.*)"
    r"|(?=[^a-z]*?[а-яё]{2})([^a-z]*?)[\s,;:=|-]+([\"«(]?[a-z]{2}.*)"
)
# A row's number, or a transcription.
_NO_SIDE = re.compile(r"[\W\d_]*|\[.*\]|/.*/")
_LONGEST_ROW = 500


def column_separator(lines: Sequence[str]) -> str:
    """What parts the lines into words and their meanings, or "" if they are only words."""
    for separator in "\t;,:":
        rows = [row for line in lines if len(row := cells_of(line, separator)) > 1]
        pairs = [row for row in rows if len(row) == 2]
        meanings = sum(len(clue.split()) > len(word.split()) for word, clue in pairs)
        wide = [row for row in rows if len(row) > 2 and _differ(row[0], row[1])]
        if len(wide) > 1 and 2 * len(wide) > len(lines) and separator != ":":
            # With commas, a third cell may be only a second translation.
            is_a_column = separator != "," or all(_differ(row[1], row[2]) for row in wide)
            return separator if is_a_column else ""
        # "Pets: cat, dog" is a heading and its words.
        if separator == ":" and any("," in clue for _, clue in pairs):
            break
        if len(pairs) > 1 and 2 * meanings >= len(rows) and 2 * len(rows) > len(lines):
            return separator
    return ""


def pairs_in(cells: list[str]) -> tuple[list[tuple[str, str]], list[str]]:
    """A row's word and clue, any more pairs set beside them, and the cells left over."""
    if len(cells) < 2 or (len(cells) > 2 and not _differ(cells[0], cells[1])):
        return [], []
    pairs = list(zip(cells[::2], cells[1::2], strict=False))
    if len(cells) % 2 or not all(_differ(*pair) for pair in pairs):
        return pairs[:1], cells[2:]
    return pairs, []


def _differ(one: str, other: str) -> bool:
    return is_cyrillic(one) != is_cyrillic(other)


def cells_of(line: str, separator: str) -> list[str]:
    """The cells that may hold a word or a clue."""
    if len(line) > _LONGEST_ROW:
        return []
    cells = next(csv.reader([" ".join(line.splitlines())], delimiter=separator), [])
    return [cell.strip() for cell in cells if not _NO_SIDE.fullmatch(cell.strip())]


def translated(line: str) -> tuple[str, str] | None:
    """A line's two sides, if one is in English and the other in Russian."""
    if len(line) > _LONGEST_ROW or not (found := _ALPHABET_CHANGES.fullmatch(line.strip())):
        return None
    word, clue = (side for side in found.groups() if side)
    # Not a row of words with a foreign one among them, a note in brackets, or a heading.
    is_row = len(re.findall(r"[,;\t]\s*\"?[^\W\d]", word)) > 1 or any(
        is_cyrillic(start) == is_cyrillic(word) for start in re.findall(r"[,;]\s*([^\W\d])", clue)
    )
    is_heading = found[0][len(word) :].startswith(":") and "," in clue
    in_brackets = word.count("(") > word.count(")") or word.count("[") > word.count("]")
    if is_row or is_heading or in_brackets or is_cyrillic(word) == is_cyrillic(clue[:3]):
        return None
    return word, clue
