"""A hand that has been hidden from the class stays hidden until the teacher shows it."""

import pytest

from games.tables.hands import hand_held, open_hands
from games.tables.session import GameSession
from tests.cast import make_class, phone_in
from tests.games.tables.seating import fresh, open_table, phone_at, redeal, refusal, snapshot, tap
from tests.games.tables.test_another_day import next_day
from vedaclass.rooms.activities import Viewer
from vedaclass.rooms.codes import room_key

DEALS = {
    "uno": "red-1 red-2 red-3 red-4 red-5 red-6 yellow-9  blue-1 blue-2 blue-3 blue-4 blue-5 blue-6"
    " blue-7  red-0 green-1 green-2",
    "underwood": "c a t d i n q  z x j o e e l  r  s u b  b m m  g g p",
}


@pytest.fixture(params=DEALS)
def table(request, owner):
    school_class = make_class(owner).pk
    table = open_table(owner, request.param, teams=2, school_class=school_class, letters="en")
    return redeal(table, DEALS[request.param])


def board_shows(table, seat=0):
    session = GameSession(fresh(table))
    return seat in (*open_hands(session), hand_held(session, Viewer("board")))


def in_room(client, table, address, **data):
    response = client.post(f"/rooms/{table.room_id}/{address}/", data)
    assert response.status_code < 300


@pytest.mark.parametrize("action", ["free", "move", "remove"])
def test_losing_the_only_phone_covers_the_hand(owner_client, table, action):
    child = phone_at(table, 0).member
    other_team = table.seats.get(number=1).team_id
    in_room(owner_client, table, f"children/{child.pk}/{action}", team=other_team)
    page = snapshot(owner_client, table)
    assert not board_shows(table)
    assert "These cards stay secret" in page and 'data-key="next"' not in page


def test_so_does_deleting_the_pupil(table):
    pupil = table.room.school_class.pupils.first()
    phone_in(table.room, pupil.name, table.seats.get(number=0).team, pupil=pupil)
    pupil.delete()
    assert not board_shows(table)


def test_so_does_going_on_another_day_before_the_phone_is_back(owner_client, table):
    phone_at(table, 0)
    next_day()
    owner_client.post(table.get_absolute_url())
    assert not board_shows(table) and board_shows(table, 1)


@pytest.mark.parametrize("before", ["easy", "shared"])
def test_so_does_a_seat_given_back_to_a_team_with_no_phone(owner_client, table, before):
    for player in (before, "team"):
        tap(owner_client, table, "hand-over", seat=0, player=player)
    assert not board_shows(table)


def test_only_the_teacher_lifts_the_cover_for_a_turn_or_for_good(owner_client, table):
    tap(owner_client, table, "hand-over", seat=1, player="shared")
    rival, child = phone_at(table, 1, "Ян"), phone_at(table, 0).member
    in_room(owner_client, table, f"children/{child.pk}/free")
    assert refusal(tap(rival, table, "uncover")) and not board_shows(table)

    tap(owner_client, table, "uncover")
    assert board_shows(table) and open_hands(GameSession(fresh(table))) == []
    tap(owner_client, table, "move", move="t skip")
    tap(owner_client, table, "undo")
    assert not board_shows(table)

    tap(owner_client, table, "uncover", for_good="yes")
    assert open_hands(GameSession(fresh(table))) == [0]


def test_a_lifted_cover_is_back_when_the_game_is_resumed(owner_client, table):
    tap(owner_client, table, "hand-over", seat=0, player="shared")
    tap(owner_client, table, "uncover")
    owner_client.post(f"/rooms/{table.room_id}/lobby/")
    owner_client.post(table.get_absolute_url())
    assert not board_shows(table)


def test_the_board_takes_over_from_a_shared_phone_that_has_gone(owner_client, table):
    tap(owner_client, table, "hand-over", seat=0, player="shared")
    phone = phone_at(table, 0)
    tap(phone, table, "uncover")
    assert refusal(tap(owner_client, table, "uncover"))
    in_room(owner_client, table, f"children/{phone.member.pk}/free")
    tap(owner_client, table, "uncover")
    assert board_shows(table)


def test_the_panel_asks_before_it_lays_a_hand_open(owner_client, table):
    phone_at(table, 0)
    asked = tap(owner_client, table, "hand-over", seat=0, player="board", ask="yes")
    assert "to the whole class?" in asked.text and not board_shows(table)
    tap(owner_client, table, "hand-over", seat=0, player="board")
    assert board_shows(table)


def test_ending_the_game_shows_no_hand_that_undo_could_bring_back(owner_client, table):
    card = {"uno": "colour-yellow", "underwood": "i n q"}[table.game]
    own, rival = phone_at(table, 0), phone_at(table, 1, "Ян")

    def shows(client):
        return card in snapshot(client, table).partition('id="finish"')[2].split("</section>", 1)[1]

    tap(owner_client, table, "end")
    tap(rival, table, "uncover")
    assert (shows(owner_client), shows(rival), shows(own)) == (False, False, True)
    tap(owner_client, table, "uncover")
    assert shows(owner_client)


def test_a_phone_that_taps_a_free_name_waits_for_the_teacher(owner_client, table, client):
    pupil = table.room.school_class.pupils.first()
    child = phone_in(table.room, pupil.name, table.seats.get(number=0).team, pupil=pupil).member
    in_room(owner_client, table, f"children/{child.pk}/free")
    assert fresh(table).room.shows_secrets()
    page = client.post(f"/join/{room_key(table.room)}/", {"name": pupil.name}, follow=True).text
    assert "Your cards" not in page and fresh(table).room.headcount() == (4, 0, 1)
