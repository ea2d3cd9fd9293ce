"""Which hands a screen may show: open ones, a phone's own, or the one being passed round."""

from games.engine.game import Refused
from games.tables.final_round import ROUND_ENDED
from games.tables.models import END, UNCOVERED
from games.tables.players import TablePlayer
from games.tables.session import GameSession
from vedaclass.rooms.activities import Viewer

# The teacher has shown the hands of a game that she ended.
ALL_SHOWN = "all_shown"


def open_hands(session: GameSession) -> list[int]:
    """Seats that play from the board. Every screen may see their cards."""
    return [player.number for player in session.players if player.place == "open"]


def hand_held(session: GameSession, viewer: Viewer) -> int | None:
    """The seat whose cards this screen shows large, to be played."""
    own, due = session.seat_of(viewer), session.outcome.waiting_for
    if own is not None and session.players[own].place == "phone":
        return own
    if due is None:
        return None
    if session.players[due].is_behind_a_cover:
        lifted_here = session.notes.get(UNCOVERED) == _device(viewer)
        return due if lifted_here and session.plays(viewer, due) else None
    return due if viewer.is_teacher and session.players[due].place == "open" else None


def covered_for(session: GameSession, viewer: Viewer) -> TablePlayer | None:
    """The seat to whom this screen should now be passed. `tables/hand_cover.html` says so."""
    due = session.outcome.waiting_for
    if due is None or not session.players[due].is_behind_a_cover:
        return None
    # The teacher can take the hand over from a phone that lifted the cover and has gone.
    if (lifted := session.notes.get(UNCOVERED)) and not _has_gone(session, lifted):
        return None
    return session.players[due] if session.plays(viewer, due) else None


def unshown_at_the_end(session: GameSession, viewer: Viewer) -> list[int]:
    """Hands that stay hidden when a round is cut short, since Undo can bring them back to play."""
    position = session.position
    if not position.recent or position.recent[-1].move != END or session.notes.get(ALL_SHOWN):
        return []
    if session.table.room.solo or all(each.kind != ROUND_ENDED for each in position.last_events):
        return []
    shown = (*open_hands(session), hand_held(session, viewer))
    return [player.number for player in session.players if player.number not in shown]


def uncover(session: GameSession, viewer: Viewer, for_good: bool = False) -> None:
    """Shows the hand that is due, for one turn or from now on. After the end, shows all hands."""
    if session.outcome.over and viewer.is_teacher:
        session.notes[ALL_SHOWN] = True
    elif (player := covered_for(session, viewer)) is None:
        raise Refused("not_your_turn")
    elif for_good and player.place == "covered":
        session.table.seats.filter(number=player.number).update(secret=False)
    else:
        session.notes[UNCOVERED] = _device(viewer)


def _has_gone(session: GameSession, device: str) -> bool:
    phones = (Viewer("hand", each) for each in session.table.room.everyone() if each.device)
    due = session.outcome.waiting_for
    here = (_device(each) for each in phones if session.plays(each, due))
    return device not in ("board", "desk", *here)


def _device(viewer: Viewer) -> str:
    return f"member:{viewer.member.pk}" if viewer.member else viewer.screen
