import pytest
from django.test import Client

from quiz.asking.counting import Share
from quiz.asking.models import Answer
from quiz.practice.models import GuestLink
from quiz.questions import Kind, Option, Question
from tests.quiz.practice.cast import Thumb, make_set

PLANET = Question(Kind.TEXT, "The last planet?", (Option("Neptune"),), explanation="It is blue.")
SLIP = "Neptume"


def logged():
    return list(Answer.objects.order_by("pk").values_list("right", "nearly", "helped"))


def test_a_second_try_comes_before_the_key_and_does_not_raise_the_result(practise):
    thumb = practise("quiz", [PLANET])
    for page in (thumb.tap("answer", [SLIP]), thumb.reload()):
        assert "Check your answer" in page and f'value="{SLIP}"' in page
        assert "Neptune" not in page and "blue" not in page
    assert "Well corrected" in thumb.tap("answer", ["Neptune"])
    thumb.tap("next")
    assert thumb.session.is_over and thumb.page.context["standing"].share == Share(0, 1)
    assert logged() == [(False, True, False), (True, False, True)]


@pytest.mark.parametrize("act", ["answer", "pass"])
def test_there_is_no_third_try(practise, act):
    thumb = practise("quiz", [PLANET])
    thumb.tap("answer", [SLIP])
    assert "It is blue." in thumb.tap(act, [SLIP])
    assert "Once more" in thumb.tap("next")


def test_a_double_tap_does_not_spend_the_second_try(practise):
    thumb = practise("quiz", [PLANET])
    step = thumb.step
    thumb.tap("answer", [SLIP], step)
    assert "Check your answer" in thumb.tap("answer", [SLIP], step)


def test_a_test_gives_no_second_try_and_shows_the_teacher(practise, owner_client):
    thumb = practise("test", [PLANET])
    assert "0 of 1" in thumb.tap("answer", [SLIP])
    assert logged() == [(False, True, False)]
    assert "you can accept: 1" in owner_client.get(thumb.assignment.get_absolute_url()).text


def test_a_guest_gets_the_second_try_too(owner):
    link = GuestLink.objects.create(teacher=owner, question_set=make_set(owner, [PLANET]))
    thumb = Thumb(Client(), link.get_absolute_url() + "quiz/")
    assert "Neptune" not in thumb.tap("answer", [SLIP])
    assert "Right!" in thumb.tap("answer", ["Neptune"])
