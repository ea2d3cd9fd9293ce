import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quiz.judging import LONGEST_GIVEN, judge
from vedaclass.folders import ROOT

ANY_TEXT = st.text(max_size=20) | st.text(
    "аёйСxXIa e019 .,-−/^()'\"!²₂⁻½°%\u0301\u200b", max_size=14
)


def tolerant(typed, *accepted, rivals=()):
    return judge(typed, accepted, language="ru", strictness="tolerant", rivals=rivals)


def shown(typed, *accepted):
    return [(w.change, w.given, w.expected) for w in tolerant(typed, *accepted).difference]


def test_a_miss_shows_each_word_as_its_writer_spelled_it():
    assert shown(
        "ближайшая ЗВЕЗДА, источник света днём", "Ближайшая к нам звезда — источник тепла"
    ) == [
        ("same", "ближайшая", "Ближайшая"),
        ("missing", "", "к"),
        ("missing", "", "нам"),
        ("same", "ЗВЕЗДА", "звезда"),
        ("same", "источник", "источник"),
        ("changed", "света", "тепла"),
        ("extra", "днём", ""),
    ]


def test_a_changed_word_stands_beside_the_one_it_resembles():
    assert shown("дырка", "Чёрная дыра") == [
        ("missing", "", "Чёрная"),
        ("changed", "дырка", "дыра"),
    ]


def test_formulas_and_signed_numbers_are_shown_whole():
    assert shown("H2O2", "H₂O") == [("changed", "H2O2", "H₂O")]
    assert shown("273,15°C", "−273,15 °C") == [
        ("changed", "273,15", "−273,15"),
        ("same", "°C", "°C"),
    ]


def test_the_difference_is_from_the_nearest_accepted_answer():
    verdict = tolerant("наша вселенная", "Млечный Путь", "наша Галактика")
    assert (verdict.right, verdict.nearest) == (False, "наша Галактика")


def test_a_forgiven_slip_is_still_pointed_out():
    assert shown("ниптун", "Нептун") == [("changed", "ниптун", "Нептун")]
    assert not tolerant("ниптун", "Нептун").exact
    assert tolerant("нептун.", "Нептун").exact


def test_with_nothing_accepted_nothing_is_right():
    assert not tolerant("Марс").right
    assert not tolerant("", "").right


def test_an_overlong_answer_is_wrong_unread():
    verdict = tolerant("Марс" + " " * LONGEST_GIVEN, "Марс")
    assert (verdict.right, verdict.nearest, verdict.difference) == (False, "Марс", ())


def test_a_rival_is_found_among_thousands():
    rivals = [f"Альфа {number}" for number in range(5000)] + ["Альнилам"]
    assert not tolerant("Альнитам", "Альнитак", rivals=iter(rivals)).right


def test_an_unknown_strictness_is_a_mistake():
    with pytest.raises(ValueError, match="strict"):
        judge("a", ["a"], language="en", strictness="strict")


def test_an_exact_answer_loads_no_dictionary_and_no_django():
    script = """
import sys
from quiz.judging import judge
from vedaclass.language import english, russian
english.spylls = english.SpellChecker = russian.MorphAnalyzer = None  # Loading one would raise.
for typed, answer in [("черная  ДЫРА.", "Чёрная дыра"), ("x ray", "X-ray"), ("Io!", "io")]:
    assert judge(typed, ["redgiant", answer], language="ru", strictness="tolerant").right
assert "django" not in sys.modules
"""
    subprocess.run([sys.executable, "-X", "utf8", "-c", script], check=True, cwd=ROOT)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(ANY_TEXT, ANY_TEXT)
def test_whatever_is_right_verbatim_is_right_when_tolerant(typed, answer):
    verbatim = judge(typed, [answer], language="ru", strictness="verbatim")
    assert tolerant(typed, answer).right >= verbatim.right


@settings(derandomize=True, deadline=None, max_examples=200)
@given(ANY_TEXT)
def test_an_answer_equals_itself(text):
    assert tolerant(f"я {text}", f"я {text}").exact
