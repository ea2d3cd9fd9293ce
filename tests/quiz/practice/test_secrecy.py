from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from quiz.asking.models import Answer, Asked
from quiz.asking.unrevealed import collecting
from quiz.practice.memory import due_today
from quiz.practice.models import Assignment, GuestLink, StoredSitting
from quiz.questions import Kind, Option, Question
from tests.cast import phone_of
from tests.quiz.practice.cast import CHOICE, NUMBER, VERBATIM, WHY, Thumb, make_set
from tests.quiz.rounds.classroom import Classroom

WAIT = "These questions have to wait"


@pytest.fixture
def in_play():
    """The questions that some running activity keeps secret."""
    questions = []

    def receiver(**kwargs):
        return [Asked.of_plain(each, "en") for each in questions]

    collecting.connect(receiver)
    yield questions
    collecting.disconnect(receiver)


@pytest.mark.parametrize("mode", ["cards", "quiz", "drill", "test"])
def test_a_copy_of_a_question_in_the_pupils_test_waits_until_it_is_finished(practise, mode):
    test = practise("test", [VERBATIM])
    other = practise(mode, [VERBATIM])
    assert WAIT in other.text and "shines" not in other.text
    test.misses()
    assert WAIT not in other.tap("begin")


def test_cards_begun_before_the_test_wait_too_and_lose_nothing(practise):
    cards = practise("cards", [CHOICE])
    cards.tap("flip")
    test = Thumb(cards.client, cards.address.replace("cards", "test"))
    assert WHY not in cards.reload() and f'href="{test.address}"' in cards.text
    test.misses()
    assert WHY in cards.reload()


def test_a_withdrawn_test_holds_nothing_back(practise):
    practise("test", [CHOICE])
    Assignment.objects.update(withdrawn=True)
    assert WHY in practise("cards", [CHOICE]).tap("flip")


def test_a_word_asked_the_other_way_round_waits(practise):
    practise("test", [Question(Kind.TEXT, "cat", (Option("кот"),))])
    assert WAIT in practise("cards", [Question(Kind.TEXT, "Кот", (Option("cat"),))]).text


def test_neither_an_old_result_nor_due_today_shows_a_key_of_the_test(practise, anya):
    old = practise("test", [CHOICE])
    assert WHY in old.misses()
    Answer.objects.update(at=F("at") - timedelta(days=1))
    assert due_today(anya)
    practise("test", [CHOICE])
    assert WHY not in old.reload() and "Not one miss" not in old.text
    assert due_today(anya) == []


def test_a_pupils_progress_tells_no_verdict_of_an_open_test(practise):
    test = practise("test", [CHOICE, NUMBER])
    test.knows()
    assert test.client.get("/practice/").context["progress"].share.total == 0
    assert "Your result" not in test.client.get(f"/practice/sets/{test.assignment.pk}/").text


def test_a_guest_link_waits_for_a_test_in_hand(practise, owner):
    test = practise("test", [CHOICE])
    link = GuestLink.objects.create(teacher=owner, question_set=make_set(owner, [CHOICE]))
    address = link.get_absolute_url() + "cards/"
    assert WAIT in Thumb(Client(), address).text
    StoredSitting.objects.update(touched_at=F("touched_at") - timedelta(hours=1))
    assert WAIT not in Thumb(Client(), address).text
    assert WAIT in Thumb(test.client, address).text


@pytest.mark.parametrize("mode", ["quiz", "test"])
def test_a_question_that_comes_into_play_goes_to_the_end(practise, in_play, mode):
    thumb = practise(mode, [CHOICE, NUMBER])
    secret, step = thumb.asking.question, thumb.step
    in_play.append(secret)
    assert secret.text not in thumb.tap("pass", step=step) and not Answer.objects.exists()
    thumb.tap("answer", thumb.key())
    assert WAIT in (thumb.tap("next") if mode == "quiz" else thumb.text)
    in_play.clear()
    assert secret.text in thumb.reload()
    assert "2 of 2" in thumb.knows_the_rest()


def test_cards_wait_for_the_reveal_of_the_classs_live_quiz(owner, school_class, anya):
    class_ = Classroom(owner, teams=["Foxes", "Owls"], school_class=school_class).step("next")
    copy = make_set(owner, [class_.set.questions.first().plain()])
    address = f"/practice/sets/{Assignment.give(school_class, copy).pk}/cards/"
    assert WAIT in Thumb(phone_of(anya), address).text
    class_.enter(class_.teams[0], "Venus")
    class_.step("next")
    assert WAIT not in Thumb(phone_of(anya), address).text
