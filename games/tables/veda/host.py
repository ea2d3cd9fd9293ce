from collections.abc import Collection
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.decks.faces import Face, face_of
from games.engine.game import Refused
from games.rules.veda.view import VedaView
from games.tables.host import Host, register
from games.tables.models import Move
from games.tables.positions import Position
from games.tables.session import BOT_PAUSE, GameSession
from games.tables.veda.form import VedaForm
from games.tables.veda.phase import NoteKey, Phase, VedaStatus
from games.tables.veda.printing import DeckPrintForm
from games.tables.veda.questions import SETTLED, ask_everyone, coming_soon, take_back_answers
from games.tables.veda.rulebook import rulebook, standard_deck
from games.tables.veda.scene import VedaScene
from quiz.rounds.models import Quiz
from vedaclass.rooms.activities import Viewer

# Long enough to read what is on show. None: the bot waits for the people.
_PAUSES = {
    Phase.LINGERING: 4.0,
    Phase.QUESTION: 6.0,
    Phase.BRIEFING: None,
    Phase.LOOK_AWAY: None,
    Phase.LOOKED: None,
}
# The turn may have passed already, while the last team's cards are still on show.
_AFTER_A_STEP = (Phase.LINGERING, Phase.LOOK_AWAY, Phase.LOOKED)


class VedaHost(Host):
    name = "veda"
    title = _("Veda-Universe")
    tagline = _("Remember where the cards lie, and win action cards by answering.")
    form = VedaForm
    print_form = DeckPrintForm
    lasting_notes = (NoteKey.SLIDE, NoteKey.SEEN, NoteKey.GIVEN, NoteKey.SENT_BY, NoteKey.REVEALED)
    solo_choices = {"cards": 24}
    refusals = {
        "already_looked": _("The telescope has already seen that card."),
        "already_marked": _("That card already has a black hole on it."),
        "already_open": _("That card is already open."),
        "choose_lit": _("Choose one of the cards that are lit up."),
        "empty_cell": _("There is no card there."),
        "no_such_name": _("Type a letter and a number, from %(first)s to %(last)s."),
        "not_in_sight": _("The telescope cannot see that card. Choose one that is lit up."),
        "nothing_in_sight": _("No card can be seen from there."),
        "teacher_decides": _("Nearly right. The teacher will decide."),
        "too_late": _("The answer has already been shown."),
    }

    def cover_faces(self) -> list[Face]:
        deck = standard_deck()
        return [face_of(deck, key) for key in ("andromeda", "saturn", "earth")]

    def scene(self, session: GameSession) -> VedaScene:
        return VedaScene(session)

    def rules_context(self, position: Position | None) -> dict[str, Any]:
        return rulebook(position)

    def check(self, session: GameSession, viewer: Viewer, move: str) -> None:
        # An answer is marked by `answering.mark`, which also logs it.
        if move.split()[1] in ("right", "wrong"):
            raise Refused("teacher_only")
        status = VedaStatus(session)
        if status.phase in (Phase.BRIEFING, Phase.LOOK_AWAY, Phase.LOOKED):
            raise Refused("not_now")

    def has_secrets(self, session: GameSession) -> bool:
        status = VedaStatus(session)
        return status.looker is not None and not status.actor.bot

    def turn(self, position: Position) -> int | None:
        view: VedaView = position.open_view
        return None if view.over else view.turn

    def notes_kept(self, notes: dict[str, Any], move: str) -> dict[str, Any]:
        return {NoteKey.EYES_SHUT: True} if " look " in move and NoteKey.EYES_SHUT in notes else {}

    def end_pause(self, session: GameSession) -> bool:
        status = VedaStatus(session)
        if status.phase is Phase.BRIEFING:
            status.end_briefing()
        elif status.phase in _AFTER_A_STEP and not status.view.looking:
            session.notes[NoteKey.SEEN] = True
        else:
            return False
        return True

    def mid_move(self, session: GameSession) -> bool:
        status = VedaStatus(session)
        if status.phase is Phase.LINGERING:
            return False
        return status.phase is not Phase.STEP or bool(status.view.face_up)

    def kept_questions(self, session: GameSession) -> Collection[int]:
        return coming_soon(session)

    def asks_before_bot(self, session: GameSession) -> bool:
        return VedaStatus(session).phase is Phase.QUESTION and ask_everyone(session)

    def after_question(self, session: GameSession, quiz: Quiz) -> None:
        # A step back from the class's question must not land on its key.
        if not quiz.rounds.filter(SETTLED).exists():
            for name in (NoteKey.REVEALED, NoteKey.GIVEN, NoteKey.SENT_BY):
                session.notes.pop(name, None)

    def take_back(self, session: GameSession, move: Move) -> None:
        take_back_answers(session, move)

    def bot_pause(self, session: GameSession) -> float | None:
        return _PAUSES.get(VedaStatus(session).phase, BOT_PAUSE)


register(VedaHost)
