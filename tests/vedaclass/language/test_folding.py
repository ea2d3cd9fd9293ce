import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from vedaclass.language.lazy import once
from vedaclass.language.letters import plain_word
from vedaclass.language.terms import fold


@pytest.mark.parametrize(
    "same",
    [
        ("Чёрная дыра", "  черная   ДЫРА!", "чер\u00adная-дыра", "чepная дыра"),
        ("−273,15 °C", "-273.15°c"),
        ("300 000", "300000"),
        ("Halley's", "halley’s"),
        ("8", "8."),
    ],
)
def test_equal_answers_share_a_key(same):
    assert len({fold(text) for text in same}) == 1


def test_different_answers_do_not():
    texts = ["5", "-5", "1.5", "15", "1", "1,000", "C", "C++", "10²", "102", "мой", "мои", "?", "!"]
    assert len({fold(text) for text in texts}) == len(texts)


def test_the_played_form_of_a_word():
    assert [plain_word(word) for word in (" Ёж ", "замо\u0301к", "МАЙ", "Cat\u200b")] == [
        *("еж", "замок", "май", "cat")
    ]


def test_a_class_answering_together_loads_a_dictionary_once():
    loads = []

    @once
    def dictionary():
        loads.append(object())
        time.sleep(0.02)
        return loads[-1]

    with ThreadPoolExecutor(8) as pool:
        got = set(pool.map(lambda _: dictionary(), range(30)))
    assert len(loads) == 1
    assert got == set(loads)
