"""Leaving a part of a lesson, and finding it again as it was left.

Call these while the room is `changing`. None of them saves the lesson.
"""

from django.db.models import Q

from games.lessons.models import Lesson, LessonPart
from games.tables.models import Table
from games.tables.session import GameSession
from quiz.rounds.models import Quiz
from quiz.rounds.pace import bring_back, put_away
from vedaclass.rooms.board import show_lobby
from vedaclass.rooms.models import Room


def leave(lesson: Lesson) -> None:
    """A quiz ends where it stands. A game stays as it is, saved for another day."""
    room = lesson.running_room
    if lesson.part == LessonPart.GATHERING and room.undoable().exists():
        # She came back to make other teams, and the parts already opened have the old ones.
        lesson.parts_left.all().delete()
    quizzes = list(
        room.quizzes.filter(activity__over=False, activity__played_at__gte=lesson.begun_at)
    )
    for quiz in quizzes:
        put_away(quiz)
    if lesson.part == LessonPart.GAME:
        lesson.table = _game_played(lesson)
    _forget(lesson)
    left = lesson.parts_left.create(part=lesson.part, activity=room.activity, table=lesson.table)
    left.ended.set(quizzes)


def _game_played(lesson: Lesson) -> Table | None:
    """The latest game. One dealt by "Play again" and left with no move is dropped."""
    room = lesson.running_room
    tables = room.tables.order_by("-activity__played_at")
    if not isinstance(shown := room.playing(), Table):
        return tables.first()
    finished = tables.filter(activity__over=True, activity__played_at__gte=lesson.begun_at).first()
    if finished is None or shown.moves.exists():
        return shown
    GameSession(finished).show()
    _discard(room, shown)
    return finished


def come_back(lesson: Lesson) -> bool:
    """Shows the lesson's present part as it was left. False if it was never opened."""
    room = lesson.running_room
    if (left := lesson.parts_left.filter(part=lesson.part).first()) is None:
        return False
    for quiz in room.quizzes.filter(ended_by=left).order_by("pk"):
        bring_back(quiz, reopen=True)
    if table := room.tables.filter(activity=left.activity_id).first():
        GameSession(table).show()
    elif shown := room.quizzes.filter(activity=left.activity_id).first():
        bring_back(shown)
    else:
        show_lobby(room)
    return True


def step_back(lesson: Lesson, part: LessonPart) -> None:
    """Returns to `part`, dropping a quiz or game that the present one left untouched."""
    room, left = lesson.running_room, lesson.parts_left.get(part=part)
    activity = room.playing()
    if lesson.part == LessonPart.SUMMARY:
        room.line_ups.filter(activity=lesson.activity).delete()
    elif (
        isinstance(activity, Quiz) and activity.opened_at is None and lesson.part != LessonPart.GAME
    ):
        _forget(lesson)
        _discard(room, activity)
    elif isinstance(activity, Table) and activity.pk != left.table_id and _is_only_deal(lesson):
        _forget(lesson)
        lesson.table_id = left.table_id
        _discard(room, activity)
    else:
        leave(lesson)
    lesson.part = part
    come_back(lesson)


def _discard(room: Room, unplayed: Quiz | Table) -> None:
    if unplayed.is_on_board:
        room.activity = None
    unplayed.activity.delete()


def _is_only_deal(lesson: Lesson) -> bool:
    """Whether its game is on the board, and no move of any game has been made in the lesson."""
    room = lesson.running_room
    in_it = Q(pk=lesson.table_id) | Q(activity__played_at__gte=lesson.begun_at)
    played = room.tables.filter(in_it, moves__isnull=False)
    return room.playing() == lesson.table and not played.exists()


def _forget(lesson: Lesson) -> None:
    lesson.parts_left.filter(part=lesson.part).delete()
