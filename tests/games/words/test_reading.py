from io import BytesIO

import docx
import pytest

from games.wordfiles.parser import MOST_WORDS, TooManyWords, read_words
from vedaclass.files import write_xlsx

WORDS = ["кот", "ёж", "молоко"]


def skipped(reading):
    return [(entry.line, entry.text, why) for entry, why in reading.skipped]


@pytest.mark.parametrize(
    "typed",
    [
        "кот\nёж\nмолоко",
        "Кот, ЁЖ, молокО.",
        "кот;ёж;молоко;",
        "кот ёж молоко",
        "кот\tёж\tмолоко",
        "кот. Ёж. Молоко.",
        "1. кот\n2) ёж\n3 молоко",
        "1.кот 2.ёж 3.молоко",
        "а) кот;\nб) ёж;\nв) молоко.",
        "- кот\n• ёж\n— молоко",
        '1,"кот"\n2,«ёж»\n3,молоко',
        "ко\u0301т\nе\u0308ж\nмолоко\u0301",
        "кoт\n\u200bёж\xa0\nмоло\xadко´",
        "кот (м. р., ед. ч.)\nёж [йош]\nмолоко",
    ],
)
def test_a_list_in_any_form_gives_the_same_words(typed):
    reading = read_words(typed)
    assert (reading.language, reading.words, reading.skipped) == ("ru", WORDS, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_file_in_any_encoding(encoding):
    assert read_words("кот\r\nёж\r\nмолоко\r\n".encode(encoding)).words == WORDS


def test_every_skipped_entry_is_named_with_its_line_and_reason():
    typed = (
        "Слова:\nкот\n\nраз два три четыре пять\nжар--птица\nр2д2\ncat\nя\nКОТ\nжопа\nёж\nеж\n"
        + "а" * 41
    )
    reading = read_words(typed)
    assert reading.words == ["кот", "ёж"]
    assert [(line, why) for line, _, why in skipped(reading)] == [
        (1, "heading"),
        (4, "phrase"),
        (5, "not_letters"),
        (6, "not_letters"),
        (7, "other_alphabet"),
        (8, "too_short"),
        (9, "repeated"),
        (10, "obscene"),
        (12, "repeated"),
        (13, "too_long"),
    ]


def test_a_list_of_bans_may_hold_obscenities():
    assert read_words("жопа", to_ban=True).words == ["жопа"]


def test_explanations_and_translations_are_not_taken_for_words():
    reading = read_words("кот — зверь, который мяукает\nёж - hedgehog")
    assert reading.words == ["кот", "ёж"]
    assert reading.clues == {"кот": "зверь, который мяукает", "еж": "hedgehog"}
    pairs = "a cat – кошка, to run – бегать\nCafé — кафе"
    assert read_words(pairs).words == ["cat", "run", "cafe"]
    assert read_words(pairs, "ru").words == ["кошка", "бегать", "кафе"]


def test_a_list_of_phrases_is_not_cut_into_words():
    for phrases in (["black hole", "star"], ["check in"], ["get rid of", "look forward to"]):
        assert read_words("\n".join(phrases)).words == phrases
    typed = "Unit three\nT‑shirt\no’clock\nto check in\ncheck-in"
    assert read_words(typed).words == ["t-shirt", "o'clock", "check in"]


@pytest.mark.parametrize(
    "typed",
    [
        "dog — собака, пёс\ncheck in – отметиться",
        "dog\tсобака, пёс\ncheck in\tотметиться",
        'dog,"собака, пёс"\ncheck in,отметиться',
        "dog\tсобака, пёс\tMy dog barks\ncheck in\tотметиться\tWe check in",
        "1;dog;собака, пёс\n2;check in;отметиться",
        "dog [dɒg] собака, пёс\ncheck in: отметиться",
        "dog-собака, пёс\ncheck in = отметиться",
        "Слово;Перевод\ndog;собака, пёс\ncheck in;отметиться",
        "Русский;Английский\nсобака, пёс;dog\nотметиться;check in",
    ],
)
def test_two_columns_are_words_and_clues(typed):
    reading = read_words(typed, "en")
    assert reading.words == ["dog", "check in"]
    assert reading.clues == {"dog": "собака, пёс", "checkin": "отметиться"}


def test_a_second_column_in_the_same_language_is_clues_only_if_it_reads_as_meanings():
    assert read_words("cat\ta small pet\ncomet\tice").clues == {
        "cat": "a small pet",
        "comet": "ice",
    }
    assert read_words("cat\tdog\ncomet\tice").words == ["cat", "dog", "comet", "ice"]
    assert read_words("cat, кошка, dog", "en").words == ["cat", "dog"]


def test_a_workbook_is_read_on_every_sheet_without_its_header_and_notes():
    first = [["№", "Слово", "Значение"], [1, "кот", "зверь"], [2, "ёж", "колючий,\nлесной"]]
    reading = read_words(write_xlsx({"Звери": first, "Еда": [["молоко"], ["кот"]]}))
    assert reading.words == WORDS
    assert [(entry.sheet, entry.line) for entry, _ in reading.skipped] == [("Звери", 1), ("Еда", 2)]


def test_the_language_is_that_of_the_whole_workbook():
    sheets = {"Read me": [["Exported on Monday"]], "Слова": [[word] for word in WORDS]}
    assert read_words(write_xlsx(sheets)).words == WORDS


@pytest.mark.parametrize(
    "typed",
    [
        "# Source: Textbook\nword,meaning\ncat,a pet\ncomet,ice",
        "Space,\nword,meaning\ncat,a pet\ncomet,ice",
        "word,meaning,Remarks\ncat,a pet,checked\ncomet,ice,checked",
    ],
)
def test_a_tables_title_and_other_columns_are_not_words(typed):
    assert read_words(typed).words == ["cat", "comet"]


def test_a_word_file_with_a_numbered_list_and_a_table():
    document, file = docx.Document(), BytesIO()
    document.add_heading("Словарные слова")
    document.add_paragraph("кот", style="List Number")
    for cell, word in zip(document.add_table(1, 2).rows[0].cells, WORDS[1:], strict=True):
        cell.text = word
    document.save(file)
    assert read_words(file.getvalue()).words == WORDS


def test_too_long_a_list_is_refused():
    letters = str.maketrans("0123456789", "bcdfghjklm")
    with pytest.raises(TooManyWords):
        read_words("\n".join(str(n + 10).translate(letters) for n in range(MOST_WORDS + 1)))


def test_a_decomposed_letter_in_a_table_keeps_its_dots():
    assert read_words("Слово,Значение\nе\u0308ж,зверь").words == ["ёж"]
