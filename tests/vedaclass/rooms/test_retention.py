from datetime import timedelta

from django.utils import timezone

from tests.cast import phone_in
from tests.vedaclass.rooms.visits import door, joins, names_in, sees, start_playing
from vedaclass.rooms.models import Room
from vedaclass.rooms.retention import forget


def passes(room, **time):
    Room.objects.update(used_at=timezone.now() - timedelta(**time))
    forget()
    room.refresh_from_db()


def test_a_long_break_forgets_nothing(room):
    phone, code = joins(room, "Аня"), room.code
    passes(room, hours=11)
    assert room.code == code
    assert "you are in" in sees(phone, room)


def test_next_day_the_code_phones_and_desk_are_forgotten(room, owner, client):
    Room.open(owner)
    phone, old_door, old_code = joins(room, "Аня"), door(room), room.code
    joins(room, "Невпущенный")
    Room.objects.update(locked=True, desk_device="hers")
    passes(room, hours=13)
    assert (room.code, room.locked, room.desk_device) == ("", False, "")
    assert list(room.members.values_list("name", "device")) == [("Аня", "")]
    assert sees(phone, room) is None
    for address in (old_door, door(room)):
        assert client.get(address).status_code == 404
    for code in (old_code, ""):
        assert "No room has this code" in client.post("/join/", {"code": code}).text


def test_weeks_later_children_tap_their_names_and_are_in_their_teams(room, owner_client, tap):
    phone = joins(room, "Аня")
    phone_in(room, "Гость")
    tap("teams/split", count=2)
    before = list(room.members.values_list("pk", "team"))
    passes(room, weeks=8)
    owner_client.get(room.get_absolute_url())
    room.refresh_from_db()
    assert "Аня, you are in!" in sees(joins(room, "Аня", phone), room)
    assert "Гость, you are in!" in sees(joins(room, "Гость"), room)
    assert list(room.members.values_list("pk", "team")) == before


def test_typed_names_go_at_last_and_the_game_stays(room, tap):
    joins(room, "Аня")
    phone_in(room, "Гость")
    tap("teams/split", count=2)
    start_playing(room)
    passes(room, days=61)
    assert (names_in(room), room.teams.count()) == (["Аня", "Борис", "Вера", "Ян"], 2)
    assert room.playing() is not None


def test_a_solo_game_keeps_its_phone(room):
    phone = phone_in(room)
    Room.objects.update(solo=True)
    passes(room, weeks=3)
    assert "you are in" in sees(phone, room)
