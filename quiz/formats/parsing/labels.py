"""Options as people type them: "а)", "B.", "1)", several to a line, the right one marked."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from quiz.formats.parsing.keys import CYRILLIC, LATIN

LABEL = re.compile(
    r"(?P<mark>[*+✓✔✅][ \t]*)?\(?(?P<name>[A-Za-zА-Яа-яЁё]|[0-9]{1,5})"
    r"(?P<sign>[ ]?\)|\.\)|\.(?!\d)|(?<!\d)\.|(?=\t))\s*+"
)
BULLET = re.compile(r"[•●○▪◦·☐□]\s*|[-–—−](?!\d)\s*|(?=[*+✓✔☑]\s*\S)")
_INLINE = re.compile(r"(?<=[\s;,])[*+]?\(?([A-Za-zА-Яа-я]|[0-9]{1,2})([).])")
_INITIALS = re.compile(r"\s*(?:[A-ZА-Я]\.\s?){1,2}")
# Nothing in a formula, in code or in a picture's description is a label.
_MARKED = re.compile(r"\\\((?:(?!\\[()]).)*+\\\)|⟦code⟧[^⟦]*+|⟦[^⟦⟧]*+⟧")
_SIGNED = re.compile(r"[-−–+]? ?\d[\d.,/]*")
_FILE_MASK = re.compile(r"[*?]\.[a-z*?]{1,4}$", re.IGNORECASE)
_MARK_BEFORE = re.compile(r"(?:[*✓✔☑✅]\ufe0f?|\+(?![\d.,])|\([+*]\))\s*(?=[^\s*+])")
_MARK_AFTER = re.compile(
    r"(?:\s[+*]|(?<=\w\w)\*|(?<=[^\W\d]{3})\+|[✓✔✅]\ufe0f?|\s[-–—] (?:correct|правильный ответ)"
    r"|\((?:[+*]|верно|верный(?: ответ)?|правильн\w+(?: ответ)?|correct(?: answer)?)\))[.;]?$",
    re.IGNORECASE,
)
# How an option may be marked. Nothing but a key is marked plainly, with a tick or "(верно)".
PLAINLY, BEFORE, STAR_AFTER, PLUS_AFTER = "plainly", "before", "star after", "plus after"
AFTER = (STAR_AFTER, PLUS_AFTER)


class Label(NamedTuple):
    name: str
    sign: str
    marked: bool
    end: int

    @property
    def is_number(self) -> bool:
        return self.name.isdigit()

    @property
    def is_first(self) -> bool:
        return self.name.lower() in ("a", "а", "1")


@lru_cache(maxsize=4)
def _label(text: str) -> Label | None:
    found = LABEL.match(text)
    return found and Label(found["name"], found["sign"].strip(), bool(found["mark"]), found.end())


def label_of(text: str) -> Label | None:
    return _label(text[:200])


def _ranks(name: str) -> set[int]:
    """Alphabets get mixed, as in А, B, С, so a letter may stand at more than one place."""
    if name.isdigit():
        return {int(name) - 1}
    lower = name.lower()
    alphabets = (LATIN, CYRILLIC, "абвгдеёжзийк", "авсdе", "aбb")
    return {alphabet.index(lower) for alphabet in alphabets if lower in alphabet}


def stands_at(name: str, rank: int) -> bool:
    return rank in _ranks(name)


@lru_cache(maxsize=1024)
def follows(before: str, name: str) -> bool:
    alike = before.isdigit() == name.isdigit()
    return alike and any(rank + 1 in _ranks(name) for rank in _ranks(before))


def masked(text: str) -> str:
    """As long as the text, with letters in place of its formulas, code and marks."""
    return _MARKED.sub(lambda found: "m" * len(found[0]), text)


def is_spaced(before: str) -> bool:
    return before.endswith(("\t", "  "))


def inline_starts(text: str, first: Label, below: Label | None, runs_on: bool = False) -> list[int]:
    """Where further options begin on the line of the option `first`.

    "В." may be an initial or volts. After a single space it is a label only in a question whose
    options run on from the first, and only on a line that wider spaces do not part.
    """
    starts = _starts(text, first, below, spaced=True) if first.sign != ")" else []
    stacked = below and follows(first.name, below.name) and below.sign == first.sign
    if starts or (
        first.sign == "." and (not (first.is_first or runs_on) or (stacked and not first.is_number))
    ):
        return starts
    return _starts(text, first, below, spaced=False)


def _starts(text: str, first: Label, below: Label | None, spaced: bool) -> list[int]:
    starts, last, after = [], first.name, first.end
    words = masked(text[:5000])
    for found in _INLINE.finditer(words, first.end):
        name, between, rest = found[1], words[after : found.start()], text[found.end() :][:50]
        alike = name.isdigit() == last.isdigit() and name.isupper() == last.isupper()
        # In two columns, а stands beside в or г.
        ahead = any(rank + step in _ranks(name) for rank in _ranks(last) for step in (1, 2, 3))
        if found[2] != first.sign[-1:] or not alike or not between.strip() or not rest.strip():
            continue
        if not (ahead if is_spaced(between) else follows(last, name) and not spaced):
            continue
        if between.count("(") > between.count(")") or ("(" in found[0]) > (
            "(" in text[: first.end]
        ):
            continue
        if below and below.name == name and not below.is_number:
            continue
        is_decimal = name.isdigit() and rest[:1].isdigit()
        is_unit = rest.lstrip().startswith(found[0]) and between.rstrip()[-1] in "0123456789IVX"
        # An initial may look like the next label: В follows А only where there is no Б.
        too_soon = (last + name).lower() == "ав" and " б." in words.lower()
        is_unit |= (too_soon or name.isascii() != last.isascii()) and not is_spaced(between)
        is_own = is_decimal or is_unit or (_INITIALS.fullmatch(between) and not is_spaced(between))
        if not (found[2] == "." and is_own):
            starts.append(found.start())
            last, after = name, found.end()
    return starts


def unmarked(options: Sequence[str]) -> tuple[list[str], set[int]]:
    """The options without their marks, and which were marked. A mark on all is no mark."""
    if all(_SIGNED.fullmatch(each) for each in options) and any(x[0] in "-−–" for x in options):
        return list(options), set()
    # Among options such as "*.txt", a star belongs to the text.
    masks = any(_FILE_MASK.search(each[-6:]) for each in options)
    for mark in (_MARK_BEFORE.match, _MARK_AFTER.search):
        found = {at: each for at, text in enumerate(options) if (each := mark(text[:2000]))}
        if masks:
            found = {at: each for at, each in found.items() if each[0] != "*"}
        # Beside another mark, the star of "rm *" is the option's own.
        found = {at: each for at, each in found.items() if each[0].strip() != "*"} or found
        if 0 < len(found) < sum(map(bool, options)):
            bare = list(options)
            for at, each in found.items():
                bare[at] = (options[at][: each.start()] + options[at][each.end() :]).strip()
            return bare, set(found)
    return list(options), set()


def sign_of(option: str, bare: str) -> str:
    """How an option is marked, given the same without its mark."""
    sign = option.replace(bare, "", 1).strip(" .;")
    if sign not in ("*", "+"):
        return PLAINLY
    return AFTER[sign == "+"] if option.startswith(bare) else BEFORE


def options_in_cell(cell: str) -> tuple[list[str], list[str]]:
    """Labels and texts of options that share a table's cell. A mark stays, as a leading *."""
    parts: list[str] = []
    for line in filter(None, map(str.strip, cell.split("\n", 100))):
        label = label_of(line)
        starts = [0, *(inline_starts(line, label, None) if label else []), len(line)]
        parts += [line[a:b].strip() for a, b in pairwise(starts)]
    if len(parts) == 1:
        between = next((mark for mark in (";", "|", ", ") if mark in parts[0]), "\n")
        parts = [part.strip() for part in parts[0].split(between, 100)]
    labels = [label for part in parts if (label := label_of(part))]
    if len(labels) < len(parts) or not all(stands_at(x.name, at) for at, x in enumerate(labels)):
        return [], parts
    texts = [
        "*" * x.marked + part[x.end :].rstrip(";,") for x, part in zip(labels, parts, strict=True)
    ]
    return [label.name for label in labels], texts
