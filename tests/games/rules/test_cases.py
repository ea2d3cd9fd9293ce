"""The rulebook's own records, short and long, through the replay command."""

import json
from pathlib import Path

import pytest

from games.rules import commands

CASES = Path(__file__).parents[4] / "shared" / "cases"


def records_of(game):
    short = [path.read_text(encoding="utf-8") for path in sorted(CASES.glob(f"{game}-*.json"))]
    return short + (CASES / "long" / f"{game}.jsonl").read_text(encoding="utf-8").splitlines()


def comparable(key, value):
    return [sorted(hand) for hand in value] if key == "hands" else value


@pytest.mark.skipif(not CASES.is_dir(), reason="the rulebook's cases are not beside the project")
@pytest.mark.parametrize("game", ["veda", "uno", "underwood"])
def test_every_case_replays_as_expected(game, tmp_path, capsys):
    for number, text in enumerate(records_of(game)):
        path = tmp_path / f"{number}.json"
        path.write_text(text, encoding="utf-8")
        expect = json.loads(text)["expect"]

        code = commands.replay([str(path)])

        report = json.loads(capsys.readouterr().out)
        assert code == int("refused" in expect), (number, report)
        for key, value in expect.items():
            assert comparable(key, report[key]) == comparable(key, value), (number, key)
