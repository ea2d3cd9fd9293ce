"""The people of the tests."""

import secrets

from django.test import Client

from quiz.bank.models import QuestionSet
from vedaclass.rooms.access import DEVICE_COOKIE, device_digest
from vedaclass.school.access import PUPIL_KEY, pupil_session
from vedaclass.school.models import SchoolClass, Teacher

PASSWORD = "night sky 1961"


def make_teacher(name):
    return Teacher.objects.create_user(name, password=PASSWORD)


def make_set(teacher, title, language, questions, **more):
    return QuestionSet.objects.create_with_questions(teacher, title, language, questions, **more)


def make_class(teacher, names=("Аня", "Борис", "Вера", "Ян"), name="5А"):
    school_class = SchoolClass.objects.create(teacher=teacher, name=name)
    for pupil in names:
        school_class.pupils.create(name=pupil)
    return school_class


def client_of(teacher):
    client = Client()
    client.force_login(teacher)
    return client


def phone_of(pupil):
    """A client on which the pupil has signed in to practise."""
    client = Client()
    session = client.session
    session[PUPIL_KEY] = pupil_session(pupil)
    session.save()
    return client


def phone_in(room, name="Аня", team=None, **more):
    """A client that has joined the room; its member is `.member`."""
    token = secrets.token_urlsafe()
    client = Client()
    client.cookies[DEVICE_COOKIE] = token
    values = {"device": device_digest(token), **({"team": team} if team else {}), **more}
    # A pupil of the room's class has a place already.
    free = room.members.filter(name=name, device="").exclude(pupil=None)
    place = free.first() if more.get("admitted", True) else None
    client.member, _ = room.members.update_or_create(
        pk=place and place.pk, defaults={"name": name, **values}
    )
    return client
