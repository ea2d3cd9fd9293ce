"""Tests as teachers of a language write them: parts with instructions, gaps, true or false."""

import pytest

from quiz.formats import read
from tests.office_files import docx
from tests.quiz.formats.summary import summary

BOLD = {"bold": True}
PAST = "Put the verb into the Past Simple."
PAPER = f"""Unit 4 Test
Name: __________   Class: 6__   Date: ______
{{0}} Choose the correct answer.
1. She ___ to school.
a) go  b) goes
2. How ___ apples?
a) many  b) much
{{1}} {PAST}
{{4}}. I ___ (buy) it.
{{5}}. They ___ (not / eat) it.
{{2}} True or false?
{{6}}. A carrot is a fruit.
{{7}}. Cats purr. T / F
{{3}} Writing
9. Write 5 sentences about your holiday.
______________________________
Total: ____ / 20
Good luck!
"""
READ = [
    "She ___ to school. = goes | go",
    "How ___ apples? = many | much",
    f"{PAST}\nI ___ (buy) it. = bought",
    f"{PAST}\nThey ___ (not / eat) it. = didn't eat; did not eat",
    "A carrot is a fruit. = false",
    "Cats purr. = true",
    "Write 5 sentences about your holiday. = ",
]


@pytest.mark.parametrize("numbers", [(3, 4, 5, 6), (1, 2, 1, 2)])
@pytest.mark.parametrize("under", [" ", "\n"])
@pytest.mark.parametrize(
    "names",
    [
        ("Part A.", "Part B.", "Part C.", "Part D."),
        ("Task 1.", "Task 2.", "Task 3.", "Part 4."),
        ("Exercise 1", "Exercise 2", "Exercise 3", "Part 4:"),
        ("I.", "II.", "III.", "Part IV."),
    ],
)
def test_parts_with_their_keys_at_the_end(names, under, numbers):
    a, b, c, d = numbers
    key = (
        f"Answer key\n{names[0]}{under}1 b, 2 a\n"
        f"{names[1]}{under}{a} bought, {b} didn't eat / did not eat\n{names[2]}{under}{c} F, {d} T"
    )
    paper = PAPER.format(*names, *numbers) + key
    assert summary(paper) == READ
    assert read(paper).title == "Unit 4 Test"


def test_answers_that_stand_out_in_the_teachers_copy():
    data = docx(
        "1. Which?",
        ("a) go  b) ", ("goes", BOLD)),
        PAST,
        ("2. I ", ("bought", BOLD), " (buy) it."),
        "Part C. True or false?",
        ("3. A carrot is a fruit. ", ("False", BOLD)),
        ("4. Cats purr. ", ("T", BOLD), " / F"),
        "Part D",
        ("5. He __", ("is", BOLD), "__ ten."),
        ("6. She go / ", ("goes", BOLD), " home."),
        ("7. What does ", ("luggage", BOLD), " mean?"),
    )
    assert summary(data)[1:] == [
        f"{PAST}\nI _____ (buy) it. = bought",
        "A carrot is a fruit. = false",
        "Cats purr. = true",
        "He _____ ten. = is",
        "She go / goes home. = goes",
        "What does luggage mean? ! no_key",
    ]


def test_a_task_over_numbered_options_is_still_one_question():
    assert summary("Task 1. Choose the planet.\n1) Io\n2) Mars\nAnswer: 2") == [
        "Choose the planet. = Mars | Io"
    ]


def test_a_slash_parts_answers_only_for_one_gap():
    assert summary("1. ___ you ___ it?\nAnswer: Did / see") == ["⟦1⟧ you ⟦2⟧ it? = Did; see"]


def test_keys_that_cannot_be_read_do_not_become_options():
    data = docx("1. Why ___?", "2. Say ___ it.", (("Answer key", BOLD),), "see the book", "p. 4")
    assert read(data).found == []


def test_a_gift_title_needs_no_empty_line_under_it():
    reading = read("Unit 4 Test\nCats purr.{T}\n\nCats bark.{F}")
    assert (reading.title, reading.questions[0].text) == ("Unit 4 Test", "Cats purr.")
    assert summary("Look at the cat\nIt purrs.{T}") == ["Look at the cat It purrs. = true"]


@pytest.mark.parametrize(
    "text",
    [
        "#separator:tab\n#columns:Tags\tBack\tFront\npets\tкот\tcat\npets\tпёс\tdog",
        "#separator:tab\n#tags column:3\npets\tкот\tcat\npets\tпёс\tdog",
        ",,#separator:Comma\n,,#tags column:3\npets,кот,cat\npets,пёс,dog",
    ],
)
def test_anki_notes_whose_columns_were_moved(text):
    assert summary(text) == ["cat = кот", "dog = пёс"]


@pytest.mark.parametrize("key", ["Answer: b", "ANSWER - b", "Answer b", "Answer: Mars"])
def test_a_key_above_the_next_question_is_no_instruction(key):
    paper = f"1. Which is red?\na) Venus\nb) Mars\n{key}\n\n2. Which is a star?\nAnswer: the Sun"
    questions = read(paper.encode(), "test.txt").questions
    assert [list(each.right) for each in questions] == [["Mars"], ["the Sun"]]


@pytest.mark.parametrize(
    ("text", "items"),
    [
        (
            "Задание 1. Выберите слово с И\n1) пр…ехать\n2) пр…мудрый\nОтвет: 1",
            ["Выберите слово с И = пр…ехать | пр…мудрый"],
        ),
        (
            "Задание 1. Где вопрос?\n1) Кто там?\n2) Я дома.\nОтвет: 1",
            ["Где вопрос? = Кто там? | Я дома."],
        ),
        (
            "1. How long?\nWrite it in metres.\n2. How wide?\nAnswers\n1. ten\n2. two",
            ["How long?\nWrite it in metres. = ten", "How wide? = two"],
        ),
    ],
)
def test_a_question_is_not_taken_for_a_parts_heading(text, items):
    assert summary(text) == items


def test_the_ninth_option_is_no_roman_numeral():
    options = "".join(f"{letter}) {letter}{letter}\n" for letter in "ABCDEFGHI")
    assert summary(f"1. Last?\n{options}2. Why?\nKey: 1-I")[0].startswith("Last? = II |")
