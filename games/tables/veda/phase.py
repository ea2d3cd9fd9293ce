"""Where a game stands for the class: the rules' position, and the pauses between its moves."""

from enum import StrEnum
from itertools import takewhile
from typing import Any

from games.engine.events import Event
from games.rules.veda.events import VedaEvent
from games.rules.veda.field import DIRECTIONS, beam
from games.rules.veda.view import VedaView
from games.tables.session import GameSession
from games.tables.veda.coordinates import CYRILLIC, LATIN, Coordinates
from vedaclass.rooms.activities import Viewer


class Phase(StrEnum):
    BRIEFING = "briefing"
    STEP = "step"
    QUESTION = "question"
    # Cards that the rules have turned back stay up until the class has seen them.
    LINGERING = "lingering"
    AIMING = "aiming"
    DIRECTION = "direction"
    GIVING = "giving"
    LOOK_AWAY = "look-away"
    LOOKING = "looking"
    LOOKED = "looked"
    OVER = "over"


class NoteKey(StrEnum):
    SLIDE = "slide"
    SEEN = "seen"
    AIMING = "aiming"
    LIGHT_FROM = "light_from"
    EYES_SHUT = "eyes_shut"
    REVEALED = "revealed"
    GIVEN = "given"
    # The member whose phone typed it, and when. Only for a phone that is not signed in.
    SENT_BY = "sent_by"


class VedaStatus:
    def __init__(self, session: GameSession) -> None:
        self.session = session
        self.notes = session.notes
        self.view: VedaView = session.view(None)
        self.events = session.position.last_events
        self.deck: dict[str, Any] = dict(session.position.setup.deck or {})
        self.young = bool(session.position.content.get("young"))
        letters = CYRILLIC if self.young and session.table.language == "ru" else LATIN
        self.coordinates = Coordinates(self.view.columns, letters)
        self.aiming: str = self.notes.get(NoteKey.AIMING, "")
        self.looker = self._looker()
        self.phase = self._phase()
        due = self.view.waiting_for if self.looker is None else self.looker
        # Whoever the table is waiting for.
        self.actor = session.players[due or 0]

    def acts(self, viewer: Viewer) -> bool:
        if self.phase is Phase.BRIEFING:
            return viewer.is_teacher or self.session.table.room.solo
        if self.actor.bot:
            return False
        return self.session.plays(viewer, self.actor.number)

    def end_briefing(self) -> None:
        self.session.allow_step_back()
        del self.notes[NoteKey.SLIDE]

    def turned_back(self) -> list[dict[str, Any]]:
        """By the last move. Those that make way for a played card have been seen already."""
        if self.notes.get(NoteKey.SEEN) or any(e.kind == VedaEvent.SKIPPED for e in self.events):
            return []
        latest = takewhile(lambda event: event.kind != VedaEvent.PLAYED, reversed(self.events))
        return [f for e in latest if e.kind == VedaEvent.TURNED_BACK for f in e.details["faces"]]

    def looks(self, kind: VedaEvent) -> list[Event]:
        """The AIMED or LOOKED events of the telescope in use."""
        recent = reversed(self.session.position.recent)
        moves = list(takewhile(lambda played: " look " in played.move, recent))
        return [
            event for played in reversed(moves) for event in played.events if event.kind == kind
        ]

    def sees_telescope(self, viewer: Viewer) -> bool:
        if self.phase not in (Phase.LOOKING, Phase.LOOKED) or self.actor.bot:
            return False
        if self.actor.place == "phone":
            return self.session.seat_of(viewer) == self.actor.number
        return viewer.is_teacher

    def beams(self) -> dict[str, tuple[int, ...]]:
        field = [cell.filled for cell in self.view.cells]
        start = self.notes[NoteKey.LIGHT_FROM]
        return {way: beam(field, self.view.columns, start, way) for way in DIRECTIONS}

    def targets(self) -> set[int]:
        """The cells that light up."""
        if self.phase is Phase.LOOKING and self.view.looking:
            return set(self.view.looking.cells)
        if self.phase is Phase.DIRECTION:
            return {cell for cells in self.beams().values() for cell in cells[1:]}
        if self.phase is Phase.AIMING:
            return {aim for aim in self.view.playable[self.aiming] if isinstance(aim, int)}
        return set()

    def chosen(self) -> set[int | None]:
        """Where the beam starts, and the cells that the telescope has looked at."""
        aimed = {event.details["cell"] for event in self.looks(VedaEvent.AIMED)}
        return {self.notes.get(NoteKey.LIGHT_FROM), *aimed}

    def _looker(self) -> int | None:
        if self.view.looking:
            return self.view.turn
        aimed = next((event for event in self.events if event.kind == VedaEvent.AIMED), None)
        if aimed is None or aimed.seat is None or self.notes.get(NoteKey.SEEN):
            return None
        return None if self.session.players[aimed.seat].bot else aimed.seat

    def _phase(self) -> Phase:
        view, notes = self.view, self.notes
        if view.over:
            return Phase.OVER
        if NoteKey.SLIDE in notes:
            return Phase.BRIEFING
        if self.looker is not None:
            if self.session.players[self.looker].needs_the_board and not notes.get(
                NoteKey.EYES_SHUT
            ):
                return Phase.LOOK_AWAY
            return Phase.LOOKING if view.looking else Phase.LOOKED
        if view.question:
            return Phase.QUESTION
        if view.giving:
            return Phase.GIVING
        if self.turned_back():
            return Phase.LINGERING
        if NoteKey.LIGHT_FROM in notes:
            return Phase.DIRECTION
        return Phase.AIMING if self.aiming else Phase.STEP
