import subprocess
import sys

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from quiz.asking.models import Answer, Asked
from quiz.practice.models import Assignment
from tests.cast import client_of, make_class, phone_in, phone_of
from tests.games.tables.seating import open_table
from tests.quiz.practice.cast import VERBATIM, Thumb, make_set
from tests.quiz.rounds.classroom import Classroom
from vedaclass.rooms.models import Room
from vedaclass.rooms.retention import forget

NAME, WORDS = "Евлампия", "a lantern in the sky"


def busy_class(teacher):
    """One of its pupils has practised, been in a quiz and a game, and played alone."""
    school_class = make_class(teacher, [NAME, "Ян"])
    chosen = make_set(teacher, [VERBATIM])
    address = f"/practice/sets/{Assignment.give(school_class, chosen).pk}/quiz/"
    pupil, yan = school_class.roll()
    Thumb(phone_of(pupil), address).tap("answer", [WORDS])
    Thumb(phone_of(yan), address).tap("answer", ["a big fire"])
    lesson = Classroom(teacher, school_class=school_class)
    room, solo = lesson.room, Room.open(teacher)
    phone = lesson.phone(NAME, pupil=pupil)
    lesson.step("next").answer(phone, "Venus")
    assert pupil.answers.filter(source="quiz").exists()
    for each in (room, solo):
        open_table(teacher, room=each)
    room.teams.create(name=NAME, colour="pink", retired=True)
    phone_in(room, NAME)
    Room.objects.filter(pk=solo.pk).update(solo=True)
    phone_in(solo, NAME, solo.teams.first(), pupil=pupil)
    solo.teams.update(name=NAME)
    asked = Asked.of(chosen.questions.get())
    school_class.answers.create(teacher=teacher, team=NAME, asked=asked, right=True)
    return school_class, pupil


def everything_stored():
    with connection.cursor() as cursor:
        rows = []
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            rows += cursor.fetchall()
    return str(rows)


def test_a_pupils_export_holds_their_answers_and_no_secret_or_classmate(owner, owner_client):
    school_class, pupil = busy_class(owner)
    file = owner_client.get(f"/classes/pupils/{pupil.pk}/export/")
    assert file["Content-Disposition"].startswith("attachment")
    assert WORDS in file.text and VERBATIM.text in file.text
    assert not any(each in file.text for each in ("a big fire", "Ян<", pupil.password))
    whole = owner_client.get(f"/classes/{school_class.pk}/export/").text
    assert WORDS in whole and "a big fire" in whole and school_class.code not in whole
    assert "&quot;seed&quot;" not in whole and "setup: •••" in whole


def test_an_export_takes_over_a_thousand_questions(owner, owner_client):
    school_class = make_class(owner)
    asked = Asked.objects.bulk_create(
        Asked(digest=n, wording={"text": f"Question {n}"}) for n in range(1100)
    )
    Answer.objects.bulk_create(
        Answer(teacher=owner, school_class=school_class, asked=each, right=True) for each in asked
    )
    assert "Question 1099" in owner_client.get(f"/classes/{school_class.pk}/export/").text


def test_an_erased_pupil_is_in_no_table(owner, owner_client):
    school_class, pupil = busy_class(owner)
    address = f"/classes/pupils/{pupil.pk}/erase/"
    owner_client.get(address)
    assert NAME in everything_stored()
    owner_client.post(address)
    left = everything_stored()
    assert NAME not in left and WORDS not in left
    assert "a big fire" in left and school_class.rooms.count() == 1


def test_an_erased_class_leaves_the_questions_and_other_classes(owner, owner_client):
    school_class, _ = busy_class(owner)
    other = make_class(owner, name="6Б")
    owner_client.post(f"/classes/{school_class.pk}/erase/")
    left = everything_stored()
    assert NAME not in left and VERBATIM.text in left
    assert not Answer.objects.exists() and not Room.objects.exists()
    assert other.pupils.count() == 4


def test_an_erased_name_is_not_left_in_the_database_files(teacher):
    def in_files():
        # In another process: closing a file here would drop SQLite's locks on it.
        read = "import sys\nfor f in sys.argv[1:]: sys.stdout.buffer.write(open(f, 'rb').read())"
        files = settings.DATA.glob("vedaclass.sqlite3*")
        return "Пелагея".encode() in subprocess.check_output([sys.executable, "-c", read, *files])

    school_class = make_class(teacher, ["Пелагея"])
    assert in_files() or connection.vendor != "sqlite"
    client_of(teacher).post(f"/classes/{school_class.pk}/erase/")
    assert not in_files()


def test_a_session_that_has_ended_is_deleted(owner):
    client_of(owner), client_of(owner)
    Session.objects.filter(pk=Session.objects.first().pk).update(expire_date=timezone.now())
    forget()
    assert Session.objects.count() == 1


def test_she_is_told_first_that_erasing_deletes_a_damaged_database(
    owner, owner_client, settings, tmp_path
):
    settings.BACKUPS, page = tmp_path, f"/classes/{make_class(owner).pk}/erase/"
    assert "damaged database" not in owner_client.get(page).text
    (tmp_path / "2026-09-01-080000Z-before-restore.damaged.sqlite3").touch()
    assert "damaged database" in owner_client.get(page).text
