"""Each form of 0.1.0's `occasion` and `slot`, added to its sample data, finds its columns."""

import json
import sqlite3
import zipfile
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest

from tests.vedaclass.install.laptop import Laptop

SAMPLE = Path(__file__).parents[2] / "releases/0.1.0/data.zip"
COLUMNS = "activity_id, session_key, number, attempt, playing_team_id, member_id, phone, entered"


def tag(salt, device):
    return sha256(f"{salt} {device}".encode()).hexdigest()[:8]


@pytest.mark.slow
def test_old_answers_keep_their_activity_player_and_phone(tmp_path):
    laptop = Laptop(tmp_path)
    with zipfile.ZipFile(SAMPLE) as folder:
        folder.extractall(tmp_path)
    laptop.run("migrate", "bank", "0008")
    with closing(sqlite3.connect(tmp_path / "vedaclass.sqlite3", isolation_level=None)) as db:

        def one(query, *values):
            return db.execute(query, values).fetchone()

        seed, other_seed = (one("SELECT seed FROM rounds_quiz WHERE id = ?", n)[0] for n in (1, 2))
        [device] = one("SELECT device FROM live_member WHERE id = 1")
        move, text, head = one("SELECT number, text, made_on FROM tables_move WHERE table_id = 2")
        seat = "SELECT team_id FROM tables_seat WHERE table_id = 2 AND number = ?"
        [mover] = one(seat, text.split()[0])
        # The second member moves to the game's room.
        db.execute("UPDATE live_member SET room_id = 2, team_id = NULL WHERE id = 2")
        [other_device] = one("SELECT device FROM live_member WHERE id = 2")
        sent = {"phone": tag(other_seed, device), "member": 1}
        old = [
            ("quiz:1", "3.2 member:1", {"phone": tag(seed, device), "member": 1}),
            ("quiz:1", "3.2 member:99", {"phone": "lost", "member": 99}),
            ("quiz:2", "1.1 team:13", sent),
            ("quiz:2", "1.1 team:14", {"replaced": {"silent": False, "details": sent}}),
            ("table:2", head, {"member": 2}),
            ("table:2", "0123456789abcdef", {}),
            ("table:2", "5:1:2", {"member": 2}),
            ("table:99", "5:1:2", {}),
            ("practice:abc", "4:1", {"mode": "quiz"}),
        ]
        db.execute("CREATE TEMP TABLE copy AS SELECT * FROM bank_answer WHERE id = 1")
        for pk, (occasion, slot, details) in enumerate(old, 101):
            change = "UPDATE copy SET id = ?, occasion = ?, slot = ?, details = ?"
            db.execute(change, (pk, occasion, slot, json.dumps(details)))
            db.execute("INSERT INTO bank_answer SELECT * FROM copy")
        laptop.run("migrate")
        [solo], [teams] = db.execute("SELECT activity_id FROM rounds_quiz ORDER BY id")
        [game] = one("SELECT activity_id FROM tables_table WHERE id = 2")
        assert list(
            db.execute(f"SELECT {COLUMNS} FROM bank_answer WHERE id > 100 ORDER BY id")
        ) == [
            (solo, None, 3, 2, None, 1, tag(solo, device), False),
            (solo, None, 3, 2, None, None, "lost", False),
            (teams, None, 1, 1, 13, 1, tag(teams, device), False),
            (teams, None, 1, 1, 14, 1, "", True),
            (game, None, move, 1, mover, 2, "", False),
            (game, None, None, 1, None, None, "", False),
            (game, None, 5, 0, None, 2, tag(game, other_device), False),
            (None, "table:99", None, 1, None, None, "", False),
            (None, "abc", None, 1, None, None, "", False),
        ]
        replaced = {"silent": False, "details": {}, "phone": tag(teams, device), "entered": False}
        [details] = one("SELECT details FROM bank_answer WHERE id = 104")
        assert json.loads(details) == {"replaced": replaced}
