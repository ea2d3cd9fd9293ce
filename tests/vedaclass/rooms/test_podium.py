import pytest

from vedaclass.rooms.podium import podium
from vedaclass.ui.jinja import render_macro


@pytest.mark.parametrize(
    ("scores", "places"),
    [
        ((5, 9, 7, 1), [1, 2, 3]),
        ((9, 9, 7, 7), [1, 1, 3, 3]),
        ((9, 3, 3, 3, 3), [1]),
        ((9, 0), [1]),
        ((0, 0, 0, 0, 0), [1] * 5),
    ],
)
def test_who_stands_on_the_podium(scores, places):
    assert [each.place for each in podium(("", "", score) for score in scores)] == places


def test_a_score_below_zero_has_a_true_minus():
    places = podium([("Foxes", "red", 4), ("Whales", "blue", -6)])
    assert "−6 " in render_macro("rooms/components.html", "podium", places)
