"""A screen made of kept parts is the screen that its templates would give if rendered afresh."""

import sys
from random import Random

import pytest
from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from games.tables import positions
from games.tables.session import GameSession
from games.tables.veda.phase import Phase
from tests.games.tables.seating import fresh, open_table, phone_at, play, tap, veda
from vedaclass.rooms.activities import Viewer
from vedaclass.rooms.snapshots import Snapshots
from vedaclass.ui import keeping

DEAL = "light radio mars mars  sun sun io io  jupiter saturn jupiter saturn"
# Moves are played; a tuple is a tap from the board.
SCRIPT = (
    *("0 open 0", "0 right", ("aim", {"card": "light"}), ("pick", {"cell": 8})),
    *(("aim", {"card": ""}), "0 open 2", "1 open 1", "1 right", "1 play radio", ("go-on", {})),
    *(("pick", {"cell": 8}), ("pick", {"cell": 9}), ("go-on", {})),
    *("2 open 2", "2 open 3", "t skip", "3 open 4", "3 open 6"),
)
NAME = "<gap:stage>"


def afresh(name, gaps=None, /, **values):
    return keeping.SafeString(render_to_string(name, {**values, **(gaps or {})}))


@pytest.fixture
def compare(monkeypatch):
    users = [each for each in list(sys.modules.values()) if vars(each).get("kept") is keeping.kept]

    def screens(table, viewers):
        snapshots, shown = Snapshots(fresh(table).room), []
        for language in ("en", "ru"):
            with translation.override(language):
                shown += ["".join(snapshots.render(viewer).split()) for viewer in viewers]
        return shown

    def compare(table, phones):
        viewers = [Viewer("board"), Viewer("desk"), *(Viewer("hand", p.member) for p in phones)]
        shown = screens(table, viewers)
        with monkeypatch.context() as patch:
            patch.setattr(positions, "_kept", type(positions._kept)())
            for module in users:
                patch.setattr(module, "kept", afresh)
            assert screens(table, viewers) == shown
        assert "<gap:" not in "".join(shown).lower()
        return shown

    return compare


def test_veda_universe_through_its_turns(owner, owner_client, compare):
    table = veda(owner, DEAL, teams=4, name1=NAME)
    phones, phases = [phone_at(table, 2, "Аня"), phone_at(table, 3, "Ян")], set()
    for step in SCRIPT:
        if isinstance(step, str):
            play(table, step)
        else:
            tap(owner_client, table, f"veda/{step[0]}", **step[1])
        assert "&lt;gap:stage&gt;" in compare(table, phones)[0]
        phases.add(fresh(table).room.scene().moment.phase)
    tap(owner_client, table, "end")
    compare(table, phones)
    assert phases == set(Phase) - {Phase.BRIEFING, Phase.GIVING, Phase.OVER}


def test_veda_universe_while_a_team_chooses_its_gift(owner, compare):
    table = veda(owner, "zero sun sun mars  mars io io jupiter")
    phones = [phone_at(table, 0, "Аня"), phone_at(table, 1, "Ян")]
    for move in ("0 open 0", "0 right", "t skip", "1 open 1", "1 open 2", "t skip", "0 play zero"):
        play(table, move)
        compare(table, phones)
    assert fresh(table).room.scene().moment.phase is Phase.GIVING


@pytest.mark.parametrize("game", ["uno", "underwood"])
def test_the_frame_round_the_other_games(owner, owner_client, compare, game):
    table, chance = open_table(owner, game, teams=2, name1=NAME), Random(1)
    phones = [phone_at(table, 1)]
    for _ in range(3):
        compare(table, phones)
        sitting = GameSession(fresh(table))
        game, state = sitting.position.game, sitting.position.state
        play(table, chance.choice(game.legal_moves(state, sitting.outcome.waiting_for)))
    tap(owner_client, table, "end")
    assert "&lt;gap:stage&gt;" in compare(table, phones)[0]


def test_a_screen_reads_the_rooms_members_once(owner):
    table = veda(owner, DEAL)
    viewer, room = Viewer("hand", phone_at(table, 0).member), fresh(table).room
    with CaptureQueriesContext(connection) as queries:
        Snapshots(room).render(viewer)
    assert sum('FROM "live_member"' in each["sql"] for each in queries) == 1
