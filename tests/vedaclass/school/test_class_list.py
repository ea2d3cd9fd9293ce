import random
import re

import pytest

from vedaclass.files.choices import Choices
from vedaclass.school.class_list import ONE, SEVERAL, read_class_list

THREE = ["Аня", "Борис", "Ян"]


@pytest.mark.parametrize(
    "pasted",
    [
        "Аня\nБорис\nЯн",
        "\ufeffАня \r\n\r\n\u00a0Борис\r\nЯн\u200b\r\n",
        "Аня, Борис, Ян",
        "Аня;Борис;Ян;",
        "Аня\tБорис\tЯн",
        "1. Аня\n2) Борис\n3 Ян",
        "1.Аня 2.Борис 3.Ян",
        "1.\tАня\n2.\tБорис\n3.\tЯн",
        "• Аня\n- Борис\n* Ян",
        '"Аня"\n"Борис"\n"Ян"',
        "Список класса:\nАня\nБорис\nЯн",
        "Список 5А класса\n1. Аня\n2. Борис\n3. Ян",
        "5 «А» класс\nАня\nБорис\nЯн",
        "5А\nИмя\nАня\nБорис\nЯн",
        "Аня,\nБорис,\nЯн.",
        "Class 5B\nАня\nБорис\nЯн\nTotal: 3",
        "Year 5\nTeacher: Mrs Lee\nGirls\nАня\nBoys\nБорис\nЯн",
        "МБОУ СОШ № 5\n2025/2026 учебный год\n5-Б\nАня\nБорис\nЯн",
        "Аня Борис Ян",
        "Аня, Борис и Ян",
        "№ Фамилия Имя Адрес\n1 Аня ул. Мира 5\n2 Борис\n3 Ян",
        "Имя\tТелефон\nАня, Борис\t5\nЯн\t6",
        "5А: Аня, Борис, Ян",
        "Аня 01.02.2015\nБорис +7 900 123-45-67\nЯн (yan@x.example)",
        "Аня, ул. Мира, 5\nБорис, г. Тверь, Садовая 7\nЯн, 12 High Street",
        "Аня\tМира 5\nБорис\tТверь, Садовая 7\nЯн\tЛесная 1",
        "ФИО ребёнка\tДомашний адрес\tФИО родителя\nАня\tТверь\tЛис\nБорис\t\t\nЯн\tКлин\tЛи",
        "Pupil's name;Home address\nАня;Oak Lodge, York\nБорис;Leeds\nЯн;Hull",
        "Кто\tАдрес\tТелефон\nАня\tТверь\t1\nБорис\tКлин\t2\nЯн",
        "№\tИмя\t№\tИмя\n1\tАня\t2\tБорис\n3\tЯн\t\t",
        "1\tАня\t2\tБорис\n3\tЯн\t\t",
        "| Имя | Адрес |\n|---|---|\n| Аня | Тверь |\n| Борис | Клин |\n| Ян | Клин |",
        "1\tАня\t01.02.2015\tж\n2\tБорис\t03.04.2015\tм\n3\tЯн\t05.06.2015\tм",
        "№\tФамилия\tИмя\tТелефон\n1\tЛис\tАня\t+7 900\n2\tКот\tБорис\t\n3\tЛи\tЯн\t",
        'Фамилия\tИмя\n"Лис-\nКотова"\tАня\nКот\tБорис\nЛи\tЯн',
        '1\t"Аня\n2\tБорис\n3\tЯн',
        "Фамилия,Имя\nЛис\t,Аня\nКот,Борис\nЛи,Ян",
        "Last name,First name,Email\nA,Аня,a@x.example\nB,Борис,b@x.example\nC,Ян,c@x.example",
    ],
)
def test_a_list_as_people_paste_it(pasted):
    assert read_class_list(pasted).names == THREE


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Аня\nаня\nАня", ["Аня", "аня 2", "Аня 3"]),
        ("Алёна\nАлена", ["Алёна", "Алена 2"]),
        ("Аня\nАня\nАня 2", ["Аня", "Аня 3", "Аня 2"]),
        ("Имя\tФамилия\nАня\tЛис\nАня\tКот\nЯн\tЛи", ["Аня Л.", "Аня К.", "Ян"]),
        ("Имя\tФамилия\nАня\tЛис\nАня\tЛось\nАня\tКот", ["Аня Лис", "Аня Лось", "Аня К."]),
        ("Лисова\tАня\nКотов\tЯн", ["Лисова Аня", "Котов Ян"]),
        ("1 Анна Мария\n2 Я. Ли", ["Анна Мария", "Я. Ли"]),
        ("Иванов, Пётр", ["Иванов Пётр"]),
        ("Мужиков\nКлассен Анна\nЖенская\nFiona", ["Мужиков", "Классен Анна", "Женская", "Fiona"]),
        ("Аня, Боря\nВера, Гена\nДаша, Марина", ["Аня", "Боря", "Вера", "Гена", "Даша", "Марина"]),
        ("Аня\tБоря\nВера\tГена", ["Аня", "Боря", "Вера", "Гена"]),
        ("Аня К.\nAnne-Marie O’Neil\nLi\n明", ["Аня К.", "Anne-Marie O’Neil", "Li", "明"]),
        ("Аня, Ян, Вера\nОлег, Ия", ["Аня", "Ян", "Вера", "Олег", "Ия"]),
        ("1\n2\n---", []),
    ],
)
def test_no_child_is_lost_and_namesakes_are_told_apart(pasted, names):
    assert read_class_list(pasted).names == names


def test_lines_that_could_be_one_child_or_two_are_asked_about():
    pasted = "Lee, Ann\nFox, Tom"
    assert (read_class_list(pasted).example, read_class_list(pasted).lines) == ("Lee, Ann", "")
    assert read_class_list(pasted, lines=ONE).names == ["Lee Ann", "Fox Tom"]
    assert read_class_list(pasted, lines=SEVERAL).names == ["Lee", "Ann", "Fox", "Tom"]


def test_what_is_left_out_is_listed_and_can_be_taken():
    pasted = "Class 5B\nMale\nAnn 01.02.2015\nSupply"
    parts = read_class_list(pasted).parts
    left_out = [(part.text, part.reason) for part in parts if not part.kept]
    assert left_out == [("Class 5B", "title"), ("Male", "private"), ("01.02.2015", "private")]
    choices = Choices(frozenset({parts[1].key}), frozenset({parts[-1].key}))
    assert read_class_list(f"Bo\n{pasted}", choices).names == ["Bo", "Male", "Ann"]


def test_every_column_is_listed_and_can_be_taken():
    pasted = "Фамилия\tИмя\tАдрес\nЛис\tАня\tТверь\n\t\tКлин"
    found = read_class_list(pasted)
    assert [(column.text, column.kept) for column in found.columns] == [
        ("Фамилия: Лис", False),
        ("Имя: Аня", True),
        ("Адрес: Тверь, Клин", False),
    ]
    assert [part.reason for part in found.parts] == ["heading", "", "nameless"]
    choices = Choices(frozenset({found.columns[0].key}))
    assert read_class_list(pasted, choices).names == ["Лис Аня"]


def test_every_word_of_a_paste_is_read_or_listed():
    chance = random.Random(0)
    cells = [
        "Аня",
        "Лис Ян",
        "Lee",
        "Имя",
        "Фамилия",
        "Адрес",
        "ул. Мира",
        "Class 5B",
        "м",
        "7",
        "",
    ]
    for _ in range(400):
        rows = [chance.sample(cells, chance.randint(1, 4)) for _ in range(chance.randint(1, 5))]
        pasted = "\n".join(map(chance.choice(["\t", ";", ", "]).join, rows))
        found = read_class_list(pasted)
        shown = " ".join(part.text for part in found.parts + found.columns)
        assert all(word in shown for word in re.findall(r"[^\W\d]+", pasted)), pasted


def test_two_first_names_among_surnames_are_not_joined_unasked():
    found = read_class_list("Иванов, Пётр\nСидорова, Анна\nАня, Боря")
    assert found.example and not found.lines and "Аня Боря" not in found.names
