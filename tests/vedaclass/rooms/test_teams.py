import pytest

from tests.cast import make_class, phone_in
from tests.vedaclass.rooms.visits import joins, names_in, sees, start_playing
from vedaclass.rooms import teams
from vedaclass.rooms.models import Room, Team


def sizes(room):
    return [team.members.count() for team in room.teams.all()]


def test_one_click_splits_the_class_list(room, tap):
    phone = joins(room, "Ян")
    tap("teams/split", count=3, who="class")
    assert names_in(room) == ["Аня", "Борис", "Вера", "Ян"]
    assert sorted(sizes(room)) == [1, 1, 2]
    assert room.members.get(name="Ян").team.name in sees(phone, room)


def test_one_click_splits_whoever_joined(room, tap):
    tap("teams/split", count=2, who="class")
    joins(room, "Ян")
    joins(room, "Аня")
    tap("teams/split", count=2, who="joined")
    assert (names_in(room), sizes(room)) == (["Аня", "Ян"], [1, 1])


@pytest.mark.parametrize("count", range(2, 11))
def test_children_and_phones_are_spread_evenly(owner, count):
    room = Room.open(owner)
    for n in range(23):
        room.members.create(name=str(n), device=str(n) if n < 7 else "")
    teams.split(room, count)
    phones = [team.members.with_phones().count() for team in room.teams.all()]
    assert (sum(sizes(room)), len(phones)) == (23, count)
    assert max(sizes(room)) - min(sizes(room)) <= 1
    assert max(phones) - min(phones) <= 1


def test_a_bots_team_gets_no_children(room, tap):
    bots = room.teams.create(name="Боты", colour="red", is_bot=True)
    tap("teams/split", count=2, who="class")
    joins(room, "Гость")
    guest = room.members.last()
    tap("children/admit", member=guest.pk)
    tap(f"children/{guest.pk}/move", team=bots.pk)
    assert sizes(room) == [0, 3, 2]
    assert "from 1 to 9 teams" in tap("teams/split", count=10)


def test_children_who_joined_first_are_shared_among_a_games_teams(room):
    for name in ("Аня", "Ян"):
        joins(room, name)
    teams.make_teams(room, ["", ""])
    start_playing(room)
    assert sizes(room) == [2, 2]
    assert [team.members.with_phones().count() for team in room.teams.all()] == [1, 1]


def test_a_child_is_moved_and_a_team_renamed(room, tap):
    phone = phone_in(room)
    tap("teams/split", count=2)
    second = room.teams.last()
    tap(f"children/{phone.member.pk}/move", team=second.pk)
    tap(f"teams/{second.pk}/rename", name="Кометы")
    assert "too long" in tap(f"teams/{second.pk}/rename", name="к" * 21)
    assert "Кометы" in sees(phone, room)


def test_a_team_that_is_broken_up_keeps_its_row_for_stored_games(room, tap):
    tap("teams/split", count=4, who="class")
    four = list(room.teams.all())
    tap(f"teams/{four[0].pk}/remove")
    assert sorted(sizes(room)) == [1, 1, 2]
    tap("teams/split", count=2)
    assert (sizes(room), Team.with_retired.count()) == ([2, 2], 4)


def test_during_play_teams_are_filled_but_not_dealt_again(room, tap):
    joins(room, "Аня")
    tap("teams/split", count=2)
    hers = room.members.get().team
    start_playing(room)
    assert "These teams are playing" in tap("teams/split", count=3)
    assert "These teams are playing" in tap(f"teams/{hers.pk}/remove")
    tap("teams/fill")
    assert (sizes(room), room.members.get(name="Аня").team) == ([2, 2], hers)


@pytest.mark.parametrize("count", ["", "1", "11", "two", "9" * 30])
def test_a_count_out_of_range_says_the_range(room, tap, count):
    assert "from 2 to 10 teams" in tap("teams/split", count=count)


def test_namesakes_on_a_class_list_both_get_a_place(owner, owner_client):
    room = Room.open(owner, make_class(owner, ["Саша", "Саша"]))
    owner_client.post(f"/rooms/{room.pk}/teams/split/", {"count": 2, "who": "class"})
    assert names_in(room) == ["Саша", "Саша 2"]
