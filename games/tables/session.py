"""A table in play: its position, its players, and all that can be done to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from datetime import datetime
from functools import cached_property
from typing import Any

from django.utils import timezone

from games.engine.game import Outcome, Refused
from games.engine.records import Record
from games.tables import positions
from games.tables.bots import next_pause
from games.tables.final_round import closing_moves
from games.tables.hands import UNCOVERED
from games.tables.models import CHANGING, END, STEP_BACK, TIME_IS_UP, Move, Table, new_head
from games.tables.players import TablePlayer, players_at
from vedaclass import rows
from vedaclass.rooms.activities import Viewer
from vedaclass.rooms.speakers import has_spoken

RELEASED = "released"


class Stale(Exception):
    """The tap was made on a screen that had since changed. It changes nothing."""


@contextmanager
def changing(table: Table, seen: int | None) -> Iterator["GameSession"]:
    """Stored and pushed whole, or not at all. `seen` is the tap's revision; None takes any."""
    with table.room.changing():
        table.reread()
        if seen is not None and seen != table.revision:
            raise Stale
        sitting = GameSession(table)
        yield sitting
        sitting.save()


class GameSession:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.host = table.host
        self.position = positions.position_of(table)

    @cached_property
    def players(self) -> list[TablePlayer]:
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

    def play(self, move: str, **traces: Any) -> None:
        """Raises Refused. Whether the sender may make the move is settled before.

        `traces` are stored with the move, for the host's `take_back`.
        """
        table, before, was_due = self.table, self.position, self.outcome.waiting_for
        if self.time_is_up and move != END:
            raise Refused("time_is_up")
        if move.endswith(" deal") and self._too_late_for_a_round():
            self.notes[TIME_IS_UP] = True
            return
        self.position = before.after(move)
        traces |= self._notes_to_restore() | self._pass_the_word(self.host.turn(before), move)
        rows.insert(
            Move(table=table, number=before.moves, text=move, made_on=table.head, traces=traces)
        )
        device = table.notes.pop(UNCOVERED, None)
        table.notes = self.host.notes_kept(table.notes, move)
        if device and self.outcome.waiting_for == was_due:
            table.notes[UNCOVERED] = device
        if table.is_in_last_circle and self.position.circle.just_closed and not self.outcome.over:
            table.notes[TIME_IS_UP] = True
        self._new_head()

    @property
    def time_is_up(self) -> bool:
        """The last move stays on show for a moment, and then `wind_up` is called."""
        return bool(self.notes.get(TIME_IS_UP))

    def call_last_circle(self) -> None:
        self.table.last_circle_at = timezone.now()
        if self.outcome.waiting_for is None and not self.outcome.over:
            self.play(END)

    def call_off_last_circle(self) -> None:
        """A lesson's own time for it still holds, if that is yet to come."""
        agenda = self.table.room.agenda()
        due = agenda.wind_up_at if agenda else None
        self.table.last_circle_at = due if due and due > timezone.now() else None
        self.notes.pop(TIME_IS_UP, None)

    def wind_up(self) -> None:
        table = self.table
        for move in closing_moves(len(self.players), self.position.last_events):
            if not self.outcome.over and (move == END or self.outcome.waiting_for is not None):
                table.moves.create(number=self.position.moves, text=move, made_on=table.head)
                self.position = self.position.after(move)
        table.notes = {}
        self._new_head()

    def allow_step_back(self) -> None:
        """Call it before changing the notes: the next Undo then puts them back, and no move."""
        self.notes[STEP_BACK] = deepcopy(self.host.without_secrets(self.notes))

    def undo(self) -> None:
        table = self.table
        if STEP_BACK in self.notes:
            table.notes = self.notes[STEP_BACK]
            return
        last = table.moves.last()
        if last is None:
            raise Refused("nothing_to_undo")
        self.host.take_back(self, last)
        table.moves.filter(made_on=last.made_on).delete()
        self.position = positions.replayed(table)
        table.notes = last.traces.get("notes", {})
        if speaker := last.traces.get("speaker"):
            pk, spoke_at = speaker
            before = spoke_at and datetime.fromisoformat(spoke_at)
            table.room.members.filter(pk=pk).update(spoke_at=before)
        if last.text == END and self.outcome.waiting_for is None:
            # Or else "Next round" would only end the game again.
            self.call_off_last_circle()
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

    def _notes_to_restore(self) -> dict[str, Any]:
        notes = self.host.without_secrets(self.notes)
        notes.pop(TIME_IS_UP, None)
        return {"notes": notes} if notes else {}

    def _pass_the_word(self, seat: int | None, move: str) -> dict[str, Any]:
        """Returns who had it, and when they had last spoken before."""
        if seat is None or seat == self.host.turn(self.position) or move.startswith("t "):
            return {}
        if (speaker := self.players[seat].speaker) is None:
            return {}
        before = speaker.spoke_at and speaker.spoke_at.isoformat()
        has_spoken(speaker)
        return {"speaker": [speaker.pk, before]}
