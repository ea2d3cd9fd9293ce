import pytest
from django.test import Client
from django.utils import timezone

from games.tables.players import next_speaker
from tests.cast import phone_in
from tests.vedaclass.rooms.visits import door, joins, names_in, sees, start_playing
from vedaclass.rooms import urls
from vedaclass.rooms.models import Room


def test_a_flat_battery_is_one_tap(room, tap):
    old = joins(room, "Аня")
    tap("teams/split", count=2)
    place = room.members.get()
    new = joins(room, "Аня")
    assert "you are in" in sees(old, room)
    assert "will let you in" in sees(new, room)
    tap("children/hand-over", member=room.members.get(admitted=False).pk)
    assert (room.members.get().pk, room.members.get().team) == (place.pk, place.team)
    assert "Аня, you are in!" in sees(new, room)
    assert sees(old, room) is None
    assert "not in the room" in old.get(f"/rooms/{room.pk}/hand/").text


def test_a_class_gets_its_places_back_at_a_new_address(room, owner_client, tap):
    names = ["Аня", "Вера", "Ян"]
    phones = [joins(room, name) for name in names * 2][3:]
    assert "Give them all" in owner_client.get(f"/rooms/{room.pk}/children/").text
    tap("children/hand-over", member=[each.pk for each in room.members.filter(admitted=False)])
    for name, phone in zip(names, phones, strict=True):
        assert f"{name}, you are in!" in sees(phone, room)
    assert room.members.count() == 3


def test_a_guest_who_joins_the_class_list_is_one_child(room, tap):
    phone_in(room, "Гриша")
    grisha = room.school_class.pupils.create(name="Гриша")
    tap("teams/split", count=2, who="class")
    assert names_in(room) == ["Аня", "Борис", "Вера", "Гриша", "Ян"]
    assert room.members.with_phones().get().pupil == grisha


def test_a_freed_place_is_picked_from_the_list(room, tap):
    old = phone_in(room, "Гость")
    tap(f"children/{old.member.pk}/free")
    new = Client()
    assert f'value="m{old.member.pk}"' in new.get(door(room)).text
    new.post(door(room), {"pick": f"m{old.member.pk}"})
    assert "Гость, you are in!" in sees(new, room)
    assert sees(old, room) is None


def test_a_namesake_is_told_apart(room, tap):
    joins(room, "Аня")
    joins(room, "Аня")
    tap("children/admit", member=room.members.last().pk)
    assert names_in(room) == ["Аня", "Аня 2"]
    assert names_in(room, pupil=None) == ["Аня 2"]


def test_letting_all_in_takes_those_she_saw_and_each_name_once(room, tap):
    for name in ("Петя", "петя", "Оля"):
        joins(room, name)
    seen = list(room.members.values_list("pk", flat=True))
    joins(room, "Опоздавший")
    tap("children/admit", member=seen)
    assert names_in(room) == ["Оля", "Петя"]


def test_rename_and_remove(room, tap):
    phone = joins(room, "Аня")
    joins(room, "Ян")
    child = f"children/{room.members.first().pk}"
    assert "is here already" in tap(f"{child}/rename", name="ян")
    tap(f"{child}/rename", name="Анна К.")
    assert "Анна К., you are in!" in sees(phone, room)
    for _ in range(2):
        assert tap(f"{child}/remove") == ""
    assert names_in(room) == ["Ян"]
    assert sees(phone, room) is None


def test_a_child_with_no_phone_is_added_to_a_team(room, tap):
    tap("teams/split", count=2)
    tap("children/add", name="вера")
    vera = room.members.get()
    assert (vera.name, vera.pupil.name, vera.team) == ("Вера", "Вера", room.teams.first())


def test_everyone_speaks_before_anyone_speaks_twice(room, owner_client, tap):
    tap("teams/split", count=2, who="class")
    start_playing(room)
    team = room.teams.first()
    speakers = []
    for _ in range(3):
        speakers.append(next_speaker(list(team.members.all())))
        team.members.filter(pk=speakers[-1].pk).update(spoke_at=timezone.now())
    assert speakers[0] == speakers[2] != speakers[1]
    panel = owner_client.get(f"/rooms/{room.pk}/children/")
    assert panel.context["roster"].yet_to_speak == sorted(room.teams.last().members.all(), key=str)
    assert "Have not spoken for their team yet" in panel.text


def test_another_rooms_child_is_out_of_reach(room, colleague, tap):
    other = phone_in(Room.open(colleague)).member
    for action in ("free", "rename", "remove"):
        tap(f"children/{other.pk}/{action}", name="Другое")
    assert names_in(other.room, device=other.device) == ["Аня"]


TEACHERS = [
    str(route.pattern).replace("<int:child>", "1").replace("<int:team>", "1")
    for route in urls.in_a_room
    if route.name not in ("screen", "snapshot", "leave")
]


@pytest.mark.parametrize("who", ["stranger", "pupil", "colleague"])
def test_only_the_teacher_runs_the_room(room, colleague_client, who):
    client = {"stranger": Client(), "pupil": phone_in(room), "colleague": colleague_client}[who]
    for path in [*TEACHERS, "board/now/", "desk/now/", "desk/"]:
        address = f"/rooms/{room.pk}/{path}"
        assert {client.get(address).status_code, client.post(address).status_code} == {404, 405}
