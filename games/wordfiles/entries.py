"""Splitting a list into entries, at any separator. No Django."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile
from typing import Literal, NamedTuple

from games.wordfiles.pairs import cells_of, column_separator, pairs_in, translated
from vedaclass.files import FileContent, Line, Row
from vedaclass.language.letters import is_cyrillic, visible

_SEPARATOR = re.compile(r"[,;\t|/•·，、]|(?<=[^\W\d]{2})\.\s|(?<!\S)\d{1,5}\s?[.)](?!\d)")
_DASH = re.compile(r"\s[-=]{1,3}\s|\s?[–—]\s?(?=\S)")
_LABEL = re.compile(
    r"\s*(?:[-–—*+>#▪●◦‣✓\uf0b7]+|[№(]?\s?\d{1,5}(?:[.):]|\s+-?)|\(?[^\W\d][.)])\s*"
)
_ASIDE = re.compile(r"\([^()]{0,200}\)|\[[^\[\]]{0,200}\]")
_WRAPPING = " \xa0\"'«»“”„‘’.!?…*_()[]"
_WORD_COLUMN = re.compile(
    r"(?i)слов[оа]|термины?|words?|terms?|vocabulary|english|russian|английский|русский"
)
_COLUMN_NAME = re.compile(rf"{_WORD_COLUMN.pattern}|№|№ ?п|п|#|no|n|id|номер|перевод|translation")
_NOTE_COLUMN = re.compile(
    r"(?i)значение|определение|толкование|пример|тема|часть речи|примечание|комментарий|подсказка"
    r"|meaning|definition|example|topic|category|part of speech|notes?|comments?|clue"
)
_CLUE_COLUMN = re.compile(
    r"(?i)перевод|значение|определение|толкование|подсказка|translation|meaning|definition|clue"
)
_DECLARED_SEPARATOR = re.compile(r'(?i)"?sep=')


class WordEntry(NamedTuple):
    line: int
    text: str
    role: Literal["word", "heading", "note"] = "word"
    # Of a workbook that has several.
    sheet: str = ""
    clue: str = ""


def sheets_of(content: FileContent) -> list[str]:
    return list(content.sheets) if content.kind == "workbook" else [""]


def entries(content: FileContent, language: str) -> Iterator[WordEntry]:
    sheets = sheets_of(content)
    for sheet in sheets:
        for entry in _sheet_entries(content, sheet, language):
            yield entry._replace(sheet=sheet if len(sheets) > 1 else "")


def _sheet_entries(content: FileContent, sheet: str, language: str) -> Iterator[WordEntry]:
    lines = [line for line in content.lines_of(sheet) if line.text.strip()]
    headers = [_header(visible(line.text)) for line in lines[:5]]
    table_from = next((place for place, names in enumerate(headers) if len(names) > 1), 0)
    separator = column_separator([visible(x.text) for x in lines if not _DASH.search(x.text)])
    for place, line in enumerate(lines):
        text = visible(line.text)
        if _DECLARED_SEPARATOR.match(text):
            continue
        if place < table_from and not _SEPARATOR.search(title := text.strip(" \t,;")):
            yield WordEntry(line.number, title, "heading")
            continue
        names = headers[place] if place < len(headers) else []
        # Further down, слово or тема alone on a line is one of the words.
        if not names or (place and len(names) == 1):
            yield from _line_entries(line.number, text, language, separator)
            continue
        yield WordEntry(line.number, ", ".join(filter(None, names)), "heading")
        if len(names) > 1 and (_note_columns(names) or any(map(_CLUE_COLUMN.fullmatch, names))):
            for number, cells in _rows_under(content, sheet, line):
                yield from _row_entries(number, cells, names, language)
            return


def _row_entries(
    number: int, row: Sequence[str], names: list[str], language: str
) -> Iterator[WordEntry]:
    """The first column of translations or meanings that is filled in gives the clue."""
    cells = {n: visible(cell) for n, cell in enumerate(row) if cell.strip()}
    clues = [n for n, name in enumerate(names) if _CLUE_COLUMN.fullmatch(name) and n in cells]
    notes = _note_columns(names).union(clues)
    word = "\t".join(cell for n, cell in cells.items() if n not in notes).replace("\n", "\t")
    if clues and any(map(str.isalpha, word)):
        yield from _pair(number, word, cells.pop(clues[0]), language)
    elif sides := translated(word):
        yield from _pair(number, *sides, language)
    else:
        yield from _words(number, word)
    yield from (WordEntry(number, cell, "note") for n, cell in cells.items() if n in notes)


def _note_columns(names: list[str]) -> set[int]:
    """The columns that hold notes: all with a heading other than the words'."""
    if any(map(_WORD_COLUMN.fullmatch, names)):
        return {n for n, name in enumerate(names) if name and not _COLUMN_NAME.fullmatch(name)}
    return {n for n, name in enumerate(names) if _NOTE_COLUMN.fullmatch(name)}


def _rows_under(content: FileContent, sheet: str, header: Line) -> list[Row]:
    """The rows under the header, split into cells."""
    if content.kind == "word":
        rest = (line for line in content.lines if line.number > header.number)
        return [Row(line.number, tuple(line.text.split("\t"))) for line in rest]
    separator = next(sign for sign in "\t;,|" if sign in header.text)
    rows = content.table(separator=separator, sheet=sheet).rows
    return list(dropwhile(lambda row: len(_header("\t".join(row.cells))) < 2, rows))[1:]


def _header(text: str) -> list[str]:
    """The columns' names, if the line is a table's header. A lone lower-case слово is a word."""
    names = [name.strip(_WRAPPING) for name in re.split(r"[\t;,|]", text, maxsplit=30)]
    filled = [name.replace("/п", "") for name in names if name]
    known = [n for n in filled if _COLUMN_NAME.fullmatch(n) or _NOTE_COLUMN.fullmatch(n)]
    if len(filled) == 1:
        return filled if known and (not known[0].islower() or known[0] == "word") else []
    return names if 2 * len(known) > len(filled) else []


def _line_entries(number: int, text: str, language: str, separator: str) -> Iterator[WordEntry]:
    text = _unlabelled(text)
    sides = _DASH.split(text)
    pairs, notes = pairs_in(cells_of(text, separator) if separator else [])
    if pairs:
        for word, clue in pairs:
            yield from _pair(number, word, clue, language)
        yield from (WordEntry(number, note, "note") for note in notes)
    elif len(sides) == 2 or (len(sides) > 2 and not _SEPARATOR.search(sides[1])):
        yield from _pair(number, sides[0], " — ".join(sides[1:]), language)
    elif len(sides) > 2:
        for piece in _SEPARATOR.split(text):
            first, *rest = _DASH.split(piece)
            if len(rest) == 1:
                yield from _pair(number, first, rest[0], language)
            else:
                yield from _words(number, ",".join([first, *rest]))
    elif both := translated(text):
        yield from _pair(number, *both, language)
    else:
        heading, colon, words = text.rpartition(":")
        if colon and any(map(str.isalpha, heading)):
            yield WordEntry(number, heading.strip(_WRAPPING), "heading")
        yield from _words(number, words)


def _pair(number: int, word: str, explanation: str, language: str) -> Iterator[WordEntry]:
    """Such as "кот — cat". Of a word and its translation, the one in the list's language counts."""
    russian = language == "ru"
    if is_cyrillic(word) != russian and is_cyrillic(explanation) == russian:
        word, explanation = explanation, word
    clue = " ".join(explanation.split()).strip(" ,;")
    if clue[:1] + clue[-1:] in ('""', "()", "«»"):
        clue = clue[1:-1].replace('""', '"')
    for entry in _words(number, word):
        yield entry._replace(clue=clue) if entry.role == "word" else entry


def first_word(text: str) -> str:
    """Of "go (by bus), ride", "go"."""
    return next((entry.text for entry in _words(0, text) if entry.role == "word"), text)


def _words(number: int, text: str) -> Iterator[WordEntry]:
    # Brackets hold a note on the word before them, unless they hold all that there is.
    bare = _ASIDE.sub(" ", text)
    if any(map(str.isalpha, bare)):
        asides = (aside for aside in _ASIDE.findall(text) if any(map(str.isalpha, aside)))
        yield from (WordEntry(number, aside, "note") for aside in asides)
        text = bare
    pieces = _SEPARATOR.split(text)
    cleaned = [piece for each in pieces if (piece := _unlabelled(each).strip(_WRAPPING))]
    # Numbers beside words are their numbering.
    lettered = [piece for piece in cleaned if any(map(str.isalpha, piece))]
    for piece in lettered or cleaned:
        yield WordEntry(number, " ".join(piece.split()))


def _unlabelled(text: str) -> str:
    label = _LABEL.match(text)
    return text[label.end() :] if label else text
