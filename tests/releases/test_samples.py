"""What a release stored opens whole. A released version's samples are never written again."""

import json
import zipfile
from pathlib import Path

import pytest

from games.rules.commands import replay
from tests.games.packs.materials import all_stored, members_of, take
from tests.releases.opening import as_then, expected_of
from tests.vedaclass.install.laptop import Laptop
from vedaclass.pictures.store import path_of

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/expected.json"))
ACTIVITY_COLUMNS = ("revision", "over", "played_at")
# Tables, or "table.column", whose data a later migration keeps in another shape. Whoever adds one
# checks the new shape in `opening.carry_on`.
RESHAPED = {
    *(f"live_room.{name}_{part}" for name in ("activity", "agenda") for part in ("kind", "id")),
    *(
        f"{name}.{column}"
        for name in ("tables_table", "rounds_quiz")
        for column in ACTIVITY_COLUMNS
    ),
    "rounds_quiz.interrupted",
    "bank_answer.occasion",
    "bank_answer.slot",
}

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def rows_in(backup):
    members = members_of(backup.read_bytes())
    return {
        name: [
            dict(zip(table["columns"], json.loads(line), strict=True))
            for line in members[f"tables/{name}.jsonl"].splitlines()
        ]
        for name, table in json.loads(members["vedaclass-backup.json"])["tables"].items()
    }


def teachers_rows(tables):
    """Starter content may change from release to release."""
    starter = {row["id"] for row in tables["bank_questionset"] if row["owner_id"] is None}
    for name, rows in tables.items():
        for row in rows if name not in RESHAPED else ():
            is_starter = name == "bank_bankquestion" and row["question_set_id"] in starter
            if row.get("owner_id", True) and not is_starter:
                yield name, {key: row[key] for key in row if f"{name}.{key}" not in RESHAPED}


def assert_whole(laptop, release, tmp_path):
    # Any command migrates the data and loads the starter content; this one then shows every row.
    again = tmp_path / "again.vedaclass"
    said = laptop.python(
        "from pathlib import Path\n"
        "from vedaclass.backups.upgrades import prepare\n"
        "from vedaclass.backups.writer import save_backup\n"
        "from tests.releases.opening import carry_on\n"
        f"prepare(); save_backup(Path({str(again)!r})); carry_on({str(release)!r})"
    )
    assert said == "whole"
    now, then = rows_in(again), list(teachers_rows(rows_in(release / "backup.vedaclass")))
    assert len(then) > 100
    for name, row in then:
        same = [each for each in now.get(name, ()) if each["id"] == row["id"]]
        assert [as_then(each, row) for each in same] == [row], name
    assert_activities_whole(now, rows_in(release / "backup.vedaclass"))


def assert_activities_whole(now, then):
    activities = {row["id"]: row for row in now["live_activity"]}
    labels = {
        "tables.Table": "tables_table",
        "rounds.Quiz": "rounds_quiz",
        "lessons.Lesson": "lessons_lesson",
    }
    keys = {
        (label, row["id"]): row["activity_id"]
        for label, name in labels.items()
        for row in now[name]
    }
    for label, name in labels.items():
        for row in then[name]:
            moved = {column: row[column] for column in ACTIVITY_COLUMNS if column in row}
            assert not moved or as_then(activities[keys[label, row["id"]]], moved) == moved
    for room, was in zip(now["live_room"], then["live_room"], strict=True):
        if "activity_kind" in was:
            assert room["activity_id"] == keys.get((was["activity_kind"], was["activity_id"]))
            assert room["led_by_id"] == keys.get((was["agenda_kind"], was["agenda_id"]))


@pytest.mark.slow
def test_its_data_folder_opens_and_the_lesson_goes_on(release, tmp_path):
    laptop = Laptop(tmp_path / "data")
    with zipfile.ZipFile(release / "data.zip") as folder:
        folder.extractall(laptop.data)
    assert_whole(laptop, release, tmp_path)


@pytest.mark.slow
def test_its_backup_restores_and_the_lesson_goes_on(release, tmp_path):
    laptop = Laptop(tmp_path / "data")
    laptop.run("restore", release / "backup.vedaclass", "--yes")
    assert_whole(laptop, release, tmp_path)


def test_its_pack_opens(release, owner, owner_client, settings, tmp_path):
    settings.PICTURES, expected = tmp_path, expected_of(release)
    take(owner_client, (release / "materials.vedapack").read_bytes())
    assert as_then(all_stored(owner), expected["materials"]) == expected["materials"]
    assert all(path_of(name).exists() for name in expected["pictures"])


def test_its_records_replay_to_the_same_ends(release, capsys):
    games = expected_of(release)["games"]
    assert len(games) >= 3
    for game in games:
        assert replay([str(release / f"{game['game']}.record.json")]) == 0
        assert as_then(json.loads(capsys.readouterr().out), game["end"]) == game["end"]


def test_it_holds_no_key_session_or_path(release):
    members = members_of((release / "data.zip").read_bytes())
    assert {name.partition("/")[0] for name in members} == {
        "vedaclass.sqlite3",
        "version",
        "pictures",
    }
    assert not rows_in(release / "backup.vedaclass").get("django_session")
    for place in (b"/tmp/", b"/home/", b"/Users/", str(release.parents[2]).encode() + b"/"):
        assert place not in members["vedaclass.sqlite3"]
