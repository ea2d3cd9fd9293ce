"""Teachers' own tables, the quiz sites' sheets, and cards."""

from datetime import date

import pytest

from quiz.formats import ColumnRole, Corrections, fingerprint, read
from tests.office_files import docx, ods, xlsx
from tests.quiz.formats.summary import summary
from vedaclass.files import UnreadableFile

BOTH = ["Красная планета? = Марс | Уран", "Спутник? = Луна | Ио"]


@pytest.mark.parametrize(
    "text",
    [
        "Вопрос;Вариант 1;Вариант 2;Ответ\nКрасная планета?;Марс;Уран;1\nСпутник?;Ио;Луна;2.0",
        "Вопрос;Ответ 2;Ответ 1;Верный\nКрасная планета?;Уран;Марс;1\nСпутник?;Луна;Ио;2",
        "№ п/п;Задание;А;Б;Ключ\n1;Красная планета?;Марс;Уран;а\n2;Спутник?;Ио;Луна;Б)",
        "q;option_a;option_b;correct\nКрасная планета?;Марс;Уран;option_a\nСпутник?;Ио;Луна;B",
        "Question;B;A;Answer\nКрасная планета?;Уран;Марс;A\nСпутник?;Луна;Ио;B",
        "Вопрос;Верный ответ;Неверный ответ\nКрасная планета?;Марс;Уран\nСпутник?;Луна;Ио",
        "Вопрос;Варианты;Ответ\nКрасная планета?;а) Марс б) Уран;а\nСпутник?;Ио, Луна;Луна",
        "Вопрос;Варианты;Верный\nКрасная планета?;Марс;+\n;Уран;\nСпутник?;Ио;\n;Луна;+",
        "Вопрос;Вариант 1;Вариант 2\nКрасная планета?;*Марс;Уран\nСпутник?;Ио;*Луна",
        "Вопрос;Варианты ответов;;Ответ\n;А;Б;\nКрасная планета?;Марс;Уран;А\nСпутник?;Ио;Луна;Б",
        "Вопрос;Ответы;;Ключ\n;1;2;\nКрасная планета?;Марс;Уран;1\nСпутник?;Ио;Луна;2",
        "Красная планета?;Марс;Уран;Марс\nСпутник?;Ио;Луна;луна",
        "1;Красная планета?;Марс;Уран;A\n2;Спутник?;Ио;Луна;B",
    ],
)
def test_a_table_reads_the_same_in_every_program(text):
    rows = [line.split(";") for line in text.split("\n")]
    markdown = [f"| {' | '.join(row)} |" for row in rows]
    markdown.insert(1, "|---" * len(rows[0]) + "|")
    titled = xlsx(["Тест, 5 класс"], [], *rows, merged=["A1:D1"], notes_first=True)
    for data in (text, titled, ods(*rows), docx("Тест", rows), "\n".join(markdown)):
        assert summary(data) == BOTH


def test_lines_that_excel_has_wrapped_in_quotes_are_unwrapped():
    text = '"Вопрос,А,Б,Ответ"\n"""Красная планета?"",Марс,Уран,А"\n"Спутник?,Ио,Луна,Б"\n'
    assert summary(text) == BOTH


def test_a_remark_in_a_heading_needs_no_dash():
    header = "Question max 120 characters;Answer 1 max 75;Answer 2 max 75;Time;Correct answer(s)"
    assert summary(f"{header}\nRed?;Io;Mars;20;2") == ["Red? = Mars | Io"]


def test_anki_notes_may_begin_in_any_column():
    assert summary(xlsx([None, "<b>cat</b>", "кот"], [None, "dog<br>", "пёс"])) == [
        "cat = кот",
        "dog = пёс",
    ]


def test_true_or_false_may_head_the_keys():
    assert summary("Утверждение;Верно/неверно\nИо — звезда;неверно") == ["Ио — звезда = false"]


def test_keys_that_may_count_from_zero_are_asked_about():
    table = "question,option1,option2,answer\nRed?,Mars,Io,0\nBig?,Io,Sun,1\nHot?,Sun,Io,"
    assert summary(table + "0")[1] == "Big? ! ambiguous_key"
    assert summary(table + "1")[1] == "Big? = Io | Sun"


def test_json_is_not_taken_for_a_table():
    with pytest.raises(UnreadableFile) as refusal:
        read('[{"q":"Red?","a":"Mars"},\n{"q":"Big?","a":"Sun"}]')
    assert refusal.value.details == {"kind": "JSON"}


def test_cells_read_as_the_sheet_shows_them():
    assert summary(
        xlsx(
            ["Вопрос", "Вариант 1", "Вариант 2", "Вариант 3", "Ответ"],
            ["Полёт?", (date(1961, 4, 12), "dd.mm.yyyy"), (date(1957, 10, 4), "dd.mm.yyyy"), "", 1],
            ["Вода?", (0.71, "0%"), (0.295, "0.0%"), "", (0.71, "0%")],
            ["Половина?", (0.5, "# ?/?"), (0.25, "# ?/?"), "", "A"],
            ["Планеты?", "Марс", "Ио", "Уран", 1.3],
            ["Ключ стал датой?", "Марс", "Ио", "Уран", (date(2026, 2, 1), "d-mmm")],
            ["Ошибка?", "#NAME?", "Ио", "", 2],
        )
    ) == [
        "Полёт? = 12.04.1961 | 04.10.1957",
        "Вода? = 71% | 29.5%",
        "Половина? = 1/2 | 1/4",
        "Планеты? = Марс; Уран | Ио",
        "Ключ стал датой? ! key_not_an_option",
        "Ошибка? ! cell_error",
    ]


@pytest.mark.parametrize(
    ("row", "result"),
    [
        ("Q;2;3;4;2", "Q ! ambiguous_key"),
        ("Q;a;b;c;", "Q ! no_key"),
        ("Q;x;y;z;4", "Q ! key_not_an_option"),
        ("Q;x;;z;2", "Q ! key_not_an_option"),
        ("Q;x;;z;3", "Q = z | x"),
        ("Q;x;y;z;В", "Q = z | x; y"),
        ("Q;;;;2", "Q ! too_few_options"),
    ],
)
def test_a_doubtful_key_is_asked_about_and_the_rest_comes_in(row, result):
    text = f"Question;Option 1;Option 2;Option 3;Correct\n{row}\nNext;x;y;z;1"
    assert summary(text) == [result, "Next = x | y; z"]


def test_where_keys_are_values_none_is_taken_for_a_place():
    text = "Question,Answer,Option 1,Option 2\n2+2,4,4,5\n3+3,6,5,6\n1+1,2,3,4"
    assert summary(text) == ["2+2 = 4 | 5", "3+3 = 6 | 5", "1+1 ! ambiguous_key"]


def test_the_first_column_of_options_is_not_taken_for_the_key():
    text = "Red?;Mars;Io;Sun\nStar?;Sun;Io;Mars"
    assert read(text).questions == []
    told = Corrections(columns={1: ColumnRole.ANSWER, 2: ColumnRole.WRONG, 3: ColumnRole.WRONG})
    assert summary(text, told) == ["Red? = Mars | Io; Sun", "Star? = Sun | Io; Mars"]


def test_the_teacher_names_the_header_and_the_encoding():
    data = "Страна;Столица\nПеру;Лима".encode("cp866")
    assert summary(data, Corrections(header=1, encoding="cp866")) == ["Перу = Лима"]


def test_gimkit():
    text = (
        "Gimkit Spreadsheet Import Template,,\nQuestion,Correct Answer,Incorrect Answer 1\n1+1,2,1"
    )
    assert (read(text).format, summary(text)) == ("gimkit", ["1+1 = 2 | 1"])


@pytest.mark.parametrize(
    "text",
    [
        "cat\tкошка\nice-cream\tлёд, пломбир\nbig dog\tпёс",
        "cat,кошка\nice-cream,лёд, пломбир\nbig dog,пёс",
        "cat\tкошка;ice-cream\tлёд, пломбир;big dog\tпёс",
        "Unit 5\n1. cat - кошка\n2. ice-cream – лёд, пломбир\n3. big dog — пёс",
        "cat-кошка\nice-cream-лёд, пломбир\nbig dog-пёс",
        "cat кошка\nice-cream лёд, пломбир\nbig dog пёс",
        "cat\nкошка\n\nice-cream\nлёд, пломбир\n\nbig dog\nпёс",
        "cat | [kæt] | кошка\nice-cream | [aɪs] | лёд, пломбир\nbig dog | [dɒɡ] | пёс",
        "English;Русский\ncat;кошка\nice-cream;лёд, пломбир\nbig dog;пёс",
        "```csv\n<b>cat</b>;кошка\nice-cream;лёд,<br>пломбир\nbig dog;пёс[sound:a.mp3]\n```",
        "#separator:pipe\n#guid column:1\nx|cat|кошка\ny|ice-cream|лёд, пломбир\nz|big dog|пёс",
    ],
)
def test_cards(text):
    assert summary(text) == ["cat = кошка", "ice-cream = лёд, пломбир", "big dog = пёс"]


def test_a_definition_that_runs_on_is_joined_only_when_asked():
    text = "star - a ball\nof gas\nmoon - a satellite"
    assert summary(text)[1] == "of gas ! no_separator"
    assert summary(text, Corrections(join_lines=True))[0] == "star = a ball of gas"


def test_a_cloze_note_gives_a_card_for_each_gap():
    assert summary("#html:true\n{{c1::Mars}} is {{c2::red::colour}}\t") == [
        "_____ is red = Mars",
        "Mars is _____ (colour) = red",
    ]


def test_the_same_question_has_the_same_fingerprint():
    one, shuffled, other = read(
        "Noun?{=cat ~run}\n\nnoun? {~run =cat}\n\nNoun?{=tree ~run}"
    ).questions
    assert fingerprint(one) == fingerprint(shuffled) != fingerprint(other)
