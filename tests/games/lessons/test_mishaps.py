"""What may come between a plan and its game: the bin, a page left open, a second thought."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.decks.models import Deck
from games.lessons import steps
from games.lessons.models import Lesson
from games.tables.host import hosts
from games.tables.session import GameSession
from games.words.models import WordList
from quiz.rounds.starting import start_quiz
from tests.cast import make_class
from tests.games.lessons.teaching import Teaching, log, sums
from tests.games.tables.seating import fresh, phone_at, play, tap
from tests.games.tables.test_another_day import is_on_the_board, next_day


def times_tables(teacher):
    return Deck.objects.starter().get(key="times-tables", language="en").copy_for(teacher)


def change(item, **values):
    type(item).objects.filter(pk=item.pk).update(**values)


@pytest.mark.parametrize("how", [{"deleted_at": timezone.now()}, {"archived": True}])
@pytest.mark.slow
def test_a_deck_put_away_during_the_lesson_is_still_dealt(owner, how):
    deck = times_tables(owner)
    teaching = Teaching(owner, deck=deck)
    change(deck, **how)
    assert teaching.go_to("game").setup["deck"]["title"] == deck.title


def test_a_binned_set_is_still_asked_by_the_action_cards(owner):
    questions = sums(owner)
    teaching = Teaching(owner, question_set=questions, minutes=90)
    change(questions, deleted_at=timezone.now())
    assert "pool" in teaching.go_to("game").content


def test_a_binned_word_list_still_counts(owner):
    words = WordList.objects.create(
        owner=owner, language="en", kind=WordList.Kind.TOPIC, title="Pets", text="cat\ndog"
    )
    teaching = Teaching(owner, "keep", game="underwood")
    change(teaching.now, options=teaching.now.options | {"en_only": str(words.pk)})
    teaching.client.post(f"/lessons/{teaching.pk}/begin/")
    change(words, deleted_at=timezone.now())
    assert teaching.go_to("game").content["only"]["title"] == "Pets"


@pytest.mark.slow
def test_she_is_told_when_a_colleague_has_taken_the_deck_back(owner, colleague):
    deck = times_tables(colleague)
    change(deck, shared=True)
    teaching = Teaching(owner, deck=deck)
    teaching.go_to("warm-up")
    change(deck, shared=False)
    assert "no longer available" in teaching.step().text
    assert teaching.activity.setup["deck"]["title"] != deck.title


def test_a_game_saved_outside_a_lesson_is_played_again_with_its_own_deck(owner):
    deck, host = times_tables(owner), hosts()["veda"]
    form = host.form.usual(host, owner, deck=deck.pk)
    assert form.is_valid()
    saved = form.open_table(remember=True)
    teaching = Teaching(owner, game="saved")
    play(teaching.go_to("game"), "t end")
    teaching.step("again")
    assert teaching.activity != saved and teaching.activity.setup["deck"]["title"] == deck.title


def test_less_time_does_not_call_off_the_last_circle(owner):
    teaching = Teaching(owner, game="uno")
    table = teaching.go_to("game")
    teaching.step("circle")
    teaching.step("less")
    assert fresh(table).is_in_last_circle


def test_more_time_given_during_a_break_reaches_the_game(owner):
    teaching = Teaching(owner, game="uno")
    table = teaching.go_to("game")
    start_quiz(table.room, sums(owner).questions.all(), "Break", give_back=True)
    teaching.step("more")
    assert (fresh(table).last_circle_at - table.last_circle_at).seconds // 60 == 5
    assert teaching.activity.title == "Break"


def test_a_plan_page_left_open_cannot_end_the_lesson(owner):
    teaching = Teaching(owner)
    teaching.client.post(f"/lessons/{teaching.pk}/drop/")
    assert teaching.now.part == "gathering"


def test_a_home_page_left_open_ends_the_lesson_in_any_part(owner):
    teaching = Teaching(owner, game="uno")
    teaching.go_to("game")
    for _ in range(2):
        teaching.step("finish", part="gathering")
    assert teaching.now.part == "summary"


def test_the_warm_up_is_for_the_class_chosen_in_the_lobby(owner):
    school_class, missed = make_class(owner), sums(owner).questions.first()
    log(school_class, missed, right=False)
    teaching = Teaching(owner, game="uno", school_class="")
    change(teaching.now.room, school_class=school_class)
    teaching.go_to("warm-up")
    assert teaching.asked() == [missed.text]


def test_a_bot_keeps_its_team_when_the_game_is_played_again(owner):
    teaching = Teaching(owner, teams=2)
    table = teaching.go_to("game")
    tap(teaching.client, table, "hand-over", seat=1, player="hard")
    tap(teaching.client, table, "end")
    teaching.step("again")
    again = teaching.activity
    assert again != table and [each.bot for each in GameSession(again).players] == ["", "hard"]


def test_a_lesson_left_in_a_game_with_secret_hands_goes_on_through_the_lobby(owner):
    teaching = Teaching(owner, game="uno", teams=2)
    table = teaching.go_to("game")
    phone_at(table, 0)
    Lesson.objects.update(ends_at=timezone.now() - timedelta(days=1))
    next_day()
    room = steps.begin(teaching.now)
    assert not is_on_the_board(table)
    assert table.get_absolute_url() in teaching.client.get(room.get_absolute_url()).text
    teaching.client.post(table.get_absolute_url())
    assert is_on_the_board(table) and not fresh(table).is_in_last_circle
