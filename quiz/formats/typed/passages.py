"""A text, table or picture that stands between questions, and the questions that it is for."""

import re
from collections.abc import Sequence

from quiz.formats.typed import sections
from quiz.formats.typed.entries import SERIES, Passage, TypedEntry, part_of, series_of
from vedaclass.files import Line

_THING = (
    r"текст|отрыв[ок]|фрагмент|стихотворени|рассказ|диалог|письм|рисун[ок]|картин|изображени|фото"
    r"|таблиц|график|диаграмм|схем|карт[уаеы]|услови|программ"
    r"|данны[ех]|text|passage|story|poem|extract|dialogue|letter|e-?mail|article|picture|photo|table"
    r"|graph|chart|diagram|figure|map|information"
)
_BIDDING = re.compile(
    r"(?:(?:внимательно )?(?:прочит|прочт|рассмотр|изуч|ознаком|использу|посмотр|проанализ)\w+"
    rf"|read|look at|study|use|using|refer to)\b[^.?!]{{0,40}}?\b(?:{_THING})",
    re.IGNORECASE,
)
_NAMING = re.compile(
    rf"(?:{_THING})\w*(?: №? ?\d)? (?:к|для|for) (?:выполнения )?"
    r"(?:задани|вопрос|задач|question|task)"
    r"|(?:задания|вопросы|questions)\s[^.?]{3,20}\s(?:выполня|относят|refer|are based|are about)"
    r"|(?:текст|text|reading|passage)(?: №? ?\d)?[.:]?$",
    re.IGNORECASE,
)
_MANY = re.compile(r"задани[яй]|вопросы|questions|tasks|true or false|верно или неверно", re.I)
_RANGE = re.compile(
    rf"(?:задани|вопрос|задач|question|task)\w*\s(?:№+\s?|с )?({SERIES})?(\d{{1,4}})"
    rf"((?:\s?(?:[-–—−,]|и|and|to|по)\s?{SERIES}?\d{{1,4}})*+)",
    re.IGNORECASE,
)
_STEP = re.compile(rf"([-–—−]|to|по)?\s?({SERIES})?(\d+)")
# How a question speaks of each sort of thing.
_REFERENCES = {
    "picture": re.compile(
        r"\bрис[у.]|картин|изображ|фото|график|диаграмм|схем|\bкарт[еуы]|черт[её]ж"
        r"|(?:что|кто) это|(?:what|who) is this"
        r"|picture|photo|graph|chart|diagram|figure|image|\bmap\b|shown",
        re.IGNORECASE,
    ),
    "table": re.compile(r"таблиц(?!\w* менделеева)|(?<!periodic )\btable\b", re.IGNORECASE),
    "text": re.compile(r"текст|отрыв[ок]|фрагмент|рассказ|стихотворени|text|passage|story", re.I),
}
_SHORTEST_TEXT = 150


def introduction(text: str) -> tuple[Passage, int, bool] | None:
    """For a line such as "Read the text and do tasks 1–3": its passage, still empty, where the
    passage may begin on that line, and whether it surely speaks of other questions than itself.
    """
    name = sections.NAME.match(text) or re.match(r"\d{1,3}[.)]\s*", text)
    start = name.end() if name else 0
    told = text[start : start + 400]
    if not (_BIDDING.match(told) or _NAMING.match(told)):
        return None
    end = 0
    for sentence in re.finditer(r".+?(?:[.:!](?=\s|$)|$)", told):
        if end and not (_RANGE.search(sentence[0]) or sections.is_instruction(sentence[0].strip())):
            break
        end = sentence.end()
    passage = Passage([])
    if found := _RANGE.search(told[:end]):
        last = (series_of(found[1] or ""), int(found[2]))
        passage.runs.append((last, last))
        for onward, series, number in _STEP.findall(found[3]):
            before, last = last, (series_of(series) or last[0], int(number))
            passage.runs.append((before if onward else last, last))
    return passage, start + end, bool(found or _MANY.search(told[:end]) or _NAMING.match(told))


def is_referred_to(text: str) -> bool:
    """Whether a question speaks of a text, a table or a picture."""
    return any(words.search(text[:3000]) for words in _REFERENCES.values())


def share(entries: Sequence[TypedEntry]) -> None:
    """Gives each question the passage that was introduced for it, or that it speaks of."""
    passage: Passage | None = None
    first: TypedEntry | None = None
    for entry in entries:
        if entry.introduces:
            passage, first = entry.introduces, None
        elif passage and not entry.is_heading:
            first = first or entry
            goes_on = entry.section == first.section or _REFERENCES["text"].search(
                entry.instruction
            )
            restarts = entry is not first and (entry.series, entry.number) == (
                first.series,
                first.number,
            )
            if entry.variant != first.variant or (passage.runs and entry.number and restarts):
                passage = None
            elif passage.runs and entry.number:
                entry.passage = passage if passage.names(entry.series, entry.number) else None
            elif goes_on:
                entry.passage = passage
            else:
                passage = None
    _share_loose(entries)


def _share_loose(entries: Sequence[TypedEntry]) -> None:
    """What nothing introduces goes only to neighbours that speak of it. Else it is left out."""
    runs: list[tuple[list[TypedEntry], list[TypedEntry]]] = [([], [])]
    for entry in entries:
        if entry.is_heading and runs[-1][1]:
            runs.append(([], []))
        runs[-1][not entry.is_heading].append(entry)
    above: TypedEntry | None = None
    for prose, below in runs:
        lines = [line for entry in prose for line in entry.lines]
        below_own = [
            x for x in below if (x.variant, x.section) == (below[0].variant, below[0].section)
        ]
        if lines and _place(lines, above, [x for x in below_own if not x.passage]):
            for entry in prose:
                entry.lines = []
        above = below[-1] if below else None


def _sort(text: str) -> str:
    if "⟦picture:" in text or "\ufffd" in text:
        return "picture"
    return "table" if "⟦table⟧" in text else "text"


def _wants(entry: TypedEntry, sort: str) -> bool:
    text = "\n".join(part.text for part in entry.parts)
    return bool(_REFERENCES[sort].search(text)) and _sort(text) == "text"


def _place(lines: list[Line], above: TypedEntry | None, below: list[TypedEntry]) -> bool:
    text = "\n".join(line.text for line in lines)
    sort = _sort(text)
    if sort == "text":
        takers = below if len(text) > _SHORTEST_TEXT and any(_wants(x, sort) for x in below) else []
    elif above and not above.passage and _wants(above, sort):
        above.parts += [part_of(line, None) for line in lines]
        above.lines += lines
        return True
    else:
        takers = [x for x in below if _wants(x, sort)] if below and _wants(below[0], sort) else []
    if len(takers) == 1 and sort != "text":
        takers[0].parts += [part_of(line, None) for line in lines]
        takers[0].lines[:0] = lines
        return True
    passage = Passage(lines)
    for entry in takers:
        entry.passage = passage
    if sort == "picture" and not takers:
        for entry in filter(None, [above, *below[:1]]):
            entry.beside_a_picture = True
    return bool(takers)
