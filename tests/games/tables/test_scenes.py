"""What a move's audiences share is worked out once, and each still gets its own screen."""

from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from games.tables.session import GameSession
from games.tables.veda.phase import Phase, VedaStatus
from tests.games.tables.seating import fresh, open_table, phone_at, play, snapshot, tap, veda
from vedaclass.rooms.activities import Viewer
from vedaclass.rooms.snapshots import Snapshots

DEAL = "light radio mars mars  sun sun io io  jupiter saturn jupiter saturn"
# Moves are played; a tuple is a tap from the board.
SCRIPT = (
    *("0 open 0", "0 right", ("aim", {"card": "light"}), ("pick", {"cell": 8})),
    *(("aim", {"card": ""}), "0 open 2", "1 open 1", "1 right", "1 play radio", ("go-on", {})),
    *(("pick", {"cell": 8}), ("pick", {"cell": 9}), ("go-on", {})),
    *("2 open 2", "2 open 3", "t skip", "3 open 4", "3 open 6"),
)
NAME, ESCAPED = "<b>Io", "&lt;b&gt;Io"


def compare(table, phones):
    """Renders all the screens together, and each of them alone."""
    viewers = [*(Viewer("hand", p.member) for p in phones), Viewer("board"), Viewer("desk")]
    together, shown = Snapshots(fresh(table).room), ""
    for language in ("ru", "en"):
        with translation.override(language):
            for viewer in viewers:
                shown = together.render(viewer)
                assert shown == Snapshots(fresh(table).room).render(viewer)
                assert NAME not in shown
    return shown


def test_veda_universe_through_its_turns(owner, owner_client):
    table = veda(owner, DEAL, teams=4, name1=NAME)
    phones, phases = [phone_at(table, 2, "Аня"), phone_at(table, 3, "Ян")], set()
    for step in SCRIPT:
        if isinstance(step, str):
            play(table, step)
        else:
            tap(owner_client, table, f"veda/{step[0]}", **step[1])
        assert ESCAPED in compare(table, phones)
        phases.add(VedaStatus(GameSession(fresh(table))).phase)
    tap(owner_client, table, "end")
    compare(table, phones)
    assert phases == set(Phase) - {Phase.BRIEFING, Phase.GIVING, Phase.OVER}


def test_veda_universe_while_a_team_chooses_its_gift(owner):
    table = veda(owner, "zero sun sun mars  mars io io jupiter")
    phones = [phone_at(table, 0, "Аня"), phone_at(table, 1, "Ян")]
    for move in ("0 open 0", "0 right", "t skip", "1 open 1", "1 open 2", "t skip", "0 play zero"):
        play(table, move)
        compare(table, phones)
    assert VedaStatus(GameSession(fresh(table))).phase is Phase.GIVING


@pytest.mark.parametrize("game", ["uno", "underwood"])
def test_the_other_games(owner, owner_client, game):
    table, chance = open_table(owner, game, teams=2, name1=NAME), Random(1)
    phones = [phone_at(table, 1)]
    for _ in range(3):
        compare(table, phones)
        session = GameSession(fresh(table))
        game, state = session.position.game, session.position.state
        play(table, chance.choice(game.legal_moves(state, session.outcome.waiting_for)))
    tap(owner_client, table, "end")
    assert ESCAPED in compare(table, phones)


def test_a_screen_reads_the_rooms_members_once(owner):
    table = veda(owner, DEAL)
    viewer, room = Viewer("hand", phone_at(table, 0).member), fresh(table).room
    with CaptureQueriesContext(connection) as queries:
        Snapshots(room).render(viewer)
    assert sum('FROM "live_member"' in each["sql"] for each in queries) == 1


def test_a_telescope_on_a_phone_reaches_no_other_screen(owner):
    table = veda(owner, DEAL, teams=3)
    phones = [phone_at(table, seat, name) for seat, name in enumerate(("Аня", "Ян", "Лев"))]
    for move in ("0 open 1", "0 right", "0 play radio", "0 look 8", "0 look 9"):
        play(table, move)
        assert "Jupiter" not in compare(table, phones)
    assert "Jupiter" in snapshot(phones[0], table)


def test_a_further_audience_costs_no_query(owner, django_assert_num_queries):
    table = veda(owner, DEAL)
    viewer = Viewer("hand", phone_at(table, 1).member)
    snapshots = Snapshots(fresh(play(table, "0 open 0")).room)
    snapshots.render(Viewer("board"))
    with django_assert_num_queries(0):
        snapshots.render(viewer)
        snapshots.render(Viewer("desk"))
