"""A table in play: its position, its players, and all that can be done to it."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from copy import deepcopy
from datetime import datetime
from functools import cached_property
from typing import Any

from django.utils import timezone
from django_stubs_ext import StrOrPromise

from games.engine.bots import Level, Shout, Wordbook
from games.engine.game import Game, Outcome, Refused
from games.engine.records import Record
from games.rules import GAMES
from games.tables import positions, stops
from games.tables.bots import first_shout, sight_at
from games.tables.class_questions import next_questions, put_to_the_class
from games.tables.final_round import ROUND_ENDED, TURN_PASSED, closing_moves
from games.tables.models import (
    CALLED,
    END,
    GAME_ASKS,
    LAST_QUESTION,
    QUESTION_DUE,
    STARS_WON,
    STEP_BACK,
    TIME_IS_UP,
    UNCOVERED,
    Move,
    Table,
    new_head,
)
from games.tables.players import TablePlayer, players_at
from games.tables.positions import Position
from games.tables.stars import stars_in
from quiz.asking.models import Asked
from quiz.rounds.models import Quiz
from vedaclass.rooms.activities import Viewer
from vedaclass.rooms.board import show_activity
from vedaclass.rooms.models import Member

RELEASED = "released"
BOT_PAUSE = 1.8
# Seconds for which the last move of the last circle stays on show.
LAST_LOOK = 4.0


@contextmanager
def changing(table: Table, seen: str | None) -> Iterator["GameSession"]:
    """Stored and pushed whole, or not at all. `seen` is the tap's revision; None takes any."""
    with table.changing(seen):
        session = GameSession(table)
        yield session
        session.save()


class GameHooks:
    """The part of a game's `Host` that a session calls during play."""

    name: str
    title: StrOrPromise
    # Its `GameSetupForm`.
    form: Any
    has_private_hands = False
    # Notes that show no secret. They outlast a change of players, and Undo brings them back.
    lasting_notes: tuple[str, ...] = ()

    @property
    def game(self) -> Game[Any, Any]:
        return GAMES[self.name]

    def check(self, session: "GameSession", viewer: Viewer, move: str) -> None:
        """Raises Refused for a move that a screen may not simply send, such as an unjudged word."""

    def has_secrets(self, session: "GameSession") -> bool:
        """Whether some children may see cards that others may not."""
        hidden = (each.place not in ("open", "bot") for each in session.players)
        return self.has_private_hands and any(hidden)

    def turn(self, position: Position) -> int | None:
        """Whose turn it is, even while another seat is asked something."""
        return position.outcome.waiting_for

    def notes_kept(self, notes: dict[str, Any], move: str) -> dict[str, Any]:
        return {}

    def without_secrets(self, notes: dict[str, Any]) -> dict[str, Any]:
        lasting = (*self.lasting_notes, STEP_BACK, TIME_IS_UP)
        return {name: notes[name] for name in lasting if name in notes}

    def end_pause(self, session: "GameSession") -> bool:
        """Ends a pause between turns, if there is one, so that "Skip turn" costs nobody a turn."""
        return False

    def take_back(self, session: "GameSession", move: Move) -> None:
        """Undoes what the last move stored outside the table. The position is still after it."""

    def bot_pause(self, session: "GameSession") -> float | None:
        """Seconds for people to follow the last move; None while the table waits for them."""
        return BOT_PAUSE

    def shout_pause(self, session: "GameSession", seconds: float) -> float:
        """How long a bot takes to speak out of turn, given how long it would like to."""
        return seconds

    def hold(self, session: "GameSession") -> float | None:
        """Seconds for which nobody's next move is taken. See `GameSession.is_held`."""
        return None

    def wordbook(self, position: Position) -> Wordbook:
        return Wordbook()

    def mid_move(self, session: "GameSession") -> bool:
        """Whether something is half done, so that a question for everyone has to wait."""
        return False

    def kept_questions(self, session: "GameSession") -> Collection[int]:
        """The keys of bank questions that the game has yet to ask, and so no stop may."""
        return ()

    def asks_before_bot(self, session: "GameSession") -> bool:
        """May give the class the question that a bot is about to answer, and says if it has."""
        return False

    def after_question(self, session: "GameSession", quiz: Quiz) -> None:
        """The class has answered what the game gave to `ask_class`, or she has skipped it."""


class GameSession:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.host: GameHooks = table.host
        self.position = positions.position_of(table)
        self._speakers: set[Member] = set()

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
        Move.objects.create(
            table=table, number=before.moves, text=move, made_on=table.head, traces=traces
        )
        device = table.notes.pop(UNCOVERED, None)
        table.notes = self.host.notes_kept(table.notes, move)
        if device and self.outcome.waiting_for == was_due:
            table.notes[UNCOVERED] = device
        if table.is_in_last_circle and self.position.circle.just_closed and not self.outcome.over:
            table.notes[TIME_IS_UP] = True
        if (left := stops.seconds_left(table)) is not None:
            ended = any(e.kind in (TURN_PASSED, ROUND_ENDED) for e in self.position.last_events)
            # Sooner rather than later: the next turn would run past its time.
            if left < (self.host.form.turn_seconds if ended else 0):
                table.notes[QUESTION_DUE] = True
        self._new_head()

    @property
    def is_at_rest(self) -> bool:
        """Whether the game can stop for a question without cutting anything short."""
        if self.outcome.over or self.time_is_up or self.is_held:
            return False
        return not (self.host.mid_move(self) or self._first_shout())

    def call_class(self) -> bool:
        """Announces the next question for everyone. False if there is none to ask."""
        self.call_off_question()
        young = bool(self.position.content.get("young"))
        if asked := next_questions(self.table, self.host.kept_questions(self), young):
            self.notes[CALLED] = [each.pk for each in asked]
        return bool(asked)

    def call_off_question(self, spent: float = 0) -> None:
        for name in (QUESTION_DUE, CALLED, STARS_WON):
            self.notes.pop(name, None)
        stops.restart_clock(self.table, spent)

    def ask_called(self) -> None:
        keys = self.notes.pop(CALLED)
        self.notes.pop(GAME_ASKS, None)
        found = Asked.objects.in_bulk(keys)
        if asked := [found[key] for key in keys if key in found]:
            self.save()
            put_to_the_class(self.table, asked)

    def ask_class(self, asked: Asked, seed: str = "", by_teams: bool | None = None) -> Quiz:
        """Puts the game's own question to everyone. See `GameHooks.after_question`.

        With a `seed` of at most 16 characters, its options are drawn by f"{seed} 1.1".
        """
        self.call_off_question()
        self.notes[GAME_ASKS] = True
        self.save()
        return put_to_the_class(self.table, [asked], seed, by_teams)

    def come_back_from(self, quiz: Quiz) -> None:
        """Call it while the room is `changing`, once the game is on the board again."""
        spent = (timezone.now() - quiz.opened_at).total_seconds() if quiz.opened_at else 0
        if self.notes.pop(GAME_ASKS, None) or self.host.form.asks_everyone:
            self.notes.pop(LAST_QUESTION, None)
            self.host.after_question(self, quiz)
        else:
            self.notes[LAST_QUESTION] = quiz.pk
        self.call_off_question(spent)
        if stars := +stars_in(quiz.answers):
            self.notes[STARS_WON] = {str(team): count for team, count in stars.items()}
        self.save()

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
        while self._speakers:
            self._speakers.pop().save(update_fields=["spoke_at"])
        if QUESTION_DUE in self.notes and self.is_at_rest:
            self.call_class()
        table.activity.over = self.outcome.over
        table.activity.advance()
        table.save(update_fields=["head", "notes", "bots_paused", "last_circle_at", "question_at"])
        if table.is_on_board:
            table.room.wake_in(self.next_pause())

    def show(self) -> None:
        """Puts it on the board. Call it while the room is `changing`."""
        table = self.table
        show_activity(table.room, table.activity, with_bots=True)
        table.seats.all().note_secrets()
        # Its own teams are back, and other children may be looking now.
        self.players = players_at(table)
        table.notes = self.host.without_secrets(table.notes)
        stops.restart_clock(table)
        self.keep_to_the_agenda()

    def keep_to_the_agenda(self) -> None:
        """Call it while the room is `changing`. With no agenda, there is no hurry."""
        agenda = self.table.room.agenda()
        self.table.last_circle_at = agenda.wind_up_at if agenda else None
        self.notes.pop(TIME_IS_UP, None)
        self.save()

    def next_pause(self) -> float | None:
        """Seconds until the table acts by itself, or None if it will not."""
        if CALLED in self.notes and self.is_at_rest:
            return stops.CALL
        pauses = (self._own_pause(), self._long_turn_pause())
        return min((each for each in pauses if each is not None), default=None)

    def _long_turn_pause(self) -> float | None:
        """Seconds until a team that is still thinking is stopped for the question."""
        table, left = self.table, stops.seconds_left(self.table)
        if left is None or table.bots_paused or not self.is_at_rest:
            return None
        return max(0, left, stops.QUIET - (timezone.now() - table.played_at).total_seconds())

    def _own_pause(self) -> float | None:
        if self.table.over:
            return None
        if self.time_is_up:
            return LAST_LOOK
        if shout := self._first_shout():
            return self.host.shout_pause(self, shout.after_ms / 1000)
        if self.is_held:
            return self.host.hold(self)
        return self.host.bot_pause(self) if self._bot_due() else None

    def act_by_itself(self) -> None:
        """Does and saves what `next_pause` waited for."""
        if self.time_is_up:
            self.wind_up()
        elif CALLED in self.notes and self.is_at_rest:
            self.ask_called()
        elif self._long_turn_pause() == 0:
            self.call_class()
        elif shout := self._first_shout():
            self.play(shout.move)
        elif self.is_held:
            self.release()
        elif (player := self._bot_due()) and not self.host.asks_before_bot(self):
            sight = sight_at(self.position, player, self.host.wordbook(self.position))
            self.play(self.position.game.bot.choose(Level(player.bot), sight))
        self.save()

    def _bot_due(self) -> TablePlayer | None:
        seat = None if self.table.bots_paused else self.outcome.waiting_for
        return self.players[seat] if seat is not None and self.players[seat].bot else None

    def _first_shout(self) -> Shout | None:
        bots = [] if self.table.bots_paused else [each for each in self.players if each.bot]
        return first_shout(self.position, bots, self.host.wordbook(self.position)) if bots else None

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
        speaker.spoke_at = timezone.now()
        self._speakers.add(speaker)
        return {"speaker": [speaker.pk, before]}
