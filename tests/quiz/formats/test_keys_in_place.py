"""A key is taken from where the teacher put it, and from nowhere else."""

from dataclasses import replace

import pytest

from quiz.formats import Note, Reason, read
from quiz.formats.typed import reader
from tests.office_files import docx
from tests.quiz.formats.summary import summary

ASKED = (
    *("1. Столица Франции?", "1) Рим 2) Париж 3) Берн"),
    *("2. Самая длинная река?", "1) Нил 2) Ока 3) Дон"),
    *("3. Самый большой океан?", "1) Южный 2) Индийский 3) Тихий"),
)


@pytest.mark.parametrize(
    "table",
    [
        "№|Оценивание|; |Баллы|Ответ; 1|1|2; 2|2|1; 3|1|3",
        "№|Вариант 1|; |Балл|Ответ; 1|1|2; 2|2|1; 3|1|3",
        "№|Варианты|; |I|II; 1|2|1; 2|1|2; 3|3|1",
        "Вариант|Номер задания||; |1|2|3; 1|2|1|3",
        "Часть|№|Ответ|Балл; А|1|2|1; |2|1|2; |3|3|1",
    ],
)
def test_merged_cells_do_not_shift_a_table_of_keys(table):
    rows = [row.split("|") for row in table.split("; ")]
    reading = read(docx("Вариант 1", *ASKED, "Ответы", rows))
    assert [each.right for each in reading.questions] == [["Париж"], ["Нил"], ["Тихий"]]


@pytest.mark.parametrize(
    ("text", "items"),
    [
        (
            "1. Что?\nа) Рим\nб) Ока\nОтвет:\nб\n2. Кто?\nОтвет:\nТургенев",
            ["Что? = Ока | Рим", "Кто? = Тургенев"],
        ),
        ("1. Where?\nA. Lima\nB. Quito\nCorrect answer:\nB) Quito", ["Where? = Quito | Lima"]),
        ("1. Что?\nОтвет:\nОптика\n2. Где?\nОтвет:", ["Что? ! no_key", "Где? ! no_key"]),
        ("1. Путь?\nОтвет: _____ м.\n2. Где?\nОтвет: __Рим__", ["Путь? ! no_key", "Где? = Рим"]),
        ("1. Вода?\nОтвет: жидкость\nбез цвета", ["Вода? ! ambiguous_key"]),
        ("1. Что это?\nа) Рим б) Ока (ответ: б)", ["Что это? = Ока | Рим"]),
        ("1. Что?\nа) Рим\nб) Ока\nОтвет: б. 2 балла", ["Что? = Ока | Рим"]),
        ("1. Sum?\n(a) 3\n(b) 4\nAns: (b) as two pairs make four", ["Sum? = 4 | 3"]),
        (
            "True or false?\n1. Limes have vitamin C. T\n2. Water boils at 100 F. F",
            ["Limes have vitamin C. = true", "Water boils at 100 F. = false"],
        ),
        (
            "Task 1. Choose the correct word.\n1. She is / are ten.\n2. We is / are ten.\n"
            "Keys\n1 is, 2 are",
            ["She is / are ten. = is", "We is / are ten. = are"],
        ),
    ],
)
def test_a_key_is_found_and_never_invented(text, items):
    assert summary(text) == items


def test_a_unit_in_brackets_is_no_answer():
    assert not read("1. Длина? (в км)\n2. Масса? (в кг)\n3. Время? (в секундах)").found
    assert (
        len(read("1. Где белка? (в дупле)\n2. Где лиса? (в норе)\n3. Где ёж? (в лесу)").found) == 3
    )


def test_the_bidding_over_answer_boxes_is_no_part_of_the_last_option():
    lists = [["А) сила", "1) джоуль"], ["Б) работа", "2) ньютон"]]
    told, boxes = "Запишите в таблицу выбранные цифры.", [["А", "Б"], ["2", "1"]]
    (question,) = read(docx("1. Установите соответствие.", lists, told, boxes)).questions
    assert question.right == ["сила -> ньютон", "работа -> джоуль"]


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("5 кг", ("number", "5", "кг")),
        ("2,5 м/с", ("number", "2.5", "м/с")),
        ("90°", ("number", "90", "°")),
        ("___12___ cm", ("number", "12", "cm")),
        *((x, ("text", x, "")) for x in ("2m", "9 мая", "988 г", "5 minutes", "2 ч 30 мин")),
    ],
)
def test_an_amount_with_a_unit_is_a_number(key, expected):
    (question,) = read(f"1. Найдите.\nОтвет: {key}").questions
    assert (question.kind, *question.right, question.unit) == expected


def test_a_passage_of_numbered_sentences_is_no_question():
    story = "1) Осень пришла. 2) Птицы улетели."
    asked = "1. Что?\nа) осень\nб) зима\nОтвет: а\n2. Кто?\nа) птицы\nб) мухи\nОтвет: а"
    questions = read(f"Прочитайте текст.\n{story}\n\n{asked}").questions
    assert [(x.text, x.passage) for x in questions] == [("Что?", story), ("Кто?", story)]


def test_words_that_a_reader_drops_make_a_doubt(monkeypatch):
    whole = reader.with_own_picture
    monkeypatch.setattr(reader, "with_own_picture", lambda x: replace(whole(x), text="Кто летает?"))
    (item,) = read("1. Кто не летает?\nа) ёж\nб) грач\nОтвет: а").skipped
    assert (item.reason, item.details) == (Reason.LOST_WORDS, {"words": "не"})


def test_a_description_that_a_question_does_not_echo_is_asked_about():
    story = "Tom lives in Leeds. He has a dog."
    reading = read(f"{story}\n\nWhere does Tom live?{{=Leeds}}\n\nWhat is 7 times 8?{{#56}}")
    assert [each.notes for each in reading.found] == [(), (Note.PASSAGE_UNSURE,)]
    reading = read("У Маши пять яблок.\n\nСколько яблок у Маши?{#5}\n\nЛёд плавает.{T}")
    assert [each.passage for each in reading.questions] == ["У Маши пять яблок.", ""]
