"""Beginning a lesson, and the teacher's steps through it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext

from games.lessons import questions, trail
from games.lessons.agenda import LessonAgenda
from games.lessons.material import choices_stand, deck_of, game_form, set_of
from games.lessons.models import MORE_TIME, Lesson, LessonPart
from games.lessons.results import assign_missed, last_in_log, note_participants
from games.tables.models import Table
from games.tables.session import GameSession
from games.tables.setup import GameSetupForm
from quiz.asking.models import Asked
from quiz.rounds.starting import start_quiz
from vedaclass.database import writing
from vedaclass.rooms import line_ups
from vedaclass.rooms.board import show_activity, show_lobby
from vedaclass.rooms.members import Refusal
from vedaclass.rooms.models import Room
from vedaclass.rooms.teams import make_teams, split

# A lesson left for longer than this past its bell is being finished on another day.
LONGEST_OVERRUN = timedelta(minutes=30)


def begin(lesson: Lesson) -> Room:
    """Starts the clock. A lesson that has begun already goes on where it stood."""
    with writing():
        lesson.refresh_from_db(from_queryset=Lesson.objects.select_for_update(no_key=True))
        if lesson.part == LessonPart.PLANNED:
            _open_room(lesson)
    with _changing(lesson) as room:
        _restart_stale_clock(lesson)
    return room


def _restart_stale_clock(lesson: Lesson) -> None:
    if lesson.is_running and lesson.before_the_bell(0) + LONGEST_OVERRUN < timezone.now():
        left = lesson.shares()[LessonPart(lesson.part)] + lesson.minutes_after(lesson.part)
        _set_time_left(lesson, timedelta(minutes=left))


def take_step(lesson: Lesson, step: str, seen: str) -> str:
    """Takes a step, and returns any remark for the teacher. Raises Refusal.

    `seen` is the part that the screen showed, so that a double tap moves once.
    """
    with _changing(lesson):
        table = lesson.table_id
        is_open = lesson.is_running or (
            lesson.part == LessonPart.SUMMARY and step in ("assign", "back")
        )
        if is_open and (seen == lesson.part or step == "finish"):
            STEPS[step](lesson)
        has_dealt = step != "back" and lesson.part == LessonPart.GAME and lesson.table_id != table
        if has_dealt and not choices_stand(lesson):
            return gettext("The planned material is no longer available. The usual one is used.")
    return ""


@contextmanager
def _changing(lesson: Lesson) -> Iterator[Room]:
    """Locks the lesson's room, and reloads the lesson."""
    room = lesson.running_room
    with room.changing():
        lesson.refresh_from_db()
        lesson.room = room
        yield room


def _room_for(lesson: Lesson) -> Room:
    """A class whose phones have just joined does not join again."""
    if lesson.room and lesson.room.school_class == lesson.school_class:
        return lesson.room
    room = lesson.teacher.rooms.latest_with_phones()
    if room and lesson.school_class and room.school_class == lesson.school_class:
        return room
    return Room.open(lesson.teacher, lesson.school_class)


def _open_room(lesson: Lesson) -> None:
    """Begins the lesson in a room: its saved game's, if it has one."""
    table = lesson.table = lesson.saved_game
    room = table.room if table else _room_for(lesson)
    with room.changing():
        for earlier in room.lessons.exclude(part__in=(LessonPart.PLANNED, LessonPart.SUMMARY)):
            _finish(earlier)
        show_lobby(room)
        if table is None:
            _make_teams(lesson, room)
        lesson.room, lesson.part, lesson.day = room, LessonPart.GATHERING, timezone.localdate()
        lesson.begun_at, lesson.log_start = timezone.now(), last_in_log()
        lesson.ends_at = lesson.begun_at + timedelta(minutes=lesson.minutes)
        lesson.activity = room.led_by = room.activities.create(kind="lesson")
        lesson.save()


def _make_teams(lesson: Lesson, room: Room) -> None:
    """A room's own teams stay, unless she has asked for another number."""
    if not (count := room.teams.count()):
        make_teams(room, [""] * lesson.teams)
    elif "teams" in lesson.picked and count != lesson.teams:
        line_ups.note(room)
        split(room, lesson.teams)
    line_ups.find_teams(room)


def _replan(lesson: Lesson) -> None:
    """Takes back the beginning. The plan keeps the room, with its phones and teams."""
    room = lesson.running_room
    if lesson.can_be_replanned:
        lesson.part, lesson.school_class = LessonPart.PLANNED, room.school_class
        lesson.parts_left.all().delete()
        room.activities.filter(lesson=lesson).delete()
        lesson.activity = room.led_by = None
        lesson.begun_at = lesson.ends_at = None
        lesson.teams = room.teams.count() or lesson.teams
        lesson.picked.pop("teams", None)
        lesson.save()


def _move_on(lesson: Lesson) -> None:
    """Opens or resumes the next part, skipping any that has nothing to ask."""
    trail.leave(lesson)
    if lesson.part == LessonPart.GATHERING and not lesson.saved_game:
        # Said now, while the teams can still be changed.
        _valid_form(lesson)
    while True:
        lesson.part = LessonAgenda(lesson).next_part
        if trail.come_back(lesson) or OPENINGS[lesson.part](lesson):
            break
    lesson.save()


def _go_back(lesson: Lesson) -> None:
    """Takes back moving on, or the ending."""
    if (part := lesson.previous_part) is None:
        raise Refusal(gettext("This lesson has no part to go back to."))
    lesson.ended_at = lesson.log_end = None
    lesson.participants.all().delete()
    lesson.running_room.led_by = lesson.activity
    trail.step_back(lesson, part)
    lesson.save()
    _restart_stale_clock(lesson)


def _finish(lesson: Lesson) -> None:
    trail.leave(lesson)
    _sum_up(lesson)


def _ask(lesson: Lesson, asked: list[Asked]) -> bool:
    if asked:
        room = lesson.running_room
        by_teams = not (room.school_class_id and room.children())
        start_quiz(room, asked, str(LessonPart(lesson.part).label), by_teams=by_teams)
    return bool(asked)


def _open_game(lesson: Lesson) -> bool:
    if table := lesson.saved_game:
        table.room, table.question_set = lesson.running_room, set_of(lesson) or table.question_set
    else:
        table = lesson.table = _valid_form(lesson).open_table()
    _show_with_questions(lesson, table)
    return True


def _show_with_questions(lesson: Lesson, table: Table) -> None:
    """Between turns, the game asks everyone from the lesson's material."""
    if table.host.form.asks_everyone:
        table.question_set = None
    else:
        table.question_set = table.question_set or set_of(lesson)
        table.question_deck = deck_of(lesson)
        table.save(update_fields=["question_set", "question_deck"])
    GameSession(table).show()


def _valid_form(lesson: Lesson) -> GameSetupForm:
    form = game_form(lesson, lesson.room)
    if not form.is_valid():
        raise Refusal(" ".join(str(each) for errors in form.errors.values() for each in errors))
    return form


def _sum_up(lesson: Lesson) -> bool:
    room = lesson.running_room
    lesson.part, lesson.ended_at = LessonPart.SUMMARY, timezone.now()
    lesson.school_class, lesson.log_end = room.school_class, last_in_log()
    lesson.save()
    note_participants(lesson)
    assert lesson.activity is not None
    show_activity(room, lesson.activity)
    room.led_by = None
    return True


def _play_again(lesson: Lesson) -> None:
    """Deals a new game with the lesson's choices."""
    if LessonAgenda(lesson).unfinished is None:
        due = lesson.table.question_at if lesson.table else None
        table = lesson.table = _valid_form(lesson).open_table()
        _show_with_questions(lesson, table)
        # The children have been waiting since the last game's last question.
        if due and table.question_at:
            table.question_at = min(due, table.question_at)
            GameSession(table).save()
        lesson.save()


def _last_circle(lesson: Lesson) -> None:
    if (table := LessonAgenda(lesson).table) is None:
        raise Refusal(gettext("This game is not on the board just now."))
    session = GameSession(table)
    session.call_last_circle()
    session.save()


def _call_off_last_circle(lesson: Lesson) -> None:
    if table := LessonAgenda(lesson).table:
        GameSession(table).keep_to_the_agenda()


def _more_time(lesson: Lesson) -> None:
    left = max(timedelta(0), lesson.before_the_bell(0) - timezone.now())
    _set_time_left(lesson, left + timedelta(minutes=MORE_TIME))


def _less_time(lesson: Lesson) -> None:
    left = lesson.before_the_bell(MORE_TIME) - timezone.now()
    _set_time_left(lesson, max(timedelta(0), left), sooner=True)


def _set_time_left(lesson: Lesson, left: timedelta, *, sooner: bool = False) -> None:
    lesson.ends_at = timezone.now() + left
    lesson.save()
    agenda = LessonAgenda(lesson)
    # Its game may be off the board, for a break of questions.
    table = agenda.table or (lesson.saved_game if lesson.part == LessonPart.GAME else None)
    # A last circle that has been called is called off only by more time.
    if table and not (sooner and table.is_in_last_circle):
        table.room = agenda.room
        GameSession(table).keep_to_the_agenda()


OPENINGS: dict[str, Callable[[Lesson], bool]] = {
    LessonPart.WARM_UP: lambda lesson: _ask(lesson, questions.warm_up(lesson)),
    LessonPart.GAME: _open_game,
    LessonPart.RECAP: lambda lesson: _ask(lesson, questions.recap(lesson)),
    LessonPart.SUMMARY: _sum_up,
}
STEPS: dict[str, Callable[[Lesson], None]] = {
    "next": _move_on,
    "back": _go_back,
    "replan": _replan,
    "again": _play_again,
    "circle": _last_circle,
    "play-on": _call_off_last_circle,
    "more": _more_time,
    "less": _less_time,
    "finish": _finish,
    "assign": assign_missed,
}
