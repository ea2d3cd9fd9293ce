"""Playing with pairs: the first look at them, and the tries that go into the answer log."""

from games.engine.game import Refused
from games.rules.uno.cards import symbol_of
from games.rules.uno.view import UnoView
from games.tables.models import STEP_BACK
from games.tables.session import GameSession
from games.tables.uno.pairs import Pairing
from quiz.asking.flow import Asking, Respondent
from quiz.asking.models import Answer, Asked
from quiz.marking import Mark
from quiz.questions import Question

# A note: the ten pairs are on show, and play has not begun.
LOOKING = "looking"
# A note: the cards wrongly tried in this turn, the latest last.
TRIED = "tried"
# A note that Undo brings up: the answer of the wrong try that it took back.
TAKEN_BACK = "taken_back"
# A move's trace: the answer that it logged.
LOGGED = "answer"


def end_look(session: GameSession) -> bool:
    if looking := LOOKING in session.notes:
        session.allow_step_back()
        del session.notes[LOOKING]
    return looking


def try_card(session: GameSession, pairing: Pairing, seat: int, card: str, move: str) -> None:
    """Plays the card if it fits. A wrong match is noted and logged, and is no move."""
    view: UnoView = session.view(seat)
    tried: list[str] = session.notes.get(TRIED, [])
    side, on_top = pairing.side_of(card), pairing.side_of(view.top)
    try:
        session.position.game.apply(session.position.state, move)
    except Refused as refusal:
        if refusal.code != "does_not_fit" or session.time_is_up:
            raise
        if not (side and on_top):
            raise Refused("no_match") from None
        if card not in tried:
            session.allow_step_back()
            missed = _log(session, pairing, seat, Mark(False, side.rich))
            session.notes[STEP_BACK][TAKEN_BACK] = missed
        session.notes[TRIED] = [*(each for each in tried if each != card), card]
        return
    if side and side != on_top and symbol_of(card) == symbol_of(view.top):
        # A wrong try has shown the partner, and a drawn card is offered only if it fits.
        helped = bool(tried or view.drawn)
        session.play(move, **{LOGGED: _log(session, pairing, seat, Mark(True, side.rich), helped)})
    else:
        session.play(move)


def _log(
    session: GameSession, pairing: Pairing, seat: int, mark: Mark, helped: bool = False
) -> int:
    """As an answer to "What goes with the top card?"."""
    table, room, player = session.table, session.table.room, session.players[seat]
    pupil = room.members.values_list("pupil", flat=True).first() if room.solo else None
    pk, language, wording = pairing.asked[int(symbol_of(session.view(None).top))]
    # Emptying the bin takes wordings that have no answer yet.
    asked = Asked.objects.filter(pk=pk).first()
    asking = Asking(
        asked=asked or Asked.of_plain(Question.from_json(wording), language),
        source=Answer.Source.GAME,
        teacher_id=room.teacher_id,
        school_class_id=room.school_class_id,
        activity_id=table.activity_id,
        number=session.position.moves,
        # An undone answer stays, void, so each try is a new attempt.
        attempt=table.revision + 1,
    )
    who = Respondent(None, player.team_id, "" if pupil else player.name, pupil, bool(pupil))
    answer = asking.answer(who, mark, helped=helped)
    answer.save()
    return answer.pk
