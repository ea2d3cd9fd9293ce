import re

import pytest
from django.test import Client

from tests.cast import make_class
from tests.vedaclass.rooms.visits import door, joins, names_in, sees, start_playing
from vedaclass.rooms import members
from vedaclass.rooms.models import Room


def test_the_code_and_a_name_are_two_taps(room, client):
    names = client.post("/join/", {"code": f" {room.spaced_code} "}, follow=True)
    yan = re.search(r'value="(p\d+)"><span>Ян<', names.text)[1]
    hand = client.post(door(room), {"pick": yan}, follow=True)
    assert "Ян, you are in!" in hand.text
    assert room.members.get().pupil.name == "Ян"


def test_a_phone_that_scans_again_is_back_in_its_place(room):
    phone = joins(room, "Аня")
    assert phone.get(door(room)).url == f"/rooms/{room.pk}/hand/"
    assert "Back to my place: Аня" in phone.get("/join/").text


def test_a_double_tap_joins_once(room, client):
    client.get(door(room))
    twin = Client()
    twin.cookies = client.cookies.copy()
    for half in (client, twin):
        half.post(door(room), {"name": "Гость"})
    assert room.members.count() == 1


def test_a_typed_name_waits_and_stays_off_the_projector(room, owner_client, tap):
    phone = joins(room, "Бэтмен")
    assert "The teacher will let you in" in sees(phone, room)
    board = sees(owner_client, room, "board")
    assert "Бэтмен" not in board
    assert "Waiting to be let in: 1" in board
    tap("children/admit", member=room.members.get().pk)
    assert "Бэтмен, you are in!" in sees(phone, room)
    assert "Бэтмен" in sees(owner_client, room, "board")


def test_a_typed_name_that_is_on_the_list_is_that_pupil(room):
    joins(room, "  аня ")
    assert names_in(room, pupil__name="Аня") == ["Аня"]


@pytest.mark.parametrize("name", ["Ян", "Ия", "Li", "O’Neil", "Анна-Мария", "Hancock"])
def test_real_names_are_names(owner, name):
    room = Room.open(owner)
    joins(room, name)
    assert room.members.get().name == name


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("", "at least one letter"),
        ("\u200b \u3164", "at least one letter"),
        ("\x00", "at least one letter"),
        ("я" * 41, "too long"),
        ("Big Shit", "will not do"),
    ],
)
def test_what_is_no_name_is_refused_with_the_reason(room, name, why):
    phone = Client()
    assert why in phone.post(door(room), {"name": name}).text
    assert not room.members.exists()


def test_markup_in_a_name_stays_text(room, owner_client, tap):
    phone = joins(room, '"><b>x')
    waiting = owner_client.get(f"/rooms/{room.pk}/children/").text
    tap("children/admit", member=room.members.get().pk)
    admitted = owner_client.get(f"/rooms/{room.pk}/children/").text
    for page in (waiting, admitted, sees(phone, room), sees(owner_client, room, "board")):
        assert "&quot;&gt;&lt;b&gt;x" in page.replace("&#34;", "&quot;")
        assert "<b>x" not in page


def test_a_pupil_of_another_class_cannot_be_picked(room, colleague, client):
    stranger = make_class(colleague, ["Чужой"]).pupils.get()
    assert "no longer on the list" in client.post(door(room), {"pick": f"p{stranger.pk}"}).text
    assert not room.members.exists()


def test_latecomers_get_a_team_until_the_room_is_locked(room, tap):
    joins(room, "Аня")
    tap("teams/split", count=2)
    start_playing(room)
    joins(room, "Борис")
    assert room.members.with_phones().exclude(team=None).count() == 2
    tap("lock", locked="yes")
    assert "locked" in joins(room, "Вера").answer.text
    assert names_in(room, device="") == ["Вера", "Ян"]
    tap("lock", locked="no")
    joins(room, "Вера")
    assert "Вера" in names_in(room)


def test_a_wrong_name_can_be_given_back_but_not_during_play(room):
    phone = joins(room, "Аня")
    assert phone.post(f"/rooms/{room.pk}/leave/")["HX-Redirect"] == door(room)
    joins(room, "Вера", phone)
    assert names_in(room, device="") == ["Аня"]
    start_playing(room)
    assert phone.post(f"/rooms/{room.pk}/leave/").status_code == 404


def test_a_solo_room_cannot_be_joined(room, client):
    Room.objects.update(solo=True)
    assert client.get(door(room)).status_code == 404
    assert "No room has this code" in client.post("/join/", {"code": room.code}).text


@pytest.mark.parametrize("code", ["", "abc", "٣٣٣٣٣٣", "\x00", "9" * 5000])
def test_a_wrong_code_says_so(room, client, code):
    assert "No room has this code" in client.post("/join/", {"code": code}).text


def test_the_code_alone_is_no_link(room, client):
    response = client.get(f"/join/{room.code}/")
    assert response.status_code == 404
    assert "Аня" not in response.text


def test_a_guesser_waits_while_his_class_gets_in(room):
    guesser, neighbour = Client(), Client()
    for phone in (guesser, neighbour):
        phone.get("/join/")
    statuses = [guesser.post("/join/", {"code": "1"}).status_code for _ in range(11)]
    assert statuses == [200] * 10 + [429]
    assert guesser.post("/join/", {"code": room.code}).status_code == 429
    assert guesser.get(door(room)).status_code == 200
    assert neighbour.post("/join/", {"code": room.code}).url == door(room)


def test_a_clumsy_class_behind_one_address_meets_no_limit(owner):
    names = [f"Ученик {n}" for n in range(35)]
    room = Room.open(owner, make_class(owner, names))
    for name in names:
        phone = Client()
        phone.get("/join/")
        for code in ("1", "2", room.code):
            assert phone.post("/join/", {"code": code}).status_code != 429
        joins(room, name, phone)
    assert room.members.with_phones().count() == 35


def test_one_phone_cannot_keep_knocking(room, tap):
    phone = Client()
    for _ in range(10):
        joins(room, "Шутник", phone)
        tap(f"children/{room.members.get().pk}/remove")
    assert joins(room, "Шутник", phone).answer.status_code == 429


def test_a_queue_of_typed_names_does_not_keep_the_class_out(room, monkeypatch):
    monkeypatch.setattr(members, "MOST_WAITING", 1)
    joins(room, "Первый")
    assert "Too many are waiting" in joins(room, "Второй").answer.text
    joins(room, "Аня")
    assert names_in(room) == ["Аня"]
