from datetime import timedelta

from django.db.models import F

from quiz.asking.models import Answer, Asked
from quiz.practice.memory import due_today
from tests.cast import phone_of
from tests.quiz.practice.cast import CHOICE, Thumb, make_set, sums
from tests.quiz.rounds.classroom import Classroom


def days_pass(count):
    Answer.objects.update(at=F("at") - timedelta(days=count))


def test_a_miss_is_due_tomorrow_and_what_was_known_later(practise, anya):
    thumb = practise("quiz", sums(2))
    missed = thumb.session.current.question
    thumb.misses()
    thumb.knows_the_rest()
    assert due_today(anya) == []
    days_pass(1)
    assert due_today(anya) == [missed]
    assert "1 question to go over" in thumb.client.get("/practice/").text
    Thumb(thumb.client, "/practice/due/").knows_the_rest()
    assert due_today(anya) == []
    days_pass(7)
    assert len(due_today(anya)) == 2


def test_flash_cards_feed_the_schedule_and_a_voided_answer_does_not(practise, anya):
    cards = practise("cards", [CHOICE])
    question = cards.session.current.question
    cards.tap("flip")
    cards.tap("forgot")
    practise("quiz", [CHOICE]).misses()
    Answer.objects.filter(helped=False).update(void=True)
    days_pass(1)
    assert due_today(anya) == [question]


def test_what_a_team_missed_comes_back_to_each_pupil_once(owner, school_class, anya):
    question = make_set(owner, [CHOICE]).questions.get()
    school_class.answers.create(
        teacher=owner, team="Owls", asked=Asked.of(question), right=False, source="game"
    )
    Thumb(phone_of(anya), "/practice/due/").knows_the_rest()
    assert due_today(anya) == []
    assert due_today(school_class.pupils.get(name="Ян")) == [question.pk]


def test_a_deleted_set_is_not_due(practise, anya):
    thumb = practise("test", [CHOICE])
    thumb.misses()
    days_pass(1)
    chosen = thumb.assignment.question_set
    chosen.deleted_at = chosen.changed_at
    chosen.save()
    assert due_today(anya) == []
    assert thumb.client.post("/practice/due/", {"act": "begin"}).url == "/practice/"
    assert thumb.client.get(thumb.address).status_code == 404


def test_a_question_deleted_in_the_middle_of_a_round_is_no_longer_offered(practise):
    thumb = practise("test", [CHOICE])
    thumb.misses()
    days_pass(1)
    waiting = Thumb(thumb.client, "/practice/due/").session.current.question
    thumb.assignment.question_set.bin_questions([waiting])
    assert thumb.client.get("/practice/").context["due"] == 0


def test_a_teams_miss_is_not_due_while_the_others_are_answering(owner, school_class, anya):
    class_ = Classroom(owner, teams=["Foxes", "Owls"], school_class=school_class).step("next")
    class_.enter(class_.teams[0], "Venus")
    assert due_today(anya) == []
    class_.step("next")
    assert due_today(anya) == [class_.set.questions.first().pk]
