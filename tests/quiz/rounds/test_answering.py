import pytest
from django.db import connection
from django.utils import timezone

from quiz.asking.marking import Marker
from quiz.rounds.starting import start_quiz
from tests.cast import make_class, phone_in
from tests.quiz.rounds.classroom import EVERY_KIND, GALAXY, YEAR, Classroom
from vedaclass.rooms.hub import hub
from vedaclass.rooms.models import Room
from vedaclass.rooms.signals import phone_disowned


@pytest.mark.parametrize("question", EVERY_KIND, ids=lambda question: question.kind)
def test_every_kind_is_read_and_answered_on_a_phone(owner, question):
    class_ = Classroom(owner, [question]).step("next")
    anya = class_.phone()
    assert question.text in class_.text(anya)
    assert class_.answer(anya, *class_.right_values()).status_code == 204
    assert "The answer is in" in class_.text(anya)
    assert "Answered: 1 of 1" in class_.text("board")
    class_.step("next")
    assert "100 points" in class_.text(anya)
    assert "Right: 1 of 1" in class_.text("board")


def test_a_double_tap_counts_once(owner):
    class_ = Classroom(owner).step("next")
    anya = class_.phone()
    assert [class_.answer(anya, text).status_code for text in ("Mars", "Mars", "Venus")] == [
        204
    ] * 3
    assert [each.given for each in class_.quiz.answers] == ["Mars"]


def test_a_pupils_answer_is_hers_in_the_log(owner):
    school_class = make_class(owner)
    class_ = Classroom(owner, school_class=school_class).step("next")
    pupil = school_class.pupils.first()
    class_.answer(class_.phone(pupil=pupil), "Venus")
    logged = pupil.answers.get()
    assert (logged.given, logged.right, logged.team, logged.source) == ("Venus", False, "", "quiz")
    assert school_class.answers.missed_question_ids() == [class_.set.questions.first().pk]


def test_a_team_with_two_phones_answers_once_and_never_as_a_pupil(owner):
    school_class = make_class(owner)
    class_ = Classroom(owner, teams=["Foxes", "Owls"], school_class=school_class).step("next")
    anya, boris = (
        class_.phone(p.name, class_.teams[0], pupil=p) for p in school_class.pupils.all()[:2]
    )
    class_.answer(anya, "Venus")
    assert [class_.answer(boris, text).status_code for text in ("Mars", "Venus")] == [409, 204]
    assert "The answer is in Venus" in class_.text(boris)
    assert list(school_class.answers.values_list("team", "pupil", "given")) == [
        ("Foxes", None, "Venus")
    ]


def test_a_late_answer_does_not_land_on_the_next_question(owner):
    class_ = Classroom(owner).step("next", "next")
    anya = class_.phone()
    assert class_.answer(anya, "Mars").status_code == 409
    class_.step("next")
    late = class_.post("answer", anya, round="1.1", given="0")
    assert (late.status_code, late.text) == (409, "Too late: answers to that question are closed.")
    assert not class_.quiz.answers.exists()


def test_an_answer_overtaken_by_the_reveal_is_not_stored(owner, monkeypatch):
    class_ = Classroom(owner).step("next")
    mark = Marker.mark
    monkeypatch.setattr(Marker, "mark", lambda *given: class_.step("next") and mark(*given))
    assert class_.answer(class_.phone(), "Mars").status_code == 409
    assert not class_.quiz.answers.exists()


def test_a_quiz_off_the_board_takes_no_answers(owner):
    class_ = Classroom(owner).step("next")
    start_quiz(class_.room, class_.set.questions.all(), "Another")
    assert class_.answer(class_.phone(), "Mars").status_code == 409


@pytest.mark.parametrize(
    ("question", "sent", "why"),
    [
        (YEAR, "many", "one number"),
        (GALAXY, " ", "no answer yet"),
        (GALAXY, "a" * 1001, "too long"),
    ],
    ids=["words", "nothing", "endless"],
)
def test_what_is_no_answer_costs_nothing(owner, question, sent, why):
    class_ = Classroom(owner, [question]).step("next")
    anya = class_.phone()
    refused = class_.answer(anya, sent)
    assert refused.status_code == 422 and why in refused.text
    class_.answer(anya, *class_.right_values())
    assert class_.quiz.answers.get().right


def test_only_the_rooms_admitted_phones_answer(owner, client):
    class_ = Classroom(owner).step("next")
    class_.room.members.create(name="No phone")
    strangers = client, phone_in(Room.open(owner)), class_.phone(admitted=False)
    assert [class_.answer(each, "Mars").status_code for each in strangers] == [404] * 3


def test_a_child_in_no_team_is_told_what_to_do(owner):
    class_ = Classroom(owner, teams=["Foxes", "Owls"]).step("next")
    anya = class_.phone()
    assert "put you in a team" in class_.answer(anya, "Mars").text
    assert "put you in a team" in class_.text(anya)


def test_an_answer_is_two_look_ups_and_an_insert_and_repaints_no_other_phone(
    owner, monkeypatch, django_assert_max_num_queries, django_capture_on_commit_callbacks
):
    class_ = Classroom(owner).step("next")
    class_.answer(class_.phone(), "Mars")
    boris, told = class_.phone("Борис"), []
    monkeypatch.setattr(hub, "changed", lambda room, only, *_, **__: told.extend(only))
    # Two more are the savepoint that stands for a transaction here; PostgreSQL adds a NOTIFY.
    most = 5 if connection.vendor == "sqlite" else 6
    with django_capture_on_commit_callbacks(execute=True), django_assert_max_num_queries(most):
        response = class_.post("answer", boris, round="1.1", given="0")
    assert (response.status_code, response.templates) == (204, [])
    assert told == ["board", "desk", f"member:{boris.member.pk}"]


def hand_over(class_, phone, signed_in):
    """Another phone takes this one's place."""
    new = class_.phone("Asking")
    new.member.delete()
    place = class_.room.members.filter(pk=phone.member.pk)
    place.update(device=new.member.device, signed_in=signed_in, phone_since=timezone.now())
    return new


@pytest.mark.parametrize("signed_in", [False, True])
def test_the_real_child_answers_in_place_of_the_phone_that_took_her_name(owner, signed_in):
    class_ = Classroom(owner).step("next")
    false = class_.phone()
    class_.answer(false, "Venus")
    real = hand_over(class_, false, signed_in)
    assert "The answer is in" not in class_.text(real)
    assert [class_.answer(real, text).status_code for text in ("Mars", "Earth")] == [204, 204]
    assert list(class_.quiz.answers.values_list("given", "signed_in")) == [("Mars", signed_in)]


def test_a_tapped_name_never_replaces_a_signed_in_answer_and_is_told(owner):
    class_ = Classroom(owner).step("next")
    real = class_.phone(signed_in=True)
    class_.answer(real, "Mars")
    false = hand_over(class_, real, signed_in=False)
    assert "came in before yours" in class_.answer(false, "Venus").text
    assert class_.step("next").answer(false, "Venus").status_code == 409
    assert class_.quiz.answers.get().given == "Mars"


@pytest.mark.parametrize("teams", [[], ["Foxes"]])
def test_a_disowned_phones_answers_and_silences_are_dropped(owner, teams):
    class_, since = Classroom(owner, teams=teams), timezone.now()
    false = class_.phone(team=next(iter(class_.teams), None))
    class_.step("next").answer(false, "Venus")
    class_.step("next", "next", "next")
    assert class_.quiz.answers.count() == 2
    phone_disowned.send(Room, room=class_.room, member=false.member, since=since, until=since)
    assert class_.quiz.answers.count() == 2
    until = timezone.now()
    phone_disowned.send(Room, room=class_.room, member=false.member, since=since, until=until)
    assert list(class_.quiz.answers.values_list("team", "silent")) == [(t, True) for t in teams]
