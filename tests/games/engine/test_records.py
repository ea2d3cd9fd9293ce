import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.game import Setup
from games.engine.records import LARGEST_FILE, NoRecord, Record, read_record, write_record
from games.rules import GAMES

DECK = {
    "groups": {"звери": {"role": "star", "points": 2}},
    "cards": {
        "кот": {"kind": "object", "group": "звери"},
        "свет": {"kind": "action", "action": "light", "points": 3},
        "раз": {"kind": "sequence", "sequence": "счёт", "stage": 1, "points": 5},
    },
}
RECORD = Record(
    Setup("veda", 3, 2, {"columns": 2}, ("кот", "кот"), 2**127 + 1, DECK), ("2 open 0",)
)


def read(**keys):
    return read_record(json.dumps({"game": "veda", "seats": 2} | keys).encode(), GAMES)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_written_record_reads_back_however_it_was_saved(encoding, newline):
    file = write_record(RECORD).replace("\n", newline).encode(encoding)
    assert read_record(file, GAMES) == RECORD


def test_what_is_left_out_takes_its_default_and_unknown_keys_are_ignored():
    assert read(about=[1.5], version="x") == Record(Setup("veda", 2))


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ({"game": "chess"}, "game must be one of"),
        ({"game": ["veda"]}, "game must be one of"),
        ({"seats": 1}, "from 2 to 8"),
        ({"seats": 9}, "from 2 to 8"),
        ({"game": "uno", "seats": 11}, "from 2 to 10"),
        ({"seats": "2"}, "seats must"),
        ({"seats": 2.0}, "seats must"),
        ({"first": True}, "first must"),
        ({"first": 2}, "from 0 to 1"),
        ({"seed": 1e40}, "seed must"),
        ({"seed": 10**200}, "more than 100 digits"),
        ({"rules_version": 2}, "rules_version must"),
        ({"options": []}, "options must be an object"),
        ({"options": {"target": 5}}, "unknown option 'target'"),
        ({"options": {"match": "color"}}, "colour, exact"),
        ({"options": {"columns": 0}}, "option columns"),
        ({"options": {"columns": True}}, "option columns"),
        ({"game": "uno", "options": {"target": -1}}, "option target"),
        ({"game": "underwood", "options": {"letters": "de"}}, "ru, en"),
        ({"deal": []}, "the deal is empty"),
        ({"deal": "mars"}, "deal must be a list"),
        ({"deal": ["vulcan"]}, "'vulcan', which is not in the deck"),
        ({"deal": ["mars"] * 3}, "3 of 'mars'"),
        ({"deal": ["lilac-1"] * 2}, "the deck has 1"),
        ({"deal": ["zero"], "options": {"cards": "objects"}}, "not in the deck"),
        ({"game": "uno", "deal": ["red-0"] * 2}, "the deck has 1"),
        ({"game": "underwood", "deal": list("аааааааооооооо")}, "need 15"),
        ({"game": "uno", "deck": {}}, "standard deck"),
        ({"moves": ["0 open 0", 5]}, r"moves\[1\]"),
    ],
)
def test_a_faulty_record_is_refused_by_name(keys, says):
    with pytest.raises(NoRecord, match=says):
        read(**keys)


@pytest.mark.parametrize(
    ("file", "says"),
    [
        (b"", "empty"),
        (b'{"game":\n oops}', "line 2, column 2"),
        (b"[1]", "must be an object"),
        (b"\x89PNG\x00\xff\xfe", "not JSON"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * (LARGEST_FILE + 1), "larger than 5 MB"),
    ],
    ids=["empty", "broken", "list", "picture", "deep", "huge"],
)
def test_a_file_that_is_no_record(file, says):
    with pytest.raises(NoRecord, match=says):
        read_record(file, GAMES)


def reads_or_is_refused_in_one_line(file):
    try:
        return read_record(file, GAMES).setup.game in GAMES
    except NoRecord as fault:
        return len(str(fault).splitlines()) == 1 and len(str(fault)) < 400


def places(value):
    """Every (holder, key) in a piece of JSON."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


JUNK = st.sampled_from(
    [
        None,
        True,
        -1,
        0,
        10**30,
        1.5,
        float("nan"),
        "",
        "a\nb",
        "\ud800",
        "٣",
        [],
        [[]],
        {},
        {"": {}},
    ]
)
OWN_LETTERS = {"letters": {"я": {"copies": 20, "price": 1}}, "vowels": "я"}
SOUND = [
    RECORD,
    Record(Setup("uno", 2, options={"target": 1, "reverse": "late"})),
    Record(Setup("underwood", 2, options={"letters": "ru"}, deck=OWN_LETTERS)),
]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.sampled_from(SOUND), st.integers(0, 1000), JUNK)
def test_any_value_anywhere_gets_a_clear_answer(record, place, junk):
    keys = json.loads(write_record(record))
    found = list(places(keys))
    holder, key = found[place % len(found)]
    holder[key] = junk
    assert reads_or_is_refused_in_one_line(json.dumps(keys).encode())


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.integers(0, 500), st.integers(0, 20), st.binary(max_size=6))
def test_damaged_bytes_get_a_clear_answer(start, length, patch):
    file = write_record(RECORD).encode()
    assert reads_or_is_refused_in_one_line(file[:start] + patch + file[start + length :])


def test_a_record_that_is_not_unicode_is_refused_with_its_place():
    with pytest.raises(NoRecord, match="at byte 12: save the file as UTF-8"):
        read_record('{"deal": ["кот"]}'.encode("cp1251"), GAMES)
