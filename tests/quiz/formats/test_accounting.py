"""Whatever a test's layout, all of it is accounted for, and no key is wrong."""

import re
from itertools import product

import pytest
from openpyxl import Workbook

from quiz.formats import Corrections, read
from quiz.formats.results import AsideRole
from tests.office_files import docx, saved
from tests.quiz.formats.papers import LAYOUTS, PASSAGE, STRAY, WAYS, paper
from vedaclass.files import FileProblem, UnreadableFile, load
from vedaclass.richtext.markup import pictures_in, plain


def words(*texts):
    return set(re.findall(r"\w+", " ".join(map(plain, texts))))


def check(made, data):
    """Gives the share of questions that came in without asking."""
    reading = read(data)
    items = [*reading.found, *reading.skipped]
    listed = [line for each in (*items, *reading.asides) for line in each.source]
    content = load(data, rich=True)
    assert words(*(line.text for line in content.lines)) <= words(*listed)
    assert len({name for line in listed for name in pictures_in(line)}) == len(content.pictures)
    assert len(items) == len(made.questions)
    for found in reading.found:
        question = found.question
        options, right = made.questions[question.text]
        assert ([each.text for each in question.options], question.right) == (options, [right])
        assert question.passage == PASSAGE * (question.text in made.with_passage)
        rest = words(*found.source) - words(question.passage, question.text, *options)
        # A typed line may be shared with the variant beside it.
        assert all(len(x) == 1 or x == "Ответ" for x in rest) or "?\t" in found.source[0]
    for skipped in reading.skipped:
        assert skipped.draft.text in made.questions and not skipped.draft.right
    left_out = [
        x for each in reading.asides if each.role is AsideRole.LEFT_OUT for x in each.source
    ]
    assert [x for x in left_out if plain(x)] == [STRAY] * bool(made.with_passage)
    return len(reading.found) / len(items)


def holds(layout, way, seeds, as_word):
    shares = []
    for seed in seeds:
        made = paper(seed, layout, way)
        shares.append(check(made, made.word() if as_word else made.text()))
    if way == "none":
        assert not any(shares)
    # Only options that run on, and a plus after signs, may need the teacher.
    elif layout != "run on" and way != "plus":
        assert sum(shares) == len(shares)


@pytest.mark.parametrize(("layout", "way"), [x for x in product(LAYOUTS, WAYS) if x[0] != "rows"])
def test_a_typed_test_is_never_misread(layout, way):
    holds(layout, way, range(3), as_word=False)


@pytest.mark.slow
@pytest.mark.parametrize(("layout", "way"), list(product(LAYOUTS, WAYS)))
def test_a_word_test_is_never_misread(layout, way):
    holds(layout, way, range(3), as_word=True)


def asides(reading, role=AsideRole.LEFT_OUT):
    return [line for each in reading.asides if each.role is role for line in each.source]


def test_a_column_that_goes_into_no_question_is_listed():
    reading = read("Вопрос;Ответ;Источник;Баллы\nСтолица Перу?;Лима;атлас;2")
    assert reading.found[0].source == ("Столица Перу? | Лима | атлас | 2",)
    assert asides(reading) == ["Источник", "атлас"]
    assert asides(reading, AsideRole.INSTRUCTION) == ["Баллы", "2"]


def test_what_stands_around_a_word_table_is_listed():
    table = [["Вопрос", "Ответ"], ["Столица Перу?", "Лима"]]
    reading = read(docx("Столицы", "Для повторения.", table, "Ещё", [["один", "два"]]))
    assert (reading.title, len(reading.found)) == ("Столицы", 1)
    assert asides(reading) == ["Для повторения.", "Ещё", "один | два"]


def test_every_sheet_is_read_or_listed():
    book = Workbook()
    for name, rows in {
        "5": [["Вопрос", "Ответ"], ["Столица Перу?", "Лима"]],
        "6": [["Ответ", "Вопрос"], ["Гавана", "Столица Кубы?"]],
        "Заметки": [["Повторить"]],
    }.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    reading = read(saved(book))
    assert [each.right for each in reading.questions] == [["Лима"], ["Гавана"]]
    assert (reading.found[1].place[2:], asides(reading)) == (("6", 2), ["Повторить"])
    chosen = read(saved(book), "", Corrections(sheet="6"))
    assert asides(chosen) == ["Вопрос | Ответ", "Столица Перу? | Лима", "Повторить"]


def test_a_passage_is_held_once_and_counted_for_each_question(monkeypatch):
    asked = "".join(f"{n}. Кто?\nОтвет: Петя\n" for n in range(1, 11))
    text = f"Прочитайте текст и выполните задания 1–10.\n{PASSAGE}\n{asked}"
    assert len({id(each.passage) for each in read(text).questions}) == 1
    monkeypatch.setattr("quiz.formats.importing._MOST_IN_PASSAGES", 9 * len(PASSAGE))
    with pytest.raises(UnreadableFile, match=FileProblem.TOO_COMPLEX):
        read(text)
