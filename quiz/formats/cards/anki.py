"""Anki's plain text, in and out."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from quiz.formats.base import TEXT_TYPE, Format, Writer, is_russian, pgettext_noop
from quiz.formats.corrections import ColumnRole
from quiz.formats.moodle.gift import GIFT
from quiz.formats.parsing import keys
from quiz.formats.parsing.headings import WIDEST
from quiz.formats.parsing.html_text import (
    Converters,
    Plain,
    from_either,
    from_html,
    looks_like_html,
    to_html,
)
from quiz.formats.parsing.source import SourceFile
from quiz.formats.results import Found, Item, Loss, Note, Place
from quiz.formats.tables.layout import TableLayout, note_layout
from quiz.formats.typed.reader import TYPED_TEST
from quiz.marking import present
from quiz.questions import LONGEST_ANSWER, LONGEST_TEXT, Kind, Question
from vedaclass.files import FileContent, Grid, Row

_SETTING = re.compile(
    r'[ \t,;|]*+"?#(separator|html|tags|deck|notetype|columns|if matches'
    r"|(?:guid|notetype|deck|tags) column):(.*)",
    re.IGNORECASE,
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_BY_SETTING: Converters = {"true": from_html, "false": Plain}
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c(\d{1,3})::([^{}]*)\}\}")


def recognises(source: SourceFile) -> bool:
    lines = [line for line in source.opening.split("\n") if line.strip()]
    if any(_SETTING.match(line.strip()) for line in lines[:5]):
        return True
    # An old export has no settings, only fields of HTML.
    marked = sum(looks_like_html(x) or "[sound:" in x or "{{c" in x for x in lines)
    if source.content.kind == "word" or marked * 4 <= len(lines) or source.header:
        return False
    others = GIFT.recognises(source) or TYPED_TEST.recognises(source)
    return not others and (len(source.table.separator) == 1 or bool(source.sheets))


def read(source: SourceFile) -> Iterator[Item]:
    settings, table = _settings_and_rows(source)
    rows = [row for row in table.rows if row.number != source.corrections.header]
    # A title above the notes has no second field.
    titled = len(rows) > 1 and not any(rows[0].cells[1:]) and any(rows[1].cells[1:])
    title = rows.pop(0).cells[0] if titled and "{{c" not in rows[0].cells[0] else ""
    declared = [re.match(r"\d{1,3}", each) for key, each in settings.items() if "column" in key]
    taken = {int(found[0]) - 1 for found in declared if found}
    width = min(max((len(row.cells) for row in rows), default=0), WIDEST)
    # In a sheet, the notes may begin in any column.
    filled = (at for at in range(width) if any(row.cell(at) for row in rows))
    start = 0 if taken else next(filled, 0)
    fields = [at for at in range(start, width + 2) if at not in taken]
    fields = _front_and_back(fields, settings, rows, table.separator)
    sides = {
        fields[0]: ColumnRole.QUESTION,
        fields[1]: ColumnRole.ANSWER,
        **source.corrections.columns,
    }
    layout = TableLayout(rows, [sides.get(at, ColumnRole.IGNORE) for at in range(width)], [])
    source.separator, source.title = table.separator, settings.get("deck", title).strip('",;\t')
    note_layout(source, rows, layout.roles, None)
    html = settings.get("html", "").lower().strip('",;|\t')
    convert = _BY_SETTING.get(html, from_either)
    for row in rows:
        raw = [
            layout.cell(row, role)
            for role in (ColumnRole.QUESTION, ColumnRole.ANSWER, ColumnRole.EXPLANATION)
        ]
        front, back, more = (convert(_SOUND.sub("", each)) for each in raw)
        media = front.media or back.media or any(map(_SOUND.search, raw))
        for question in _cards(front.text, back.text, more.text):
            question = replace(question, topic=layout.cell(row, ColumnRole.TOPIC))
            yield Found(Place("row", row.number), question, (Note.MEDIA_LEFT_OUT,) if media else ())


def _front_and_back(
    fields: list[int], settings: dict[str, str], rows: list[Row], separator: str
) -> list[int]:
    """The first two fields, unless the columns have been moved about in a spreadsheet."""
    names = [
        name.strip('" ').lower() for name in settings.get("columns", "").split(separator or "\t")
    ]
    for sides in (("front", "back"), ("вопрос", "ответ"), ("лицо", "оборот")):
        if set(sides) <= set(names):
            return [names.index(side) for side in sides]
    # Tags repeat and fronts never do, so the two have changed places if it is the other way.
    if tags := re.match(r"[1-9]\d{0,2}", settings.get("tags column", "")):
        moved = int(tags[0]) - 1
        fronts, others = ({row.cell(at) for row in rows} for at in (fields[0], moved))
        if len(fronts) <= 0.7 * len(rows) and len(others - {""}) == len(rows):
            return [moved, fields[1]]
    return fields


def _settings_and_rows(source: SourceFile) -> tuple[dict[str, str], Grid]:
    lines = source.lines
    settings = {
        found[1].lower(): found[2].strip(" ")
        for line in lines[:30]
        if (found := _SETTING.match(line.text.strip(" ")))
    }
    if source.content.sheets:
        rows = [row for row in source.table.rows if not "".join(row.cells).startswith("#")]
        return settings, Grid(rows)
    # Settings, comments and a title above them are blanked, so that rows keep their numbers.
    first = next((at for at, line in enumerate(lines[:9]) if _SETTING.match(line.text)), 0)
    kept = [
        "" if at < first or line.text[:1] == "#" or _SETTING.match(line.text) else line.text
        for at, line in enumerate(lines)
    ]
    content = FileContent("text", text="\n".join(kept))
    named = settings.get("separator", "")
    declared = _SEPARATORS.get(named.lower().strip('",;|\t'), named[:1])
    table = content.table(separator=source.corrections.separator or declared)
    # A spreadsheet may have saved the file with another separator than it declares.
    if sum(len(row.cells) > 1 for row in table.rows) * 2 <= len(table.rows):
        guessed = content.table(separator=source.corrections.separator)
        table = guessed if len(guessed.separator) == 1 and "{{c" not in content.text else table
    return settings, table


def _cards(front: str, back: str, more: str) -> Iterator[Question]:
    """A cloze note gives a card for each of its numbers, as it does in Anki."""
    gaps = _CLOZE.findall(front) if len(front) < 4 * LONGEST_TEXT else []
    if not gaps:
        yield replace(keys.typed_answer(front, [back]), explanation=more)
    for number in dict.fromkeys(number for number, _ in gaps):
        hidden = [text.partition("::")[0] for each, text in gaps if each == number]
        text = re.sub(rf"\{{\{{c{number}::[^{{}}]*\}}\}}", "_____", front)
        text = _CLOZE.sub(lambda found: found[2].partition("::")[0], text)
        yield replace(keys.typed_answer(text, [", ".join(hidden)]), explanation=back)


def losses(question: Question) -> list[Loss]:
    front, back = _sides(question, russian=True)
    if _SOUND.search(f"{front}\n[]{back}") or _CLOZE.search(front):
        return [Loss.SIGNS]
    if len(front) > LONGEST_TEXT or len(back) > LONGEST_ANSWER:
        return [Loss.TOO_LONG]
    if question.kind is not Kind.TEXT:
        return [Loss.AS_CARD]
    return [Loss.OTHER_ANSWERS] if len(question.options) > 1 else []


def write(questions: list[Question], title: str, pictures: Mapping[str, bytes]) -> bytes:
    russian = is_russian(questions)
    lines = ["#separator:tab", "#html:true", *([f"#deck:{title}"] if title else [])]
    lines += ["\t".join(map(_field, _sides(question, russian))) for question in questions]
    return ("\n".join(lines) + "\n").encode()


def _field(text: str) -> str:
    """A first sign that would begin a comment or a formula is written as a character reference."""
    html = to_html(text).replace('"', "&quot;")
    return re.sub(r"^[#=+\-@']", lambda sign: f"&#{ord(sign[0])};", html)


def _sides(question: Question, russian: bool) -> tuple[str, str]:
    """What is to be chosen from or arranged goes on the front, in an order that tells nothing."""
    shown, back = [], "\n".join(question.right)
    match question.kind:
        case Kind.TEXT:
            back = question.right[0]
        case Kind.NUMBER:
            back = f"{back} {question.unit}".strip()
        case Kind.TRUEFALSE:
            words = ("верно", "неверно") if russian else ("true", "false")
            shown, back = list(words), words[back == "false"]
        case _:
            presented = present(question, question.text)
            shown = list(presented.left or presented.options)
    return "\n".join([question.text, *(f"• {each}" for each in shown)]), back


_WRITER = Writer(
    "anki",
    pgettext_noop("file", "Cards (Anki)"),
    pgettext_noop("file", "Flash cards with two sides"),
    ".txt",
    TEXT_TYPE,
    write,
    kinds=(Kind.CHOICE, Kind.MULTI, Kind.TRUEFALSE, Kind.TEXT, Kind.NUMBER, Kind.MATCH, Kind.ORDER),
    lacks=(Loss.PICTURE, Loss.EXPLANATION, Loss.TOPIC, Loss.AGE, Loss.VERBATIM),
    losses=losses,
    menu_order=6,
)
ANKI = Format("anki", _WRITER.name, recognises, read, (_WRITER,))
