"""What phones do, and something for a room to show."""

from django.test import Client

from quiz.questions import Kind, Option, Question
from vedaclass.rooms.board import show_activity
from vedaclass.rooms.codes import room_key

QUESTION = Question(Kind.CHOICE, "Красная планета?", (Option("Марс"), Option("Уран", right=False)))


def door(room):
    return f"/join/{room_key(room)}/"


def joins(room, name, phone=None):
    """Scans the QR code, then taps the name if the class list has it, and types it if not."""
    phone = phone or Client()
    phone.get(door(room))
    pupil = room.school_class and room.school_class.pupils.filter(name=name).first()
    phone.answer = phone.post(door(room), {"pick": f"p{pupil.pk}"} if pupil else {"name": name})
    return phone


def sees(client, room, screen="hand"):
    """The screen's text, or None if it is closed to this client."""
    response = client.get(f"/rooms/{room.pk}/{screen}/now/")
    return response.text if response.status_code == 200 else None


def names_in(room, **which):
    return sorted(room.members.admitted().filter(**which).values_list("name", flat=True))


def start_playing(room):
    """Shows a quiz that has no questions, for tests in which nothing draws it."""
    with room.changing():
        activity = room.activities.create(kind="quiz")
        room.quizzes.create(activity=activity, title="Планеты", by_teams=True, length=1)
        show_activity(room, activity)
