"""A table in play: its position, its players, and all that can be done to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from django.utils import timezone

from games.engine.game import Outcome, Refused
from games.engine.records import Record
from games.tables import positions
from games.tables.bots import next_pause
from games.tables.circles import closing_moves
from games.tables.hands import UNCOVERED
from games.tables.models import CHANGING, TIME_IS_UP, Move, Table, new_head
from games.tables.players import Player, players_at
from quiz.bank.marking import take_back_overrule
from quiz.bank.models import Answer
from vedaclass import rows
from vedaclass.live.activities import Viewer
from vedaclass.live.speakers import has_spoken

RELEASED = "released"
# In a logged answer's details: the verdict that the teacher overruled with this move.
JUDGED = "judged"


class Stale(Exception):
    """The tap was made on a screen that had since changed. It changes nothing."""


@contextmanager
def changing(table: Table, seen: int | None) -> Iterator["Sitting"]:
    """Stored and pushed whole, or not at all. `seen` is the tap's revision; None takes any."""
    with table.room.changing():
        table.reread()
        if seen is not None and seen != table.revision:
            raise Stale
        sitting = Sitting(table)
        yield sitting
        sitting.save()


class Sitting:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.host = table.host
        self.position = positions.position_of(table)

    @cached_property
    def players(self) -> list[Player]:
        return players_at(self.table)

    @cached_property
    def _seats(self) -> dict[int | None, int]:
        return {each.team_id: each.number for each in reversed(self.players)}

    @property
    def outcome(self) -> Outcome:
        return self.position.outcome

    @property
    def notes(self) -> dict[str, Any]:
        notes: dict[str, Any] = self.table.notes
        return notes

    @property
    def is_held(self) -> bool:
        return not self.notes.get(RELEASED) and self.host.hold(self) is not None

    def release(self) -> None:
        self.notes[RELEASED] = True

    def view(self, seat: int | None) -> Any:
        position = self.position
        return position.open_view if seat is None else position.game.view(position.state, seat)

    def seat_of(self, viewer: Viewer) -> int | None:
        return self._seats.get(viewer.team_id)

    def plays(self, viewer: Viewer, seat: int | None) -> bool:
        """The teacher moves for any seat; a phone for its own, or for those that share it."""
        if viewer.is_teacher:
            return True
        own = self.seat_of(viewer)
        if own is None or seat is None:
            return False
        if self.players[own].place == "shared":
            return self.players[seat].place == "shared"
        return own == seat and self.players[seat].place == "phone"

    def play(self, move: str) -> None:
        """Raises Refused. Whether the sender may make the move is settled before."""
        table, before, was_due = self.table, self.position, self.outcome.waiting_for
        if self.time_is_up and move != "t end":
            raise Refused("time_is_up")
        if move.endswith(" deal") and self._too_late_for_a_round():
            self.notes[TIME_IS_UP] = True
            return
        self.position = before.after(move)
        rows.insert(Move(table=table, number=before.moves, text=move, made_on=table.head))
        device = table.notes.pop(UNCOVERED, None)
        table.notes = self.host.notes_kept(table.notes, move)
        if device and self.outcome.waiting_for == was_due:
            table.notes[UNCOVERED] = device
        if table.is_in_last_circle and self.position.circle.just_closed and not self.outcome.over:
            table.notes[TIME_IS_UP] = True
        self._new_head()
        self._pass_the_word(self.host.turn(before), move)

    @property
    def time_is_up(self) -> bool:
        """The last move stays on show for a moment, and then `wind_up` is called."""
        return bool(self.notes.get(TIME_IS_UP))

    def call_last_circle(self) -> None:
        self.table.last_circle_at = timezone.now()
        if self.outcome.waiting_for is None and not self.outcome.over:
            self.play("t end")

    def wind_up(self) -> None:
        table = self.table
        for move in closing_moves(len(self.players), self.position.last_events):
            if not self.outcome.over and (move == "t end" or self.outcome.waiting_for is not None):
                table.moves.create(number=self.position.moves, text=move, made_on=table.head)
                self.position = self.position.after(move)
        table.notes = {}
        self._new_head()

    def undo(self) -> None:
        table = self.table
        last = table.moves.last()
        if last is None:
            raise Refused("nothing_to_undo")
        logged = Answer.objects.filter(occasion=table.occasion, slot=last.made_on)
        for overruled in logged.filter(details__has_key=JUDGED):
            take_back_overrule(overruled, overruled.details[JUDGED])
        logged.update(void=True)
        table.moves.filter(made_on=last.made_on).delete()
        self.position = positions.replayed(table)
        table.notes = {}
        table.bots_paused = any(player.bot for player in self.players)
        self._new_head()

    def record(self) -> Record:
        moves = tuple(self.table.moves.values_list("text", flat=True))
        return Record(self.position.setup, moves, self.table.rules_version)

    def save(self) -> None:
        """Call it while the room is `changing`."""
        table = self.table
        table.revision += 1
        table.over = self.outcome.over
        rows.update(table, *CHANGING)
        if table.room.is_showing(table):
            table.room.wake_in(next_pause(self))

    def _too_late_for_a_round(self) -> bool:
        at, outcome = self.table.last_circle_at, self.outcome
        between_rounds = outcome.waiting_for is None and not outcome.over
        return between_rounds and at is not None and at <= timezone.now()

    def _new_head(self) -> None:
        old, self.table.head = self.table.head, new_head()
        positions.keep(self.table.head, self.position, instead_of=old)

    def _pass_the_word(self, seat: int | None, move: str) -> None:
        if seat is None or seat == self.host.turn(self.position) or move.startswith("t "):
            return
        if speaker := self.players[seat].speaker:
            has_spoken(speaker)
