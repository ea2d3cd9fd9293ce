"""What each column of a table holds: by its Russian or English heading, or else by its cells."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto

from quiz.formats.parsing.headings import words_of
from vedaclass.files import Row

WIDEST = 30
PICTURE_FILE = re.compile(r"(?i)\.(?:jpe?g|png|webp|gif|bmp|tiff?|avif|hei[cf])$")


class DeckColumn(Enum):
    NAME = auto()
    TWIN = auto()
    LANGUAGE = auto()
    GROUP = auto()
    POINTS = auto()
    FACT = auto()
    SOURCE = auto()
    PICTURE = auto()
    NUMBERING = auto()
    UNUSED = auto()


_HEADINGS = {
    DeckColumn.NAME: r"(?:card )?names?|cards?|title|terms?|words?|front|questions?|phrase"
    r"|first copy"
    r"|названи[ея](?: карточки)?|имя|карточка|термины?|поняти[ея]|слов[оа]|вопросы?|фраза|примеры?"
    r"|объект|лицевая сторона|первая карточка",
    DeckColumn.TWIN: r"twin|pair|match|back|meanings?|definitions?|translations?|answers?"
    r"|description|second (?:copy|card)|пара|значени[ея]|определени[ея]|перевод|ответы?|описание"
    r"|оборот(?:ная сторона)?|вторая карточка",
    DeckColumn.LANGUAGE: r"(?:in |на |по )?(?:english|russian|german|french|spanish|eng?|rus?"
    r"|deutsch|англ\w*|русск\w*|немецк\w*|французск\w*|испанск\w*)(?: язык| word| слово)?",
    DeckColumn.GROUP: r"groups?|category|topic|theme|class|групп[аы]|категория|тема|раздел|класс",
    DeckColumn.POINTS: r"points?|score|очки|очков|баллы?|баллов",
    DeckColumn.FACT: r"(?:fun |interesting |интересный )?(?:facts?|факты?|notes?|примечание)"
    r"(?: ?\d+)?",
    DeckColumn.SOURCE: r"sources?|источники?",
    DeckColumn.PICTURE: r"(?:picture|image|photo|file)s?(?: ?(?:file|name|file ?name))?|картинк[аи]"
    r"|изображени[ея]|рисунок|фото(?:графи[яи])?|файл"
    r"|(?:имя|название|файл) (?:файла|картинки|фото)",
    DeckColumn.NUMBERING: r"№(?: п ?п)?|no|id|номер",
    DeckColumn.UNUSED: r"transcription|транскрипция",
}
_SIDES = {DeckColumn.NAME, DeckColumn.TWIN, DeckColumn.LANGUAGE}
_MANY = (DeckColumn.FACT, DeckColumn.LANGUAGE, DeckColumn.UNUSED)


def find_headings(rows: Sequence[Row]) -> Row | None:
    """The row of headings. Only narrower rows, such as titles, may be above it."""
    usual = usual_width(rows)
    for row in rows[:10]:
        filled = [cell for cell in row.cells[:WIDEST] if cell]
        if len(filled) >= min(usual, 2) and _are_headings(filled):
            return row
        if len(filled) >= usual:
            break
    return None


def _are_headings(cells: list[str]) -> bool:
    """A heading's word can be a term too, as in "Класс | Группа отрядов" and "word | слово"."""
    kinds = list(map(_heading, cells))
    known = [kind for kind in kinds if kind]
    if len(cells) == len(known) == 2:
        return DeckColumn.LANGUAGE in known or (kinds[0] != kinds[1] and bool(_SIDES & set(known)))
    if len(known) != 1:
        return len(known) > 1
    at = kinds.index(known[0])
    if cells[at][0].islower() or (len(cells) > 1 and known[0] not in _SIDES):
        return False
    if len(cells) == 1 or known[0] is DeckColumn.LANGUAGE:
        return True
    # Alone, it must stand in its usual place, and not be a term before its definition.
    if known[0] is DeckColumn.TWIN:
        return at > 0
    return at == 0 and " " not in cells[1]


def usual_width(rows: Sequence[Row]) -> int:
    widths = sorted(sum(map(bool, row.cells)) for row in rows)
    return widths[len(widths) // 2] if widths else 0


def columns_of(
    headings: Row | None, rows: Sequence[Row], chosen: Mapping[int, DeckColumn]
) -> list[DeckColumn]:
    """What each column holds. `chosen` are the teacher's choices."""
    width = min(WIDEST, max(len(row.cells) for row in rows))
    cells = [[row.cell(at) for row in rows if row.cell(at)] for at in range(width)]
    found: list[DeckColumn | None] = []
    for at in range(width):
        column = _heading(headings.cell(at)) if headings else None
        if not cells[at]:
            column = DeckColumn.UNUSED
        taken = found if at in chosen else [*found, *chosen.values()]
        column = chosen.get(at, column)
        found.append(None if column in taken and column not in _MANY else column)
    if found[0] is DeckColumn.GROUP and 0 not in chosen and len(set(cells[0])) == len(rows):
        # Under "Класс | Определение" no value repeats: they are the terms.
        found[0] = None if sum(each in _SIDES for each in found) < 2 else found[0]
    for at in (at for at in range(width) if found[at] is None):
        column = _by_cells(cells[at], at, width, len(rows))
        others = sum(each in (None, DeckColumn.NAME, DeckColumn.LANGUAGE) for each in found) - 1
        if column not in found and others:
            found[at] = column
    for kind in (DeckColumn.LANGUAGE, None):
        for at in (at for at in range(width) if found[at] is kind):
            wanted = [side for side in (DeckColumn.NAME, DeckColumn.TWIN) if side not in found]
            numbers = all(map(str.isdecimal, cells[at]))
            spare = (
                DeckColumn.POINTS if numbers and DeckColumn.POINTS not in found else DeckColumn.FACT
            )
            found[at] = wanted[0] if wanted else DeckColumn.UNUSED if headings else spare
    if DeckColumn.TWIN in set(found) - set(chosen.values()) and DeckColumn.NAME not in found:
        found[found.index(DeckColumn.TWIN)] = DeckColumn.NAME
    return [
        each if each and each is not DeckColumn.NUMBERING else DeckColumn.UNUSED for each in found
    ]


def _heading(cell: str) -> DeckColumn | None:
    words = words_of(cell)
    return next((each for each, known in _HEADINGS.items() if re.fullmatch(known, words)), None)


def _by_cells(cells: list[str], at: int, width: int, rows: int) -> DeckColumn | None:
    if all(map(PICTURE_FILE.search, cells)):
        return DeckColumn.PICTURE
    counts = [cell.rstrip(".)") for cell in cells] == [str(n + 1) for n in range(rows)]
    if at == 0 and width > 2 and counts:
        return DeckColumn.NUMBERING
    repeats = len(cells) > 3 and len(set(cells)) * 2 <= len(cells)
    return DeckColumn.GROUP if repeats and not all(map(str.isdecimal, cells)) else None
