"""A team asks for a refused word, and the teacher rules. An appeal lasts until the next move."""

from dataclasses import asdict

from games.engine.game import Refused
from games.rules.underwood.cards import Word
from games.tables.decorators import Tap, change_view
from games.tables.session import GameSession
from games.tables.underwood.referee import Referee, WordDoubt

APPEAL = "appeal"
DECLINED = "declined"


@change_view("underwood")
def appeal(tap: Tap, session: GameSession) -> None:
    if session.table.room.solo:
        raise Refused("no_appeal")
    tap.must_play(session, session.outcome.waiting_for)
    move = _move_in(tap)
    word, doubts = _open_to_appeal(Referee(session), move)
    if word.text in session.notes.get(DECLINED, ()):
        raise Refused("already_declined")
    if doubts:
        session.notes[APPEAL] = {
            "move": move,
            "word": word.text,
            "doubts": list(map(asdict, doubts)),
        }


@change_view("underwood")
def allow(tap: Tap, session: GameSession) -> None:
    """Lays the word appealed for, or the one typed on her own screen, and remembers it."""
    tap.must_be_teacher()
    move = _move_in(tap) or session.notes.get(APPEAL, {}).get("move", "")
    referee = Referee(session)
    word, _ = _open_to_appeal(referee, move)
    session.play(move, allowed=referee.remember(word))


@change_view("underwood")
def decline(tap: Tap, session: GameSession) -> None:
    tap.must_be_teacher()
    if APPEAL in session.notes:
        session.allow_step_back()
        session.notes.setdefault(DECLINED, []).append(session.notes.pop(APPEAL)["word"])


def _move_in(tap: Tap) -> str:
    return " ".join(tap.data.get("move", "").split())


def _open_to_appeal(referee: Referee, move: str) -> tuple[Word, list[WordDoubt]]:
    word = referee.word_laid_by(move)
    if word is None:
        raise Refused("unreadable")
    doubts = referee.doubts(word)
    if doubts and doubts[0].is_final:
        raise doubts[0].refusal
    return word, doubts
