"""Leaving a part of a lesson, and finding it again as it was left.

Call these while the room is `changing`. None of them saves the lesson.
"""

from typing import TypedDict

from django.db.models import Q

from games.lessons.models import Lesson, LessonPart
from games.tables.models import Table
from quiz.rounds.models import Quiz
from quiz.rounds.pace import bring_back, put_away
from vedaclass.rooms.models import Room


class Left(TypedDict):
    """One item of `Lesson.trail`."""

    part: str
    # What was on the board, as the room names it.
    kind: str
    id: int | None
    # The lesson's game at that moment.
    table: int | None
    # The quizzes that leaving ended.
    ended: list[int]


def leave(lesson: Lesson) -> None:
    """A quiz ends where it stands. A game stays as it is, saved for another day."""
    room = lesson.agenda().room
    if lesson.part == LessonPart.GATHERING and room.undoable().exists():
        # She came back to make other teams, and the parts already opened have the old ones.
        lesson.trail = []
    quizzes = list(room.quizzes.filter(over=False, played_at__gte=lesson.begun_at))
    for quiz in quizzes:
        put_away(quiz)
    if lesson.part == LessonPart.GAME:
        lesson.table = _game_played(lesson)
    _forget(lesson)
    ended = [quiz.pk for quiz in quizzes]
    kind, pk, table = room.activity_kind, room.activity_id, lesson.table_id
    lesson.trail.append(Left(part=lesson.part, kind=kind, id=pk, table=table, ended=ended))


def _game_played(lesson: Lesson) -> Table | None:
    """The latest one. A game dealt by "Play again" and left with no move is dropped."""
    room = lesson.agenda().room
    tables = room.tables.order_by("-played_at")
    if not isinstance(shown := room.activity(), Table):
        return tables.first()
    finished = tables.filter(over=True, played_at__gte=lesson.begun_at).first()
    if finished is None or shown.moves.exists():
        return shown
    finished.show()
    _discard(room, shown)
    return finished


def come_back(lesson: Lesson) -> bool:
    """Shows the lesson's present part as it was left. False if she has not been in it."""
    room = lesson.agenda().room
    if (left := _left(lesson, lesson.part)) is None:
        return False
    for quiz in room.quizzes.filter(pk__in=left["ended"]):
        bring_back(quiz, reopen=True)
    tables, quizzes = (
        room.tables.filter(pk=left["id"] or 0),
        room.quizzes.filter(pk=left["id"] or 0),
    )
    if left["kind"] == Table._meta.label and (table := tables.first()):
        table.show()
    elif left["kind"] == Quiz._meta.label and (shown := quizzes.first()):
        bring_back(shown)
    else:
        room.show_lobby()
    return True


def step_back(lesson: Lesson, part: LessonPart) -> None:
    """What the present part opened and nobody has touched is dropped, to be made afresh."""
    room, left = lesson.agenda().room, _left(lesson, part)
    assert left is not None
    activity = room.activity()
    if lesson.part == LessonPart.SUMMARY:
        room.line_ups.filter(kind=lesson._meta.label, activity_id=lesson.pk).delete()
    elif (
        isinstance(activity, Quiz) and activity.opened_at is None and lesson.part != LessonPart.GAME
    ):
        _forget(lesson)
        _discard(room, activity)
    elif isinstance(activity, Table) and activity.pk != left["table"] and _is_only_deal(lesson):
        _forget(lesson)
        lesson.table_id = left["table"]
        _discard(room, activity)
    else:
        leave(lesson)
    lesson.part = part
    come_back(lesson)


def _discard(room: Room, activity: Quiz | Table) -> None:
    room.line_ups.filter(kind=activity._meta.label, activity_id=activity.pk).delete()
    activity.delete()


def _is_only_deal(lesson: Lesson) -> bool:
    """Whether its game is on the board, and no move of any game has been made in the lesson."""
    room = lesson.agenda().room
    in_it = Q(pk=lesson.table_id) | Q(played_at__gte=lesson.begun_at)
    played = room.tables.filter(in_it, moves__isnull=False)
    return room.activity_id == lesson.table_id and not played.exists()


def _left(lesson: Lesson, part: str) -> Left | None:
    return next((left for left in lesson.trail if left["part"] == part), None)


def _forget(lesson: Lesson) -> None:
    lesson.trail = [left for left in lesson.trail if left["part"] != lesson.part]
