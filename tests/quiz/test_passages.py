import random
from itertools import groupby

import pytest

from quiz.passages import together


def drawn(items, count=None):
    """A capital letter names a passage, and the digit is the place in the set."""
    passage_of = lambda item: item[0] if item[0].isupper() else ""  # noqa: E731
    return together(items, passage_of, order=lambda item: item[1:], count=count)


@pytest.mark.parametrize(
    ("items", "count", "expected"),
    [
        ("x9 A2 y1 B2 A1 B1", None, "x9 A1 A2 y1 B1 B2"),
        ("x1 y1 A2 A1 z1", 3, "x1 y1 z1"),
        ("x1 y1 A2 A1", 3, "x1 y1 A2"),
        ("A4 x1 A2 A1 A3", 2, "A2 A4"),
        ("A2 A1", 10, "A1 A2"),
        ("", 3, ""),
    ],
)
def test_a_passage_is_drawn_whole_where_it_can_be(items, count, expected):
    assert drawn(items.split(), count) == expected.split()


def test_any_draw_is_full_and_has_each_passage_in_one_run_in_order():
    chance = random.Random(1)
    for _ in range(200):
        items = [f"{chance.choice('ABCx')}{at:02}" for at in chance.sample(range(20), 12)]
        count = chance.randint(1, 14)
        found = drawn(items, count)
        runs = [list(run) for name, run in groupby(found, lambda item: item[0]) if name != "x"]
        assert len(set(found)) == len(found) == min(count, 12)
        assert len(runs) == len({run[0][0] for run in runs})
        assert all(run == sorted(run) for run in runs)
