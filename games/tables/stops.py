"""When a game stops for a question to the whole class.

The aim is 15 questions for every child in 45 minutes, and no wait of over 3 minutes.
"""

from datetime import timedelta

from django.utils import timezone

from games.tables.models import CALLED, Table
from vedaclass.rooms.models import Room

# Seconds from one question to the next, and the least and most play between the two.
CYCLE, SHORTEST_PLAY, LONGEST_PLAY = 160, 60, 110
# How many times longer the play is, if she wants fewer questions.
RARER = 3
# A long turn is stopped only when nobody has tapped for this long.
QUIET = 10
# The class is called this long before its question, so the last move is seen and no tap strays.
CALL = 4
# A question is asked no more often than this in a lesson, however small its set.
MOST_TIMES = 3


def restart_clock(table: Table, spent: float = 0) -> None:
    """A question on which many seconds were `spent` is followed by less play."""
    if table.asks == Table.Asks.NEVER or not table.has_questions:
        table.question_at = None
        return
    play = min(LONGEST_PLAY, max(SHORTEST_PLAY, CYCLE - spent))
    times = RARER if table.asks == Table.Asks.RARELY else 1
    table.question_at = timezone.now() + timedelta(seconds=play * times)


def seconds_left(table: Table) -> float | None:
    return (table.question_at - timezone.now()).total_seconds() if table.question_at else None


def wait_for_typing(table: Table) -> None:
    """A move is being typed, which the table cannot see: its long turn is not stopped just now."""
    if table.question_at and table.is_on_board and CALLED not in table.notes:
        quiet = timezone.now() + timedelta(seconds=QUIET)
        # An earlier due time is a bot's.
        rooms = Room.objects.filter(pk=table.room_id, due_at__range=(table.question_at, quiet))
        rooms.update(due_at=quiet)


def play_between(turn_seconds: int) -> int:
    """The whole turns that fit between two questions, in seconds."""
    return LONGEST_PLAY // turn_seconds * turn_seconds or LONGEST_PLAY


def stretch(turn_seconds: int) -> float:
    """How many times longer a game is with its questions."""
    return 1 + (CYCLE - LONGEST_PLAY + CALL) / play_between(turn_seconds)


def questions_in(minutes: float, turn_seconds: int) -> int:
    """About how many are asked in a game that lasts this long with them."""
    return int(minutes * 60 / stretch(turn_seconds) / play_between(turn_seconds))
