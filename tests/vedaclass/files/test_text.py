import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vedaclass.files import UnreadableFile, load, write_csv

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1251", "cp866"])
@pytest.mark.parametrize("text", ["Какая планета самая большая?", "moon;луна\nstar;звезда"])
def test_russian_in_the_usual_encodings(text, encoding):
    assert load(text.encode(encoding)).text == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *(("moon;луна\nstar;звезда", name) for name in ("koi8-r", "mac-cyrillic", "utf-32")),
        *(("moon;луна", name) for name in ("utf-32-le", "utf-32-be", *UNICODE[3:])),
        ("café;coffee", "mac-roman"),
        *((text, "cp1252") for text in ("café;coffee", "It’s 5 °C – cold")),
    ],
)
def test_a_chosen_encoding(text, encoding):
    assert load(text.encode(encoding), encoding=encoding).text == text


@pytest.mark.parametrize("text", ["√4;2\nπ;3.14", "5°;±", "½;¼\n¾;⅓"])
def test_signs_in_utf_8_are_not_taken_for_letters(text):
    assert load(text.encode()).text == text


@pytest.mark.parametrize("text", ["café;coffee\nthé;tea\ncrème;cream", "Größe;size", "¿Qué año?"])
def test_western_text_is_not_taken_for_russian(text):
    assert load(text.encode("cp1252")).text == text


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("a;1,5\r\nb;2,5", [("a", "1,5"), ("b", "2,5")]),
        ("a\tb, c; d\re\tf", [("a", "b, c; d"), ("e", "f")]),
        ('"a, ""b""","c\nd"', [('a, "b"', "c\nd")]),
        ('"open;a\nb;c', [('"open', "a"), ("b", "c")]),
        ('"open;a\nb;c\n"d\ne";f', [('"open', "a"), ("b", "c"), ("d\ne", "f")]),
        ('"Hamlet" is by;"a; b"\nc;d', [('"Hamlet" is by', "a; b"), ("c", "d")]),
        ('"a" , "b, c" \nd, "e, f"', [("a", "b, c"), ("d", "e, f")]),
        ("sep=,\na;b,c", [("a;b", "c")]),
        ("a - b - c\nd — e", [("a", "b - c"), ("d", "e")]),
        ('="007";a;;\n;;;\n', [("007", "a")]),
        ("one\ntwo", [("one",), ("two",)]),
    ],
)
def test_rows_of_text(text, rows):
    assert [row.cells for row in load(text).table().rows] == rows


def test_rows_keep_their_numbers():
    assert [row.number for row in load("\na;b\n\nc;d").table().rows] == [2, 4]


cells = st.text("aя=+-@'\",;\t\n 1", min_size=1, max_size=6).filter(lambda x: x == x.strip())


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=4), st.sampled_from(",;"))
def test_our_csv_comes_back_equal(rows, separator):
    table = load(write_csv(rows, separator=separator)).table(separator=separator)
    assert [row.cells for row in table.rows] == rows


@settings(derandomize=True, deadline=None)
@given(st.binary(max_size=60) | st.text(max_size=60))
def test_any_bytes_are_read_or_refused(data):
    try:
        content = load(data)
    except UnreadableFile as refused:
        assert refused.code
    else:
        assert all(any(row.cells) for row in content.table().rows)
