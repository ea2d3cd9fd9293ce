"""Stores a lesson in the middle of a break as older code did, and migrates it.

Runs in a process with an empty database.
"""

from datetime import UTC, datetime, timedelta

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from games.lessons.models import Lesson
from games.tables.models import Table
from quiz.rounds.models import Quiz
from vedaclass.rooms.models import LineUp, Room

BEFORE_LINE_UPS = [
    ("live", "0006_line_ups_and_phones"),
    ("tables", "0003_secret_and_traces"),
    ("rounds", "0002_presence_and_undo"),
    ("lessons", "0002_picks_and_trail"),
    ("bank", "0008_tolerant_sets"),
]
PLAYED_AT = datetime(2026, 9, 1, 9, tzinfo=UTC)
DELETED = 99


def store():
    executor = MigrationExecutor(connection)
    executor.migrate(BEFORE_LINE_UPS)
    model = executor.loader.project_state(BEFORE_LINE_UPS).apps.get_model
    teacher = model("school.Teacher").objects.create(username="Анна")
    rooms = model("live.Room").objects
    # A table, a quiz and a lesson all have the id 1, so only the labels tell them apart.
    room = rooms.create(teacher=teacher, activity_kind="rounds.Quiz", activity_id=1)
    rooms.filter(pk=room.pk).update(agenda_kind="lessons.Lesson", agenda_id=1)
    rooms.create(teacher=teacher, activity_kind="tables.Table", activity_id=DELETED)
    table = room.tables.create(game="uno", rules_version=1, setup={}, revision=7)
    room.tables.update(played_at=PLAYED_AT)
    for number in range(3):
        table.seats.create(number=number, team=(team := room.teams.create(name=str(number))))
    room.members.create(name="Аня", team=team, device="phone")
    earlier = {"kind": "tables.Table", "id": table.pk, "wake": 1.5}
    room.quizzes.create(title="Break", by_teams=True, length=3, interrupted=earlier)
    room.quizzes.create(title="Warm-up", by_teams=True, length=3, over=True)
    trail = [
        {"part": "gathering", "kind": "", "id": None, "table": DELETED, "ended": []},
        {"part": "warm-up", "kind": "rounds.Quiz", "id": 2, "table": 1, "ended": [2, DELETED]},
    ]
    begun = [PLAYED_AT + timedelta(days=day) for day in range(3)]
    room.lessons.create(teacher=teacher, part="game", trail=trail, begun_at=begun[2])
    asked = model("bank.Asked").objects.create(digest="a", wording={})
    for day, at in enumerate(begun[:2]):
        ended_at = at + timedelta(minutes=45)
        room.lessons.create(teacher=teacher, part="summary", begun_at=at, ended_at=ended_at)
        answer = {"occasion": "quiz:2", "slot": f"{day}.1 team:{team.pk}", "right": False, "at": at}
        model("bank.Answer").objects.create(teacher=teacher, asked=asked, **answer)
    room.line_ups.create(kind="tables.Table", activity_id=DELETED)
    room.line_ups.create()


def check():
    store()
    call_command("migrate", verbosity=0)
    room, abandoned = Room.objects.order_by("pk")
    table, lesson, (pause, warm_up) = (
        Table.objects.get(),
        Lesson.objects.get(pk=1),
        Quiz.objects.order_by("pk"),
    )
    assert (room.playing(), room.led_by, abandoned.activity) == (pause, lesson.activity, None)
    assert (table.revision, table.over, table.played_at) == (7, False, PLAYED_AT)
    assert (pause.interrupted, pause.wake_after, pause.over) == (table.activity, 1.5, False)
    assert (warm_up.interrupted, warm_up.over) == (None, True)
    assert [
        (each.part, each.activity, each.table, list(each.ended.all()))
        for each in lesson.parts_left.all()
    ] == [
        ("gathering", None, None, []),
        ("warm-up", warm_up.activity, table, [warm_up]),
    ]
    assert [seat.secret for seat in table.seats.all()] == [False, False, True]
    child, teams = room.members.get(), [team.pk for team in room.teams.all()]
    for each in (table, pause, warm_up):
        line_up = each.activity.line_up
        assert (line_up.teams, line_up.seats) == (teams, {str(child.pk): child.team_id})
    assert (LineUp.objects.count(), room.undoable().count()) == (4, 1)
    # Three lessons in one room each keep their own answers.
    bounds = Lesson.objects.order_by("begun_at").values_list("log_start", "log_end")
    assert list(bounds) == [(0, 1), (1, 2), (2, None)]
    print("whole")
