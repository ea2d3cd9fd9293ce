import pytest

from quiz.asking.marking import Marker
from quiz.formats.parsing.keys import typed_answer
from quiz.marking import present


@pytest.mark.parametrize(
    ("asked", "key", "given", "right"),
    [
        ("journey", "поездка, путешествие", "путешествие", True),
        ("journey", "поездка, путешествие", "поезд", False),
        ("багаж", "luggage (n)", "luggage", True),
        ("багаж", "luggage (n)", "n", False),
        ("путешествовать", "to travel", "travel", True),
        ("в школу", "to school", "school", False),
        ("идти", "go, went, gone", "went", False),
        ("да, пожалуйста", "yes, please", "yes", False),
        ("Primary colours", "red, green, blue", "red", False),
        ("H2O", "водород, кислород", "водород", False),
        ("I ___ (buy) it.", "bought", "buy", False),
        ("I ___ (buy) it.", "bought", "Bought", True),
        ("They ___ (not / eat).", "did not eat", "did not ate", False),
        ("to go", "went", "go", False),
        ("mouse", "mice", "mouse", False),
        ("Столица Франции — ___ (город)", "Париж", "Парижа", False),
        ("холодильник", "fridge", "frige", False),
    ],
)
def test_what_a_language_teacher_would_accept(asked, key, given, right):
    assert Marker(typed_answer(asked, [key]), "en").mark(0, [given]).right is right


@pytest.mark.parametrize(
    ("asked", "key", "told"),
    [
        ("яблоко", "apple", True),
        ("apple", "яблоко", True),
        ("Железо", "Fe", False),
        ("2 + 2", "four", False),
    ],
)
def test_pupils_are_told_to_translate_a_bare_word(asked, key, told):
    assert present(typed_answer(asked, [key]), 0).to_translate is told
