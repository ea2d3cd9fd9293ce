"""The pure parts: the rules, the layout, and the seam that lets the game be one folder."""

import re
from pathlib import Path

import pytest

from games.engine.chance import Chance
from games.engine.game import BadSetup, Refused, Setup
from games.engine.records import Record, replay
from games.rules import GAMES
from games.tables.towers.layout import RankedQuestion, hardness, lay_out

ROOT = Path(__file__).parents[4]
GAME = GAMES["towers"]
SETUP = Setup("towers", 2, deck={"heights": [2, 1]}, seed=1)


def after(*moves):
    return replay(GAME, Record(SETUP, moves))


def test_a_team_earns_its_share_and_the_golden_window_is_double():
    state = after()
    for turn, (tower, floor) in enumerate([(0, 0), (0, 1), (1, 0)]):
        before = state.shown.scores
        for move in (f"{turn % 2} pick {tower} {floor}", "0 knew 100", "1 knew 50"):
            state, _ = GAME.apply(state, move)
        value = 100 * (floor + 1) * (2 if (tower, floor) == state.golden else 1)
        assert state.shown.scores == (before[0] + value, before[1] + value // 2)
    assert GAME.outcome(state).winners == (0,)
    assert sum(each.is_golden for each in state.shown.played) == 1


def test_a_dropped_window_is_spent_and_the_team_picks_again():
    view = after("0 pick 0 0", "0 drop").shown
    assert (view.turn, view.scores, view.shut) == (0, (0, 0), [(0, 1), (1, 0)])


@pytest.mark.parametrize("move", ["1 pick 0 0", "0 pick 1 1", "0 knew 100", "0 drop"])
def test_moves_out_of_turn_or_place_are_refused(move):
    with pytest.raises(Refused):
        GAME.apply(after(), move)


@pytest.mark.parametrize("heights", [None, [], [0], [6], [1] * 7, "12", [True]])
def test_impossible_towers_are_refused(heights):
    with pytest.raises(BadSetup, match="height"):
        GAME.start(Setup("towers", 2, deck={"heights": heights}))


def test_any_set_makes_towers_of_the_size_asked_for():
    chance = Chance(1)
    for _ in range(300):
        topics, size = 1 + chance.below(14), chance.pick((6, 9, 12, 16, 20, 25, 30))
        given = [
            RankedQuestion(key, "x" * chance.below(topics), chance.below(9))
            for key in range(1 + chance.below(45))
        ]
        columns = lay_out(given, size)
        keys = [key for column in columns for key in column.keys]
        assert len(keys) == len(set(keys)) == min(size, len(given))
        GAME.start(Setup("towers", 2, deck={"heights": [len(each.keys) for each in columns]}))
        for topic, own in columns:
            assert own == sorted(own, key=lambda key: given[key].hardness)
            assert not topic or {given[key].topic for key in own} == {topic}


def test_every_topic_has_a_tower_before_one_has_two():
    given = [RankedQuestion(key, topic, 0) for key, topic in enumerate("a" * 20 + "bbb" + "ccc")]
    assert [column.topic for column in lay_out(given, 12)] == ["a", "b", "c", "a"]


def test_age_tells_hardness_until_the_log_does():
    assert hardness("5-7", False, 0, 0) < hardness("", False, 0, 0) < hardness("12+", False, 0, 0)
    assert hardness("5-7", False, 20, 28) > hardness("12+", False, 2, 28)


def test_one_line_outside_its_folder_names_the_game():
    files = [ROOT / "pyproject.toml", ROOT / "run.py"]
    for package in ("games", "quiz", "vedaclass"):
        for ending in ("py", "html", "css", "js", "po"):
            files += (ROOT / package).rglob(f"*.{ending}")
    naming = [
        (file.name, line.strip())
        for file in files
        if ROOT / "games/tables/towers" not in file.parents
        for line in file.read_text(encoding="utf-8").splitlines()
        if re.search("towers", line, re.I)
    ]
    assert naming == [("settings.py", '"games.tables.towers",')]
