"""Every way of drawing questions keeps those of one passage together and in order."""

from dataclasses import replace

import pytest

from games.lessons.questions import warm_up
from games.tables.veda.questions import pool_from
from quiz.asking.models import Asked
from quiz.practice.models import Assignment
from quiz.reports.follow_up import make_set_of_missed
from quiz.rounds.setup import QuizSetupForm
from tests.cast import make_class, phone_of
from tests.games.lessons.test_planning import plan_of
from tests.quiz.asking.test_open_answers import WHY
from tests.quiz.bank.questions import cards
from tests.quiz.practice.cast import Thumb
from tests.quiz.rounds.classroom import make_set

ALONE = cards(8)[4:]
STORY = [replace(each, passage="Once upon a time") for each in cards(4)]


@pytest.fixture
def mixed(owner):
    return make_set(owner, [each for pair in zip(STORY, ALONE, strict=True) for each in pair])


def test_a_quiz_practice_a_game_a_lesson_and_a_follow_up(owner, owner_client, mixed):
    stored, school_class = mixed.questions.in_bulk(), make_class(owner)
    form = QuizSetupForm.usual(owner, None, {"set": mixed.pk})
    assert form.is_valid()
    given = Assignment.give(school_class, mixed)
    thumb = Thumb(phone_of(school_class.roll()[0]), f"/practice/sets/{given.pk}/quiz/")
    lesson = plan_of(owner_client, question_set=mixed.pk).lesson
    lesson.warm_up = 8
    backwards = [Asked.of(each) for each in reversed(mixed.questions.all())]
    for drawn in (
        [stored[each.question] for each in thumb.session.queue],
        [each.asked for each in form.start().rounds.all()],
        [Asked.objects.get(pk=pk) for pk in pool_from(mixed, None, 1, young=False)],
        warm_up(lesson),
        make_set_of_missed(owner, "Again", backwards).questions.all(),
    ):
        questions = [each.plain() for each in drawn]
        assert questions[questions.index(STORY[0]) :][:4] == STORY


def test_action_cards_ask_no_open_question(owner):
    pool = pool_from(make_set(owner, [WHY, ALONE[0]]), None, 1, young=False)
    assert [Asked.objects.get(pk=pk).plain() for pk in pool] == ALONE[:1]
