import pytest
from django.utils import timezone

from quiz.asking.counting import Log, Share
from quiz.asking.flow import Receipt, Respondent
from quiz.rounds.scores import Scores
from tests.cast import make_class
from tests.quiz.rounds.classroom import GALAXY, Classroom
from vedaclass.rooms.models import Room
from vedaclass.rooms.signals import phone_disowned


@pytest.fixture
def class_(owner):
    return Classroom(owner, [GALAXY, GALAXY], school_class=make_class(owner)).step("next")


def child_in(class_):
    pupil = class_.room.school_class.pupils.first()
    member = class_.room.members.create(name=pupil.name, pupil=pupil)
    return member, Respondent(member.pk, pupil_id=pupil.pk)


def test_the_teachers_entry_for_a_child_stands_against_any_phone(class_):
    asking, (member, child), since = class_.quiz.current().asking, child_in(class_), timezone.now()
    asking.enter(child, True)
    sent = asking.marked(child._replace(phone="a", signed_in=True), ["Andromeda"])
    assert asking.submit(sent) is Receipt.FORESTALLED
    asking.reveal([child])
    phone_disowned.send(Room, room=class_.room, member=member, since=since, until=timezone.now())
    assert list(member.pupil.answers.values_list("right", "silent")) == [(True, False)]


def test_taking_back_an_entry_restores_a_childs_silence(class_):
    asking, (_, child) = class_.quiz.current().asking, child_in(class_)
    asking.reveal([child])
    asking.enter(child, True)
    asking.take_back(child)
    assert list(asking.answers.values_list("right", "silent", "entered")) == [(False, True, False)]


def test_a_retry_is_still_a_retry_when_the_room_is_deleted(class_):
    member, child = child_in(class_)
    for each, right in zip(class_.quiz.rounds.all(), (False, True), strict=True):
        each.asking.enter(child, right)

    def shares():
        return [tally.share for tally in Log(member.pupil.answers.all()).tallies()]

    assert shares() == [Share(0, 1)]
    class_.room.delete()
    assert (shares(), member.pupil.answers.count()) == ([Share(0, 1)], 2)


def test_deleted_members_answers_stay_among_what_was_missed(class_):
    for name in ("Anya", "Boris"):
        class_.answer(class_.phone(name), "Andromeda")
    class_.step("next").room.members.all().delete()
    assert [(each.right, each.answers) for each in Scores(class_.quiz).missed] == [(0, 2)]
