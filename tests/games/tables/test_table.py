"""What every table does, shown with Veda-Universe."""

import json

import pytest

from games.tables import positions
from games.tables.models import Table
from tests.games.tables.seating import (
    fresh,
    let_time_pass,
    moves_of,
    open_table,
    phone_at,
    play,
    refusal,
    snapshot,
    tap,
    veda,
)

DEAL = "mars sun earth io  sun io mars earth"


@pytest.fixture
def table(owner):
    return veda(owner, DEAL)


def test_fast_taps_open_no_third_card(owner_client, table):
    seen = table.revision
    for cell in (0, 0, 1, 2):
        tap(owner_client, table, "move", move=f"0 open {cell}", seen=seen)
    assert moves_of(table) == ["0 open 0"]


def test_a_tap_from_before_an_undo_changes_nothing(owner_client, table):
    seen = table.revision
    tap(owner_client, table, "move", move="0 open 0")
    tap(owner_client, table, "undo")
    assert tap(owner_client, table, "move", move="0 open 1", seen=seen)["X-Stale"]
    assert moves_of(table) == []
    assert refusal(tap(owner_client, table, "undo")) == "There is no move to take back."


def test_the_end_can_be_undone(owner_client, table):
    tap(owner_client, table, "end")
    assert "A shared win!" in snapshot(owner_client, table)
    tap(owner_client, table, "undo")
    assert list(Table.objects.unfinished()) == [table]


def test_a_table_is_the_same_with_nothing_in_memory(owner_client, table):
    play(table, "0 open 0", "0 open 6", "0 open 1")
    before = snapshot(owner_client, table)
    positions._kept.clear()
    assert snapshot(owner_client, table) == before


def test_a_phone_moves_for_its_own_team_only(table):
    own, other = phone_at(table, 0), phone_at(table, 1, "Ян")
    assert refusal(tap(other, table, "move", move="0 open 0")) == "It is another team’s turn."
    for address in ("undo", "end", "pause-bots", "hand-over", "move"):
        assert refusal(tap(own, table, address, move="t skip")) == "Only the teacher can do that."
    tap(own, table, "move", move="0 open 0")
    assert moves_of(table) == ["0 open 0"]


def test_a_seat_with_a_flat_battery_is_played_from_the_board(owner_client, table):
    phone = phone_at(table, 0)
    tap(owner_client, table, "hand-over", seat=0, player="board")
    assert refusal(tap(phone, table, "move", move="0 open 0"))
    tap(owner_client, table, "move", move="0 open 1")
    assert moves_of(table) == ["0 open 1"]


def test_a_bot_takes_an_absent_players_seat_and_undo_pauses_it(owner_client, table):
    tap(owner_client, table, "hand-over", seat=0, player="hard")
    let_time_pass(table)
    assert moves_of(table)[0].startswith("0 open")
    tap(owner_client, table, "undo")
    assert fresh(table).room.due_at is None
    tap(owner_client, table, "pause-bots", paused="no")
    let_time_pass(table)
    assert len(moves_of(table)) == 1


def test_the_speaker_changes_each_turn(owner_client, table):
    phone_at(table, 0, "Аня"), phone_at(table, 0, "Борис")
    assert "Аня" in snapshot(owner_client, table)
    play(table, "0 open 0", "0 open 1", "t skip")
    assert "Борис" in snapshot(owner_client, table)


def test_the_record_leaves_only_when_the_game_is_over(owner_client, table):
    address = f"/tables/{table.pk}/record/"
    assert owner_client.get(address).status_code == 404
    play(table, "0 open 0", "t end")
    assert phone_at(table, 0).get(address).status_code == 404
    assert json.loads(owner_client.get(address).content)["moves"] == ["0 open 0", "t end"]


def test_a_colleague_cannot_reach_a_table(colleague_client, table):
    for address in ("move", "undo", "end", "resume", "veda/pick"):
        assert tap(colleague_client, table, address, move="0 open 0").status_code == 404
    assert "Continue" not in colleague_client.get("/").text


@pytest.mark.parametrize("move", ["", "0", "9 open 0", "0 open ²", "0 open 99", "0 open 1 " * 200])
def test_a_move_that_cannot_be_read_gets_a_sentence(owner_client, table, move):
    assert refusal(tap(owner_client, table, "move", move=move))
    assert moves_of(table) == []


def test_a_teams_name_stays_text(owner, owner_client):
    table = open_table(owner, name0="<b>x</b>", briefing=False)
    for page in (snapshot(owner_client, table), owner_client.get("/").text):
        assert "&lt;b&gt;x" in page and "<b>x" not in page


def test_a_second_game_keeps_the_rooms_teams(owner, table):
    phone_at(table, 1)
    again = open_table(owner, room=table.room)
    assert [s.team for s in again.seats.all()] == [s.team for s in table.seats.all()]
    assert fresh(again).is_on_board


def test_bots_alone_are_refused_and_the_names_are_kept(owner_client):
    form = owner_client.get("/games/veda/new/").context["form"]
    data = {**form.data, "teams": 2, "player0": "easy", "player1": "hard", "name0": "Ракета"}
    page = owner_client.post("/games/veda/new/", data).text
    assert "Only bots would play" in page and "Ракета" in page
    assert not Table.objects.exists()
