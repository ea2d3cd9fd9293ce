"""A table with a question to a row: a teacher's own, ours, or a quiz site's template."""

import re
from collections.abc import Iterator
from dataclasses import replace

from quiz.faults import Fault
from quiz.formats.corrections import ColumnRole
from quiz.formats.parsing import keys
from quiz.formats.parsing.headings import words_of
from quiz.formats.parsing.labels import AFTER, options_in_cell, sign_of, unmarked
from quiz.formats.parsing.numbers import number_item, typed_or_number
from quiz.formats.parsing.pictures import with_own_picture
from quiz.formats.parsing.source import SourceFile
from quiz.formats.results import Aside, AsideRole, Found, Item, Note, Place, Reason, Skipped
from quiz.formats.tables.cells import option_in
from quiz.formats.tables.layout import STRUCK, TableLayout, lay_out
from quiz.questions import Kind, Option, Question
from vedaclass.files import Row
from vedaclass.richtext import markup

_KINDS: dict[Kind | Reason, str] = {
    Kind.MULTI: "multi|several choices|checkbox|multiple (answers?|select|response)|несколько.*"
    "|множественный.*",
    Kind.CHOICE: "(one |single |multiple )?choice|single|mcq?|один.*|одиночный.*|выбор.*",
    Kind.TRUEFALSE: "true ?(or )?false|tf|верно (или )?неверно|да (или )?нет|правда (или )?ложь",
    Kind.TEXT: "(typed )?text|short ?answer|fill in the blanks?|текст|ввод.*|кр?а?т?кий ответ"
    "|короткий ответ",
    Kind.NUMBER: "number|numeric(al)?|числ.*",
    Kind.MATCH: "match(ing)?|соответствие|сопоставление|пары",
    Kind.ORDER: "order(ing)?|reorder|порядок|последовательность|упорядочи.*",
    Kind.GAPS: "gaps|пропуски",
    Kind.SORTING: "sorting|groups|categori[sz]e|группы|сортировка",
    Kind.LABELS: "labels|подписи",
    Kind.OPEN: "essay|open (ended|answer)|эссе|(развернутый|свободный) ответ",
    Reason.UNSUPPORTED_KIND: "poll|draw|slide|word cloud|опрос",
}
_CELL_ERROR = re.compile(r"#(?:NAME\?|ИМЯ\?|DIV/0!|ДЕЛ/0!|VALUE!|ЗНАЧ!|REF!|ССЫЛКА!|N/A|Н/Д|NUM!)")


def read(source: SourceFile) -> Iterator[Item]:
    return read_rows(source, lay_out(source))


def read_numbered(source: SourceFile) -> Iterator[Item]:
    """A template whose keys are always the options' numbers."""
    return read_rows(source, lay_out(source), numbered=True)


def read_rows(source: SourceFile, layout: TableLayout, numbered: bool = False) -> Iterator[Item]:
    answers = [layout.cell(row, ColumnRole.ANSWER) for row in layout.rows[:100]]
    statements = len(answers) > 1 and all(each.lower() in _YES_OR_NO for each in answers)
    by_value = not numbered and _keys_are_values(layout)
    from_zero = not numbered and _keys_may_count_from_zero(layout)
    whole = list(_whole_questions(layout))
    signed = [
        _ends_in_a_sign(own, row)
        for row, own, _ in whole[:100]
        if any(own.cells(row, ColumnRole.OPTION))
    ]
    # One "rm *" is no key. Most rows must end an option so.
    signs_are_keys = sum(signed) > max(len(signed) * 0.74, 1)
    for row, own, numbers in whole:
        if not any(each for role in _CONTENT for each in own.cells(row, role)):
            # A template's row that has only its number.
            if all(x is ColumnRole.IGNORE for x, y in zip(own.roles, row.cells, strict=False) if y):
                source.by_row.set_aside(AsideRole.INSTRUCTION, numbers)
            continue
        item = _item(own, row, numbered, statements)
        if (by_value or from_zero) and isinstance(item, Found):
            item = _unless_by_place(item, own.cell(row, ColumnRole.ANSWER), from_zero)
        if not signs_are_keys and isinstance(item, Found) and _ends_in_a_sign(own, row):
            draft = keys.choice(item.question.text, own.cells(row, ColumnRole.OPTION), ())
            item = Skipped(item.place, Reason.ODD_KEY, draft.text, draft=draft)
        name = own.cell(row, ColumnRole.PICTURE)
        picture = name and source.kept_name(next(iter(markup.pictures_in(name)), name))
        notes = (Note.MEDIA_LEFT_OUT,) if name and not picture else ()
        lines = source.by_row.take(numbers)
        if isinstance(item, Found):
            source.asides += _unused(item, own, row)
            if not own.cell(row, ColumnRole.KIND) and (
                struck := [*filter(STRUCK.fullmatch, row.cells)]
            ):
                source.asides.append(Aside(item.place, AsideRole.LEFT_OUT, tuple(struck)))
            yield Found(item.place, _with_details(item.question, own, row, picture), notes, lines)
        else:
            draft = item.draft or keys.typed_answer(own.cell(row, ColumnRole.QUESTION), [])
            draft = _with_details(draft, own, row, picture)
            yield replace(item, draft=draft, notes=notes, source=lines)


def _ends_in_a_sign(layout: TableLayout, row: Row) -> bool:
    """Whether only a star or a plus after an option would tell the row's key."""
    if any(layout.cell(row, role) for role in _TELLING):
        return False
    options = layout.cells(row, ColumnRole.OPTION)
    bare, marked = unmarked(options)
    return any(sign_of(options[at], bare[at]) in AFTER for at in marked)


def _unused(item: Found, layout: TableLayout, row: Row) -> list[Aside]:
    """Options for which the question's kind had no place."""
    cells = [
        *filter(None, layout.cells(row, ColumnRole.OPTION) + layout.cells(row, ColumnRole.WRONG))
    ]
    question = item.question
    if question.kind is Kind.TRUEFALSE or (
        len(cells) <= len(question.options) and not layout.cell(row, ColumnRole.WRONG)
    ):
        return []
    kept = {option.text for option in question.options}
    unused = [cell for cell in cells[question.kind is Kind.NUMBER :] if cell not in kept]
    return [Aside(item.place, AsideRole.LEFT_OUT, tuple(unused))] if unused else []


_CONTENT = (ColumnRole.QUESTION, ColumnRole.ANSWER, ColumnRole.OPTION, ColumnRole.WRONG)
_TELLING = (ColumnRole.ANSWER, ColumnRole.ANSWER_NUMBER, ColumnRole.WRONG, ColumnRole.KIND)
_CROSSES = ("+", "*", "x", "х", "v", "✓")
_YES_OR_NO = {"yes", "no", "да", "нет", "true", "false", "верно", "неверно"}


def _keys_are_values(layout: TableLayout) -> bool:
    """Whether the numbers in the key's column are often too large to count options."""
    count = layout.roles.count(ColumnRole.OPTION)
    written = (layout.cell(row, ColumnRole.ANSWER) for row in layout.rows[:100])
    sizes = [int(key) for key in written if key.isdecimal() and len(key) < 9]
    return count > 1 and sum(size > count for size in sizes) * 2 > len(sizes)


def _keys_may_count_from_zero(layout: TableLayout) -> bool:
    """Programs number options from 0. One such key is a slip; several put every key in doubt."""
    rows, count = layout.rows[:100], layout.roles.count(ColumnRole.OPTION)
    written = [
        (layout.cell(row, ColumnRole.ANSWER), layout.cells(row, ColumnRole.OPTION)) for row in rows
    ]
    places = [key for key, options in written if key not in options]
    return count > 1 and not layout.labels and places.count("0") > 1 and str(count) not in places


def _unless_by_place(item: Found, key: str, from_zero: bool) -> Item:
    """Among sums, a key of 2 that no option shows is a slip sooner than the second option."""
    question = item.question
    options = [option.text for option in question.options]
    if (
        not key.isdecimal()
        or len(options) < 2
        or key in question.right
        or not (from_zero or all(map(str.isdecimal, options)))
    ):
        return item
    draft = keys.choice(question.text, options, ())
    return Skipped(item.place, Reason.AMBIGUOUS_KEY, question.text, {"key": key[:60]}, draft)


def _whole_questions(layout: TableLayout) -> Iterator[tuple[Row, TableLayout, list[int]]]:
    """Spread options that share a cell, or stand one to a row, over columns of their own."""
    if layout.roles.count(ColumnRole.OPTION) != 1 or ColumnRole.KIND in layout.roles:
        yield from ((row, layout, [row.number]) for row in layout.rows)
        return
    groups: list[list[Row]] = []
    for row in layout.rows:
        if not groups or layout.cell(row, ColumnRole.QUESTION):
            groups.append([])
        groups[-1].append(row)
    for group in groups:
        yield *_spread(layout, group), [row.number for row in group]


def _spread(layout: TableLayout, group: list[Row]) -> tuple[Row, TableLayout]:
    labels, options = options_in_cell(
        "\n".join(layout.cell(row, ColumnRole.OPTION) for row in group)
    )
    marks = [layout.cell(row, ColumnRole.ANSWER) for row in group]
    key = ", ".join(filter(None, marks))
    ticks = [mark in _CROSSES or keys.truth(mark, loosely=True) for mark in marks]
    # A lone 1 beside the first option means the same as a tick.
    if 1 < len(group) == len(options) and all(t for t, m in zip(ticks, marks, strict=True) if m):
        key = ""
        options = ["*" * (t in (True, "true")) + o for t, o in zip(ticks, options, strict=True)]
    kept = [
        ColumnRole.IGNORE if role in (ColumnRole.OPTION, ColumnRole.ANSWER) else role
        for role in layout.roles
    ]
    columns = (dict.fromkeys(row.cell(at) for row in group) for at in range(len(kept)))
    cells = (*("\n".join(filter(None, column)) for column in columns), key, *options)
    roles = [*kept, ColumnRole.ANSWER, *[ColumnRole.OPTION] * len(options)]
    return Row(group[0].number, cells), TableLayout([], roles, labels)


def _item(layout: TableLayout, row: Row, numbered: bool, statements: bool) -> Item:
    place, text = Place("row", row.number), layout.cell(row, ColumnRole.QUESTION)
    answers = [each for each in layout.cells(row, ColumnRole.ANSWER) if each]
    options = layout.cells(row, ColumnRole.OPTION)
    wrong = [each for each in layout.cells(row, ColumnRole.WRONG) if each]
    given = answers or [each for each in options if each]
    named = layout.cell(row, ColumnRole.KIND)
    words = named and words_of(named)
    kind = next((key for key, each in _KINDS.items() if words and re.fullmatch(each, words)), None)
    if isinstance(kind, Reason):
        return Skipped(place, kind, text, {"kind": named[:40]})
    if not kind and (error := next(filter(_CELL_ERROR.fullmatch, [text, *given, *options]), "")):
        return Skipped(place, Reason.CELL_ERROR, text, {"value": error})
    tolerance, unit = layout.cell(row, ColumnRole.TOLERANCE), layout.cell(row, ColumnRole.UNIT)
    has_options = any(options) or bool(wrong)
    if kind is Kind.NUMBER or (not kind and not has_options and (tolerance or unit)):
        return number_item(place, text, "".join(given[:1]), tolerance, unit)
    if kind in (Kind.GAPS, Kind.LABELS, Kind.SORTING, Kind.OPEN):
        return _with_parts(
            place,
            text,
            kind,
            options if any(options) else answers,
            layout.cell(row, ColumnRole.ANSWER_NUMBER),
        )
    if kind in (Kind.MATCH, Kind.ORDER):
        return _arranged(place, text, kind, [*filter(None, options)] or answers, answers)
    if kind is Kind.TEXT:
        return Found(place, keys.typed_answer(text, dict.fromkeys([*answers, *options])))
    if kind is Kind.TRUEFALSE and (len(given) < 2 and not (answers and any(options))):
        return Found(place, keys.true_or_false(text, keys.truth("".join(given), loosely=True)))
    # A statement with a cross under "True" or under "False".
    if (
        layout.roles.count(ColumnRole.WRONG) == 1
        and not any(options)
        and len(answers + wrong) == 1
        and (answers + wrong)[0].lower() in _CROSSES
    ):
        return Found(place, keys.true_or_false(text, "true" if answers else "false"))
    if wrong:
        item: Item = Found(place, keys.choice(text, answers + wrong, range(len(answers))))
    elif has_options:
        item = _choice(layout, row, text, numbered)
    elif len(answers) == 1 and (statements or (keys.truth(answers[0]) and " " in text)):
        return Found(place, keys.true_or_false(text, keys.truth(answers[0], loosely=True)))
    elif (not kind and ColumnRole.OPTION not in layout.roles) or _is_worded(answers):
        return Found(place, typed_or_number(text, answers))
    else:
        return Skipped(place, Fault.TOO_FEW_OPTIONS if answers else Fault.NO_KEY, text)
    if kind is Kind.MULTI and isinstance(item, Found):
        return Found(place, replace(item.question, kind=kind))
    return item


def _is_worded(answers: list[str]) -> bool:
    """Beside empty option columns, "2" or "B" is a key that has lost its options."""
    return bool(answers) and not re.fullmatch(r"[1-6a-fа-е](?:[,; ]+\w)*", answers[0].lower())


def _choice(layout: TableLayout, row: Row, text: str, numbered: bool) -> Item:
    place, options = Place("row", row.number), layout.cells(row, ColumnRole.OPTION)
    number = layout.cell(row, ColumnRole.ANSWER_NUMBER)
    written = number or "; ".join(filter(None, layout.cells(row, ColumnRole.ANSWER)))
    written = written if written in options else markup.plain(written)
    labels = layout.labels
    if not numbered and not number and not labels:
        labels, options = _own_labels(options)
    if not written:
        bare, marked = unmarked(options)
        return Found(place, keys.choice(text, bare, marked))
    key = (keys.resolve_label if numbered or number else keys.resolve)(written, options, labels)
    if not numbered and not isinstance(key, Reason) and len(key) > 1:
        count = max((at for at, each in enumerate(options, 1) if each), default=0)
        names = (labels or [""] * count)[:count]
        if keys.arranges(written, names):
            if keys.TO_ORDER.search(text) and (order := keys.sequence(written, names)):
                return _arranged(place, text, Kind.ORDER, [options[at] for at in order], [])
            key = Reason.AMBIGUOUS_KEY
    if isinstance(key, Reason):
        return Skipped(place, key, text, {"key": written[:60]}, keys.choice(text, options, ()))
    return Found(place, keys.choice(text, options, key))


def _own_labels(options: list[str]) -> tuple[list[str], list[str]]:
    """Options typed with their labels, "а) Марс", which would mislead once they are shuffled."""
    filled = [each for each in options if each]
    if all(each[1:2] == ")" for each in filled) and options[: len(filled)] == filled:
        labels, bare = options_in_cell("\n".join(filled))
        if len(labels) == len(filled):
            return labels, bare
    return [], options


def _with_parts(place: Place, text: str, kind: Kind, cells: list[str], numbers: str) -> Item:
    options = [option_in(kind, cell) for cell in cells]
    if kind is Kind.GAPS and numbers:
        right = re.findall(r"\d+", numbers)
        options = [replace(x, right=str(at) in right) for at, x in enumerate(options, 1)]
    kept = (option for option, cell in zip(options, cells, strict=True) if cell)
    return Found(place, Question(kind, text, tuple(kept)))


def _arranged(place: Place, text: str, kind: Kind, cells: list[str], answers: list[str]) -> Item:
    if kind is Kind.MATCH:
        return _with_parts(place, text, kind, cells, "")
    if answers and answers != cells:
        order = keys.sequence(answers[0], [str(at + 1) for at in range(len(cells))])
        if not order:
            return Skipped(place, Reason.KEY_NOT_AN_OPTION, text, {"key": answers[0][:60]})
        cells = [cells[at] for at in order]
    return Found(place, Question(kind, text, tuple(map(Option, cells))))


def _with_details(question: Question, layout: TableLayout, row: Row, picture: str) -> Question:
    age = re.sub(r"\s|лет|years?", "", layout.cell(row, ColumnRole.AGE).lower())
    question = replace(
        question,
        passage=layout.cell(row, ColumnRole.PASSAGE),
        explanation=layout.cell(row, ColumnRole.EXPLANATION),
        topic=layout.cell(row, ColumnRole.TOPIC),
        age=re.sub("[–—]", "-", age),
        picture=picture,
        picture_description=layout.cell(row, ColumnRole.PICTURE_DESCRIPTION) if picture else "",
        verbatim=keys.truth(layout.cell(row, ColumnRole.VERBATIM), loosely=True) == "true",
    )
    # Our own sheets have a column for the picture, and keep any other in its place.
    return question if ColumnRole.PICTURE in layout.roles else with_own_picture(question)
