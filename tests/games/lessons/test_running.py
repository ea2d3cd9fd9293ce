from datetime import timedelta

import pytest
from django.db.models import F

from games.decks.models import Deck
from games.lessons.agenda import LessonAgenda
from games.lessons.models import Lesson, Participant
from games.tables.host import hosts
from games.tables.models import Table
from games.tables.session import GameSession
from quiz.practice.models import Assignment
from tests.cast import make_class, phone_in
from tests.games.lessons.teaching import Teaching, sums
from tests.games.tables.seating import fresh, let_time_pass, moves_of, play
from vedaclass.rooms.teams import split
from vedaclass.school.erasure import erase


@pytest.fixture
def teaching(owner):
    return Teaching(owner, school_class=make_class(owner), question_set=sums(owner), game="uno")


def join(teaching, name="Аня"):
    room = teaching.now.room
    return phone_in(room, name, room.teams.first(), pupil=room.school_class.pupils.get(name=name))


def spend(teaching, **time):
    passed = timedelta(**time)
    Lesson.objects.filter(pk=teaching.pk).update(ends_at=F("ends_at") - passed)
    Table.objects.update(last_circle_at=F("last_circle_at") - passed)


@pytest.mark.parametrize("game", hosts())
def test_teams_phones_and_the_clock_carry_through_every_part(owner, game):
    teaching = Teaching(owner, school_class=make_class(owner), question_set=sums(owner), game=game)
    phone, teams = join(teaching), list(teaching.now.room.teams.all())
    for part in ("gathering", "warm-up", "game", "recap", "summary"):
        teaching.go_to(part)
        assert all("<b>45</b>" in teaching.html(screen=each) for each in ("board", "desk"))
        assert "lesson-controls" not in teaching.html(phone)
        assert part not in ("gathering", "game") or "Foxes" in teaching.html(phone)
    assert [seat.team for seat in teaching.now.table.seats.all()] == teams
    assert not teaching.now.room.quizzes.filter(activity__over=False).exists()


def test_a_double_tap_moves_once_and_a_phone_not_at_all(teaching):
    assert teaching.step(who=join(teaching)).status_code == 404
    assert teaching.step("dance").status_code == 400
    for _ in range(2):
        teaching.step(part="gathering")
    assert teaching.now.part == "warm-up" and teaching.now.room.quizzes.count() == 1


def test_the_paired_desk_moves_it_on(teaching):
    room = teaching.now.room
    desk = phone_in(room)
    room.desk_device = desk.member.device
    room.save()
    teaching.step(who=desk)
    assert teaching.now.part == "warm-up"


def test_too_many_teams_are_refused_while_they_can_be_changed(owner):
    teaching = Teaching(owner)
    split(teaching.now.room, 10)
    assert "at most 8 teams" in teaching.step().text and teaching.now.part == "gathering"


def test_when_time_is_short_the_game_ends_after_a_circle(teaching):
    table = teaching.go_to("game")
    spend(teaching, minutes=36)
    assert not play(table, "t skip").is_in_last_circle
    spend(teaching, minutes=1)
    assert play(table, "t skip").is_in_last_circle
    teaching.step("more")
    assert not fresh(table).is_in_last_circle
    teaching.step("less")
    play(table, "t skip")
    let_time_pass(table)
    assert fresh(table).over and "Next: Recap quiz" in teaching.html()


def test_with_time_to_spare_the_same_game_is_played_again(owner):
    deck = Deck.objects.starter().get(key="times-tables", language="en")
    teaching = Teaching(owner, deck=deck)
    first = play(teaching.go_to("game"), "t end")
    for _ in range(2):
        teaching.step("again")
    second = first.room.tables.exclude(pk=first.pk).get()
    assert teaching.activity == second and second.setup["deck"]["title"] == deck.title
    assert second.last_circle_at == first.last_circle_at


def test_a_game_saved_for_next_week_is_the_next_lessons(owner, owner_client):
    school_class, questions = make_class(owner), sums(owner)
    first = Teaching(
        owner, school_class=school_class, question_set=questions, game="uno", when_short="save"
    )
    join(first)
    first.go_to("warm-up")
    missed = first.answer(right=False)
    table = first.go_to("game")
    spend(first, minutes=45)
    assert not GameSession(play(table, *["t skip"] * 4)).time_is_up
    assert table.get_absolute_url() not in owner_client.get("/").text
    first.go_to("summary")
    assert "saved for next time" in first.html()
    assert table.get_absolute_url() in owner_client.get("/").text

    second = Teaching(owner, question_set=questions)
    second.go_to("warm-up")
    assert second.answer(right=True) == missed
    assert second.go_to("game") == table and len(moves_of(table)) == 4
    second.go_to("summary")
    assert missed not in second.html()
    assert missed in owner_client.get(f"/lessons/{first.pk}/").text


def test_a_lesson_resumed_on_another_day_gets_its_remaining_minutes(teaching, owner_client):
    table = teaching.go_to("game")
    spend(teaching, minutes=20)
    owner_client.post(f"/lessons/{teaching.pk}/begin/")
    assert LessonAgenda(teaching.now).minutes_left == 25
    spend(teaching, days=1)
    assert "Continue the lesson" in owner_client.get("/").text
    owner_client.post(f"/lessons/{teaching.pk}/begin/")
    assert LessonAgenda(teaching.now).minutes_left == 38 and not fresh(table).is_in_last_circle


def test_what_is_still_missed_is_assigned_in_one_click(teaching):
    phone, room = join(teaching), teaching.now.room
    absent = room.members.get(name="Борис")
    teaching.client.post(f"/rooms/{room.pk}/children/{absent.pk}/absent/", {"absent": "yes"})
    teaching.go_to("warm-up")
    learnt = teaching.answer(right=False)
    teaching.go_to("recap")
    assert teaching.answer(right=True) == learnt
    missed = teaching.answer(right=False)
    teaching.go_to("summary")
    board = teaching.html()
    took_part, to_go_over = board.split('id="to-go-over"')
    assert "Аня" in took_part and "Борис" not in board and "Аня" not in to_go_over
    assert missed in to_go_over and learnt not in to_go_over
    for _ in range(2):
        teaching.step("assign")
    assert [each.text for each in Assignment.objects.get().question_set.questions.all()] == [missed]
    assert "practise at home" in teaching.html(phone)


def test_erasing_reaches_lessons_and_spares_plans(teaching, owner, owner_client):
    school_class = teaching.now.school_class
    pupil = join(teaching).member.pupil
    planned = Teaching(owner, "keep", school_class=school_class)
    teaching.go_to("summary")
    for address in (f"pupils/{pupil.pk}", school_class.pk):
        assert str(teaching.now) in owner_client.get(f"/classes/{address}/export/").text
    erase(pupil)
    assert "Аня" not in teaching.html() and Participant.objects.count() == 3
    erase(school_class)
    assert list(Lesson.objects.all()) == [planned.now]
    owner_client.post(f"/lessons/{planned.pk}/begin/")
    planned.go_to("summary")
