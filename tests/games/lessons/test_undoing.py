"""One tap never spoils a lesson."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.lessons.agenda import LessonAgenda
from games.lessons.results import report_of, took_part
from tests.cast import make_class, phone_in
from tests.games.lessons.teaching import Teaching, replan, sent_by, sums
from tests.games.lessons.test_planning import plan_of
from tests.games.tables.seating import fresh, moves_of, play
from vedaclass.rooms.teams import split


@pytest.fixture
def teaching(owner):
    return Teaching(owner, school_class=make_class(owner), question_set=sums(owner), game="uno")


def test_the_plan_page_sent_again_begins_no_second_lesson(owner, teaching):
    before, client = teaching.now, teaching.client
    for press in ("begin", "keep"):
        again = client.post("/lessons/new/", sent_by(teaching.plan) | {"minutes": 20, press: ""})
        assert again.url == before.room.get_absolute_url()
    assert (owner.lessons.get().minutes, owner.rooms.count()) == (45, 1)
    back = client.get("/lessons/new/", {"form_key": before.form_key}, follow=True).text
    assert "already begun" in back and "Change the plan" in back


def test_a_plan_saved_twice_is_one_but_another_days_is_another(owner, owner_client):
    data = sent_by(plan_of(owner_client)) | {"keep": ""}
    tomorrow = timezone.localdate() + timedelta(days=1)
    for more in ({}, {}, {"day": tomorrow}):
        owner_client.post("/lessons/new/", data | more)
    assert [each.day for each in owner.lessons.all()] == [timezone.localdate(), tomorrow]


def test_a_begun_lesson_is_planned_again_and_keeps_its_phones(teaching):
    room, address = teaching.now.room, f"/lessons/{teaching.pk}/"
    phone = phone_in(room)
    assert teaching.step("replan")["HX-Redirect"] == address
    plan = teaching.client.get(address).context["plan"]
    plan = replan(teaching.client, plan, teams=4, minutes=30)
    teaching.client.post(address, sent_by(plan) | {"begin": ""})
    assert (teaching.now.room, room.teams.count(), teaching.now.minutes) == (room, 4, 30)
    assert room.members.with_phones().get() == phone.member
    teaching.go_to("warm-up")
    assert teaching.step("replan") and teaching.now.part == "warm-up"


def test_a_deleted_plan_is_brought_back_with_its_choices(owner, owner_client):
    plan = replan(owner_client, plan_of(owner_client), cards=81, briefing="", recap=10)
    owner_client.post(f"/lessons/{plan.save().pk}/drop/")
    owner_client.post("/lessons/new/", owner_client.get("/").context["dropped_plan"])
    assert (
        owner_client.get(owner.lessons.get().get_absolute_url()).context["plan"].values
        == plan.values
    )


def test_moving_on_is_taken_back_to_the_very_question(teaching):
    quiz = teaching.go_to("warm-up")
    teaching.answer(right=True)
    teaching.go_to("game")
    for _ in range(2):
        teaching.step("back", part="game")
    assert (teaching.now.part, teaching.activity, teaching.activity.stage) == (
        "warm-up",
        quiz,
        "reveal",
    )
    assert teaching.now.table is None and not quiz.room.tables.exists()


def test_what_was_played_goes_on_after_a_step_back_and_forward(teaching):
    table = play(teaching.go_to("game"), "t skip")
    recap = teaching.go_to("recap")
    teaching.answer(right=False)
    for _ in range(3):
        teaching.step("back")
    assert (teaching.now.part, teaching.activity) == ("gathering", None)
    assert "no part to go back to" in teaching.step("back").text
    assert teaching.go_to("game") == table and len(moves_of(table)) == 1
    assert teaching.go_to("recap") == recap and not teaching.activity.over


def test_teams_made_after_going_back_play_the_rest(teaching):
    teaching.go_to("warm-up")
    teaching.answer(right=True)
    teaching.step("back")
    teaching.client.post(
        f"/rooms/{teaching.now.room_id}/teams/split/", {"count": 5, "who": "class"}
    )
    assert teaching.go_to("game").seats.count() == 5


def test_an_ending_is_taken_back_and_later_answers_count(teaching):
    phone_in(teaching.now.room, team=teaching.now.room.teams.first())
    teaching.go_to("warm-up")
    teaching.answer(right=False)
    teaching.step("finish")
    assert "Back to the lesson" in teaching.html()
    assert teaching.client.get("/").context["ended"] == []
    teaching.step("back")
    assert "lesson-controls" in teaching.html() and teaching.now.ended_at is None
    teaching.answer(right=False)
    teaching.step("finish")
    assert len(report_of(teaching.now).missed) == 2 and teaching.now.participants.count() == 4


def test_a_lesson_does_not_go_on_in_a_room_that_a_later_one_has(owner, teaching):
    phone_in(teaching.now.room)
    teaching.go_to("warm-up")
    later = Teaching(owner, game="uno")
    assert "no part to go back to" in teaching.step("back").text
    later.step("replan")
    assert teaching.step("back") and teaching.now.part == "warm-up"


def test_a_summary_keeps_its_teams_when_the_room_is_split_anew(teaching):
    teaching.step("finish")
    split(teaching.now.room, 5)
    assert [team.name for team, _ in took_part(teaching.now)] == ["Foxes", "Whales", "Dragons"]


def test_the_last_circle_can_be_called_off(teaching):
    table = teaching.go_to("game")
    teaching.step("circle")
    assert "Call off the last circle" in teaching.html()
    teaching.step("play-on")
    assert not fresh(table).is_in_last_circle


def test_a_game_dealt_again_and_not_played_is_not_saved_for_next_time(teaching):
    finished = play(teaching.go_to("game"), "t end")
    teaching.step("again")
    teaching.go_to("summary")
    assert list(finished.room.tables.all()) == [finished] == [teaching.now.table]


def test_a_game_ended_on_the_home_page_is_found_there_and_goes_on(teaching):
    table, client = play(teaching.go_to("game"), "t skip"), teaching.client
    teaching.step("finish")
    client.post(table.get_absolute_url(), {"end": "yes"})
    home = client.get("/")
    assert home.context["ended"] == [table] and 'name="reopen"' in home.text
    client.post(table.get_absolute_url(), {"reopen": "yes", "gather": "yes"})
    assert client.get("/").context["tables"] == [table]


def test_setting_the_clock_back_keeps_the_bell_and_the_summary(teaching, monkeypatch):
    teaching.go_to("warm-up")
    teaching.answer(right=False)
    now = timezone.now
    monkeypatch.setattr(timezone, "now", lambda: now() - timedelta(hours=3))
    teaching.answer(right=False)
    assert LessonAgenda(teaching.now).minutes_left == 45
    teaching.step("finish")
    assert len(report_of(teaching.now).missed) == 2
