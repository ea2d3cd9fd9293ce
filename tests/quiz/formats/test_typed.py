"""Tests as teachers type them, pasted or in Word."""

from io import BytesIO

import pytest
from docx import Document
from docx.enum.text import WD_COLOR_INDEX
from docx.shared import RGBColor

from quiz.formats import read
from tests.office_files import docx, png, saved
from tests.quiz.formats.summary import summary

RED, MOON = "Красная планета? = Марс | Уран", "Спутник? = Луна | Ио"
TWO = "1. Красная планета?\nа) Марс\nб) Уран\n2. Спутник?\nа) Ио\nб) Луна\n"
PAPERS = (
    f"Вариант 1\n{TWO}Вариант 2\n1. Спутник?\nа) Ио б) Луна\n2.Красная планета?\nа)Марс б)Уран\n"
)


@pytest.mark.parametrize(
    "text",
    [
        TWO + "Ответы: 1-а, 2-б",
        TWO + "Ответы:\n1. а\n2. б",
        TWO + "КЛЮЧ К ТЕСТУ\n1) А\n2) Б",
        TWO + "1а 2б",
        TWO + "Ответы\n1 – Марс\n2 – Луна",
        TWO + "Ответы\n1. а (1 балл)\n2. б (2 балла)",
        TWO + "Ключ\n№\t1\t2\nОтвет\tа\tб",
        TWO + "Ключ\n№\tОтвет\tБаллы\n1\tа\t2\n2\tб\t1",
        TWO.replace("а) Марс", "*а) Марс").replace("б) Луна", "+б) Луна"),
        TWO.replace("Марс", "Марс +").replace("Луна", "Луна+") + "Критерии:\n«5» - 2 балла",
        TWO.replace("Марс", "Марс (верно)").replace("Луна", "Луна ✅"),
        TWO.replace("Уран", "Уран\nПравильный ответ – а") + "Ответ: б) Луна",
        "1. Красная планета? а) Марс б) Уран Ответ: а\n2. Спутник? а) Ио; б) Луна. Ответ: Б",
        "1. Красная планета?\nа - Марс\nб - Уран\nОтвет: а\n2. Спутник?\nA: Ио\nB: Луна\nОтвет: B",
        "1) Красная планета?\n1) Марс\n2) Уран\n2) Спутник?\n1) Ио\n2) Луна\nОтветы: 1) 1 2) 2",
        "А1. Красная планета?\n1) Марс\n2) Уран\nВ1. Спутник?\n1) Ио\n2) Луна\nКлюч\nB1-2, A1-1",
        "Красная планета?\n+Марс\n-Уран\n\nСпутник?\n-Ио\n+Луна",
        "? Красная планета?\n+ Марс\n- Уран\n? Спутник?\n- Ио\n+ Луна",
        "**1. Красная планета?**\n**A) Марс**\nB) Уран\n---\n### Вопрос 2\nСпутник?\n"
        "- A) Ио\n- B) Луна\n\n✅ **Ответ:** B",
    ],
)
def test_ways_of_giving_the_key(text):
    assert summary(text) == [RED, MOON]
    assert summary("Школа № 5\nТест по астрономии\nФамилия ______\n\n" + text) == [RED, MOON]
    assert summary(text.replace("\n", "\r\n\r\n").encode("utf-16")) == [RED, MOON]
    assert summary(docx(*text.split("\n"))) == [RED, MOON]


@pytest.mark.parametrize(
    "keys",
    [
        "Ответы:\nВариант 1: 1-а, 2-б\nВариант 2: 1-б, 2-а",
        "Ответы\nII вариант\n1. б\n2. а\nI вариант\n1. а\n2. б",
        "Ключ\n№\t1\t2\nВариант 1\tа\tб\nВариант 2\tб\tа",
        "Ключ\nВариант\t1\t2\nI\tа\tб\nII\tб\tа",
        "Ключ\n№\tВариант 1\tВариант 2\n1\tа\tб\n2\tб\tа",
        "Ключ\nВариант 1\tВариант 2\n1. а\t1. б\n2. б\t2. а",
    ],
)
def test_each_variant_gets_its_own_keys(keys):
    assert summary(PAPERS + keys) == [RED, MOON, MOON, RED]
    assert summary(PAPERS[PAPERS.index("Вариант 2") :] + keys) == [MOON, RED]


@pytest.mark.parametrize(
    "text",
    [
        TWO,
        TWO + "Ответы: 1-в, 2-г",
        TWO + "Ответы: а, б",
        TWO + "Ключ\n№\t1\t2\nВариант 1\tа\tб\nВариант 2\tб\tа",
        PAPERS + "Ответы: 1-а, 2-б",
        "1. Спутник?\n*а) Ио\nб) Луна\nОтвет: б",
        "1. Спутник?\nа) Ио\nб) Луна\nОтвет: а) Луна",
        "1. Спутник?\n*Ио\n*Луна",
        "1. 1 + 1?\n1) 2\n2) 3\nОтвет: 2",
        "1. 5 - 3?\nа) + 2\nб) - 2",
        "1. Ион?\nа) Na+\nб) Cl",
        "1. He ___ home. (go)\n2. She ___ tea. (like)",
        "Кто?\nГде?\n\nКогда?\nЗачем?\n\nКуда?\nКак?",
        "1. Why? (2 marks)\n2. How? (3 marks)",
    ],
)
def test_a_key_is_never_guessed(text):
    assert read(text).questions == []


def test_letters_in_turn_are_for_all_the_questions():
    assert summary(f"{TWO}3. Спутник?\nа) Луна\nб) Ио\nОтветы: а, б, а") == [RED, MOON, MOON]


@pytest.mark.parametrize(
    "text",
    [
        "1. Спутник Земли? (Луна)\n2. Сколько планет? (8)",
        "1. Спутник Земли? Ответ: Луна.\n2. Сколько планет? (Ответ: 8)",
        "Вопрос: Спутник Земли?\nОтвет: Луна\n\nВопрос: Сколько планет?\nОтвет: 8",
        "Q: Спутник Земли?\nA: Луна\nQ: Сколько планет?\nA: 8",
        "1. Спутник Земли?\n2. Сколько планет?\nОтветы:\n1. Луна\n2. 8",
        "Спутник Земли? Луна\nСколько планет? 8",
    ],
)
def test_open_questions(text):
    assert summary(text) == ["Спутник Земли? = Луна", "Сколько планет? = 8"]


def test_an_english_worksheet():
    reading = read(
        "Unit 3 Quiz\nName: ______\nPart A: Multiple choice\n1. A. S. Pushkin wrote\na. Onegin\n"
        "b. Hamlet\n2. Name our star.\nPart B: True or False\n3. Mars is a star. (True/False)\n"
        "4. Io is a moon. T / F\nAnswer Key\n1. A (the other is by Shakespeare)\n"
        "2. Sun\n3. False\n4. T"
    )
    assert reading.title == "Unit 3 Quiz"
    assert [(each.kind, each.text, each.right) for each in reading.questions] == [
        ("choice", "A. S. Pushkin wrote", ["Onegin"]),
        ("text", "Name our star.", ["Sun"]),
        ("truefalse", "Mars is a star.", ["false"]),
        ("truefalse", "Io is a moon.", ["true"]),
    ]
    assert reading.questions[0].explanation == "the other is by Shakespeare"


def test_initials_are_not_labels():
    text = "1. Кто автор?\nА. С. Пушкин\nМ. Ю. Лермонтов\nОтвет: А. С. Пушкин"
    assert summary(text) == ["Кто автор? = А. С. Пушкин | М. Ю. Лермонтов"]


def test_pairs_orders_and_several_choices():
    assert summary(
        "1. Соотнесите\n1) Марс\n2) Земля\nА) Луна\nБ) Фобос\nОтвет: 1Б, 2А\n"
        "2. По порядку\nа) три\nб) один\nв) два\nОтвет: б, в, а\n"
        "3. Планеты\nА. Марс\nБ. Луна\nВ. Уран\nОтвет: А, В"
    ) == [
        "Соотнесите = Марс -> Фобос; Земля -> Луна",
        "По порядку = один; два; три",
        "Планеты = Марс; Уран | Луна",
    ]


@pytest.mark.parametrize(
    "look",
    [
        {"bold": True},
        {"underline": True},
        {"highlight_color": WD_COLOR_INDEX.YELLOW},
        {"rgb": RGBColor(255, 0, 0)},
        {"rgb": RGBColor(0, 176, 80), "bold": True},
    ],
)
def test_a_key_that_stands_out_in_word(look):
    asked = (("1. Красная планета?", {"bold": True}),)
    first = [asked, (("а) Марс", look),), "б) Уран"]
    assert summary(docx(*first, "2. Спутник?", ("а) Ио  б) ", ("Луна", look)))) == [RED, MOON]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"bold": True}, {"bold": True}),
        ({"bold": True}, {"underline": True}),
        ({"rgb": RGBColor(51, 51, 51)}, {}),
    ],
)
def test_emphasis_that_tells_nothing(first, second):
    data = docx("1. Спутник?", (("а) Ио", first),), (("б) Луна", second),))
    assert summary(data) == ["Спутник? ! no_key"]


def test_a_key_table_in_word():
    for table in ([["1", "2"], ["а", "б"]], [["Вопрос", "Ответ"], ["1", "а"], ["2", "б"]]):
        assert summary(docx(*TWO.split("\n"), "Ключ к тесту", table)) == [RED, MOON]


def test_a_picture_in_word_goes_with_its_question():
    document = Document()
    document.add_paragraph("1. Что это?")
    document.add_picture(BytesIO(png()))
    document.add_paragraph("*а) Марс")
    document.add_paragraph("б) Уран").add_run().add_picture(BytesIO(png("blue")))
    reading = read(saved(document))
    assert reading.pictures[reading.questions[0].picture] == png()
    assert reading.pictures[reading.questions[0].pictures[1]] == png("blue")
    assert reading.questions[0].wrong[0].startswith("Уран⟦picture:")


@pytest.mark.parametrize(
    ("first", "kept"),
    [("Тест по астрономии", ""), ("A test tube is heated.", "A test tube is heated.\n")],
)
def test_a_title_needs_no_empty_line_under_it(first, kept):
    assert summary(f"{first}\nWhich?\nA. Io\nB. Sun\nANSWER: B") == [f"{kept}Which? = Sun | Io"]


@pytest.mark.parametrize("bidding", ["Расположите от меньшего", "Упорядочьте", "Rank these"])
def test_a_key_that_names_every_option_out_of_turn_is_no_multiple_choice(bidding):
    typed = "1. {}\nа) сто\nб) один\nв) десять\nОтвет: б, в, а\n"
    table = "Вопрос;А;Б;В;Г;Ответ\n{};сто;один;десять;;Б, В, А\n"
    for text in (typed, table):
        assert summary(text.format(bidding)) == [f"{bidding} = один; десять; сто"]
        assert summary(text.format("От меньшего")) == ["От меньшего ! ambiguous_key"]


@pytest.mark.parametrize("key", ["212", "2, 1, 2", "А2, Б1, В2"])
def test_pairs_keyed_in_turn_as_in_the_state_exams(key):
    lists = "А) кит\nБ) щука\nВ) кот\n1) рыба\n2) зверь"
    (question,) = read(f"1. Установите соответствие\n{lists}\nОтвет: {key}").questions
    pairs = [(option.text, option.match) for option in question.options]
    assert pairs == [("кит", "зверь"), ("щука", "рыба"), ("кот", "зверь")]


@pytest.mark.parametrize("key", ["F (It is red)", "False. It is red", "False – It is red"])
def test_a_false_statement_put_right_in_the_key(key):
    text = f"True or false?\n1. Mars is blue.\n2. Io is a moon.\n\nAnswers\n1. {key}\n2. T"
    first, second = read(text).questions
    assert (first.kind, first.right, first.explanation) == ("truefalse", ["false"], "It is red")
    assert second.right == ["true"]


def test_the_star_of_a_file_mask_is_no_key():
    text = "1. Маска?\nа) *.txt\nб) a?.doc\nв) ?.txt\n"
    assert summary(text) == ["Маска? ! no_key"]
    assert summary(text + "Ответ: а") == ["Маска? = *.txt | a?.doc; ?.txt"]
    assert summary(text.replace("а)", "*а)")) == ["Маска? = *.txt | a?.doc; ?.txt"]
    assert summary("Вопрос;А;Б;Ответ\nМаска?;*.txt;doc*;\n") == ["Маска? ! no_key"]
