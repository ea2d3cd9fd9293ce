import pytest

from games.decks.importer.sheets import as_pasted, rows_of
from games.decks.importer.table import read_table
from vedaclass.files import load


def read(text):
    return read_table(rows_of(text))


@pytest.mark.parametrize(
    "text",
    [
        "cat - кошка\ndog - собака",
        "Word,Translation\ncat,кошка\ndog,собака",
        "Перевод;Слово\nкошка;cat\nсобака;dog",
        "English\tРусский\ncat\tкошка\ndog\tсобака",
        "Урок 5\n\n№;Слово;Транскрипция;Перевод\n1;cat;kæt;кошка\n2;dog;dɒɡ;собака",
        "1;cat;кошка\n2;dog;собака",
        "Animal;Translation\ncat;кошка\nAnimal;Translation\ndog;собака",
        ";cat;;кошка\n;dog;;собака",
        "c\u00adat ;\u00a0кошка\ndog;собака",
    ],
)
def test_a_list_of_pairs_however_it_is_written(text):
    draft = read(text)
    assert [(p.name, p.twin_name) for p in draft.pairs] == [("cat", "кошка"), ("dog", "собака")]
    assert draft.remarks == []


@pytest.mark.parametrize(
    "first",
    [
        *("word;слово", "band;группа", "Picture;Картинка", "Класс | Группа отрядов"),
        *("Слово | Единица языка", "Тема | Группа", "Значение | Смысл", "Источник | Родник"),
    ],
)
def test_a_first_pair_that_looks_like_headings_is_a_pair(first):
    pairs = read(f"{first.replace(' | ', ';')}\ncat;кошка").pairs
    assert [(pair.name, pair.twin_name) for pair in pairs][1:] == [("cat", "кошка")]


@pytest.mark.parametrize("first", ["Класс | Группа отрядов", "Класс | Определение"])
def test_terms_under_the_word_class_are_not_groups(first):
    pair = read(f"{first}\nОтряд | Группа семейств\nРод | Группа видов").pairs[-1]
    assert (pair.name, pair.twin_name, pair.group) == ("Род", "Группа видов", "")


ROWS = """Рыбы;Щука;Хищник;3;Живёт в реках;a.jpg
Рыбы;Карп;Всеяден;3;;b.jpg
Птицы;Сова;Охотится ночью;5;;c.JPG
Птицы;Стриж;Спит в полёте;5;;d.png"""


@pytest.mark.parametrize(
    "headings",
    ["", "Группа;Название;Описание;Очки;Факт;Фото\n", "group;term;meaning;points;fact 1;image\n"],
)
def test_every_column_is_found_with_or_without_headings(headings):
    pike = read(headings + ROWS).pairs[0]
    assert (pike.name, pike.twin_name, pike.group, pike.points) == ("Щука", "Хищник", "Рыбы", 3)
    assert (pike.facts, pike.picture_file) == (["Живёт в реках"], "a.jpg")


def test_a_merged_group_holds_the_rows_below():
    draft = read("Name;Group\npike;Fish\ncarp;\nowl;Birds\nswift;")
    assert [pair.group for pair in draft.pairs] == ["Fish", "Fish", "Birds", "Birds"]


def test_a_total_is_no_card_and_an_emoji_stays_whole():
    draft = read("Term;Meaning;Points\nteacher;👩\u200d🏫;2\nИтого:;;2")
    assert [pair.twin_name for pair in draft.pairs] == ["👩\u200d🏫"]
    assert draft.left_out[-1].reason == "This looks like a total."


def test_nothing_is_dropped_in_silence():
    draft = read("Lesson 5\nTerm;Meaning;Points;Habitat\nowl;a bird;many;woods\n;a fish;1;sea")
    assert [(part.place, part.text) for part in draft.left_out] == [
        ("row 1", "Lesson 5"),
        ("row 2", "Term | Meaning | Points | Habitat"),
        ("", "Habitat: woods, sea"),
        ("row 4", "a fish | 1 | sea"),
    ]
    assert "row 3: points are a whole number" in draft.remarks[0]


@pytest.mark.parametrize("text", ['\n\na;"b\n""c"""\n\nd, e;f\tg', '"Owl, snowy"\n"Bear, polar"'])
def test_a_file_put_into_the_box_reads_the_same(text):
    rows = load(text).table(separator=";").rows
    assert load(as_pasted(rows)).table().rows == rows


@pytest.mark.parametrize("text", [";cat\n;dog", ",cat\n,dog", "\tcat\n\tdog"])
def test_one_column_beside_an_empty_one(text):
    assert [pair.name for pair in read(text).pairs] == ["cat", "dog"]


def test_guessed_columns_are_told():
    columns = read("cat;кошка;2;It purrs\ndog;собака;2;It barks").columns
    assert [column.holds.name for column in columns] == ["NAME", "TWIN", "POINTS", "FACT"]


def test_quizlet_cards_on_one_line():
    pairs = read("cat,кошка;trip,поездка, путь;dog,собака").pairs
    assert [pair.twin_name for pair in pairs] == ["кошка", "поездка, путь", "собака"]
