"""A class with no phones: its teams, the absent, the seating plan and the scores."""

import random
from collections import Counter
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.tables.host import hosts
from games.tables.players import players_at
from quiz.rounds.setup import QuizSetupForm
from tests.cast import client_of, make_class
from tests.games.lessons.teaching import Teaching, sums
from tests.vedaclass.rooms.visits import door
from vedaclass.rooms import retention
from vedaclass.rooms.models import Member, Room
from vedaclass.rooms.seating import hyphenated, seated
from vedaclass.school.models import Pupil
from vedaclass.school.seating import LONGEST_SIDE, desks_of

NAMES = [f"Child {number:02}" for number in range(12)]


@pytest.fixture
def school_class(owner):
    return make_class(owner, NAMES)


@pytest.fixture
def room(owner, school_class):
    return deal(owner, school_class=school_class.pk).room


def deal(teacher, room=None, **changes):
    host = hosts()["uno"]
    form = host.form.usual(host, teacher, room, **changes)
    assert form.is_valid(), form.errors
    return form.open_table()


def sizes(room):
    return sorted(Counter(each.team_id for each in room.children()).values())


def names(room):
    return [[each and each.name[-2:] for each in row] for row in seated(room)]


def test_a_game_calls_the_class_by_name_and_a_new_team_gets_its_share(owner, room):
    assert sizes(room) == [4, 4, 4]
    assert all(each.speaker.name in NAMES for each in players_at(room.playing()))
    deal(owner, room, teams=4)
    assert sizes(room) == [3, 3, 3, 3]


def test_a_quiz_puts_the_class_in_teams(owner, school_class):
    choices = {"set": sums(owner, 3).pk, "school_class": school_class.pk, "players": "teams"}
    form = QuizSetupForm.usual(owner, None, choices)
    assert form.is_valid(), form.errors
    assert sizes(form.start().room) == [4, 4, 4]


def test_a_lesson_opens_on_the_teams_until_its_class_has_used_phones(owner, school_class):
    lesson = Teaching(owner, school_class=school_class)
    room = lesson.now.room
    assert sizes(room) == [4, 4, 4]
    assert 'id="invitation"' not in lesson.html()
    assert room.spaced_code not in lesson.html()
    lesson.client.post(f"/rooms/{room.pk}/phones/", {"phones": "yes"})
    assert 'id="invitation"' in lesson.html()
    child = room.children()[0]
    Client().post(door(room), {"pick": f"p{child.pupil_id}"})
    assert room.members.with_phones().get() == child
    school_class.refresh_from_db()
    later = Room.open(owner, school_class)
    assert later.uses_phones()
    lesson.client.post(f"/rooms/{later.pk}/phones/", {"phones": "no"})
    school_class.refresh_from_db()
    assert not Room.open(owner, school_class).uses_phones()


def test_teams_stay_even_whoever_is_absent_or_late(room, tap):
    chance, children, away = random.Random(1), room.children(), set()
    for _ in range(25):
        child = chance.choice(children[:9])
        away ^= {child}
        tap(f"children/{child.pk}/absent", absent="yes" if child in away else "no")
        assert set(room.children()) == set(children) - away
        assert len(sizes(room)) == 3
        assert sizes(room)[-1] - sizes(room)[0] <= 1


def test_the_absent_stay_out_all_lesson_and_are_expected_the_next_day(owner, room, tap):
    first = room.playing()
    child = players_at(first)[0].speaker
    for _ in range(2):
        tap(f"children/{child.pk}/absent", absent="yes")
    assert child not in [each.speaker for each in players_at(room.playing())]
    tap("lobby")
    tap("teams/split", count=2, who="class")
    tap("teams/undo")
    deal(owner, room)
    assert child not in room.children()
    Room.objects.update(used_at=timezone.now() - timedelta(hours=13))
    retention.forget()
    assert not Member.objects.filter(absent=True).exists()
    assert sizes(room) == [4, 4, 4]


def test_a_latecomer_with_a_phone_takes_her_own_place(room, tap):
    child = room.children()[0]
    tap(f"children/{child.pk}/absent", absent="yes")
    Client().post(door(room), {"pick": f"p{child.pupil_id}"})
    place = room.members.with_phones().get()
    assert (place, place.team, place.absent) == (child, child.team, False)


def test_the_seating_plan_is_kept_as_pupils_come_and_go(owner, owner_client, school_class, room):
    def reseat(**data):
        assert owner_client.post(f"/rooms/{room.pk}/seating/change/", data).status_code == 302

    first, second = school_class.roll()[:2]
    swap = {"pupil": first.pk, "from_row": 0, "from_column": 0, "row": 1, "column": 5}
    reseat(**swap)
    reseat(**swap)
    reseat(pupil=second.pk, from_row=0, from_column=1, row=0, column=6)
    reseat(pupil=second.pk, from_row=0, from_column=6, row=LONGEST_SIDE, column=0)
    school_class.pupils.filter(name="Child 03").delete()
    school_class.enrol(["A new 99"])
    later = deal(owner, school_class=school_class.pk).room
    later.members.filter(name="Child 04").update(removed=True)
    later.members.create(name="Guest 77")
    assert names(later) == [
        ["11", None, "02", None, None, "05", "01"],
        ["06", "07", "08", "09", "10", "00", "99"],
        ["77", None, None, None, None, None, None],
    ]
    reseat(across=4)
    assert names(later)[0] == ["11", "02", None, "05"]


def test_every_pupil_has_a_desk_of_her_own_within_the_room():
    chance = random.Random(2)
    for count in (0, 1, 28, 37, 100) * 6:
        pupils = [Pupil(pk=pk, name=str(pk)) for pk in range(count)]
        for each in chance.sample(pupils, chance.randint(0, count)):
            each.row, each.column = chance.randrange(LONGEST_SIDE), chance.randrange(LONGEST_SIDE)
        desks = set(desks_of(pupils).values())
        assert len(desks) == count
        assert all(max(desk) < LONGEST_SIDE for desk in desks)


def test_she_sees_every_teams_score_the_lowest_too(owner):
    lesson = Teaching(owner, school_class="", question_set=sums(owner))
    room = lesson.go_to("warm-up").room
    lesson.answer(right=True)
    address = f"/rooms/{room.pk}/scores/"
    strip = lesson.client.get(address + "?strip").text
    assert [
        f"{team.name} <b>{n}</b>" in strip
        for team, n in zip(room.teams.all(), (100, 0, 0), strict=True)
    ] == [True] * 3
    lesson.go_to("game")
    assert lesson.client.get(address).text.count("<li>") == 6


def test_unfinished_games_follow_the_games_and_are_told_apart(owner, owner_client, school_class):
    host = hosts()["veda"]
    form = host.form.usual(host, owner, school_class=school_class.pk)
    assert form.is_valid()
    form.open_table().moves.create(text="t skip", number=0)
    page = owner_client.get("/").text
    waiting = page[page.index('id="waiting"') :]
    assert 'class="games' not in waiting
    assert all(each in waiting for each in ("5А", form.cleaned_data["deck"].title, ": 1"))


@pytest.mark.parametrize(
    "name", ["Алек-сандра И.", "Конс-тантин", "Екате-рина Смир-нова", "Ольга", "Chris-topher"]
)
def test_a_long_name_breaks_between_syllables(name):
    assert hyphenated(name.replace("-", "")) == name.replace("-", "\N{SOFT HYPHEN}")


def test_the_class_is_seated_from_its_own_page_with_no_room(owner, school_class):
    client, address = client_of(owner), f"/classes/{school_class.pk}/seating/"
    assert address in client.get(f"/classes/{school_class.pk}/").text
    pupil = school_class.pupils.get(name=NAMES[0])
    move = {"pupil": pupil.pk, "from_row": 0, "from_column": 0, "row": 1, "column": 2}
    assert 'id="desk-1-2"' in client.post(address, move, follow=True).text
    assert desks_of(school_class.pupils.all())[pupil.pk] == (1, 2) and not Room.objects.exists()


def test_phones_that_join_one_team_are_shared_out_by_the_fewest_swaps(owner, school_class):
    room, client = Room.open(owner, school_class), client_of(owner)
    client.post(f"/rooms/{room.pk}/teams/split/", {"count": 3, "who": "class"})
    for child in room.teams.first().members.all():
        room.members.filter(pk=child.pk).update(device=child.name)
    before = set(room.members.values_list("name", "team"))
    assert 'id="spread"' in client.get(f"/rooms/{room.pk}/board/now/").text
    for _ in range(2):
        client.post(f"/rooms/{room.pk}/teams/spread-phones/")
    assert len(set(room.members.with_phones().values_list("team"))) == 3
    assert len(set(room.members.values_list("name", "team")) - before) == 4
    assert 'id="spread"' not in client.get(f"/rooms/{room.pk}/board/now/").text
    client.post(f"/rooms/{room.pk}/teams/undo/")
    assert set(room.members.values_list("name", "team")) == before
