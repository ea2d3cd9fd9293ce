"""Which hands a screen may show: open ones, a phone's own, or the one being passed round."""

from games.engine.game import Refused
from games.tables.final_round import ROUND_ENDED
from games.tables.models import END, UNCOVERED
from games.tables.players import TablePlayer
from games.tables.session import GameSession
from vedaclass.rooms.activities import Viewer

# The teacher has shown the hands of a game that she ended.
ALL_SHOWN = "all_shown"


def open_hands(sitting: GameSession) -> list[int]:
    """Seats that play from the board. Every screen may see their cards."""
    return [player.number for player in sitting.players if player.place == "open"]


def hand_held(sitting: GameSession, viewer: Viewer) -> int | None:
    """The seat whose cards this screen shows large, to be played."""
    own, due = sitting.seat_of(viewer), sitting.outcome.waiting_for
    if own is not None and sitting.players[own].place == "phone":
        return own
    if due is None:
        return None
    if sitting.players[due].is_behind_a_cover:
        lifted_here = sitting.notes.get(UNCOVERED) == _device(viewer)
        return due if lifted_here and sitting.plays(viewer, due) else None
    return due if viewer.is_teacher and sitting.players[due].place == "open" else None


def covered_for(sitting: GameSession, viewer: Viewer) -> TablePlayer | None:
    """The seat to whom this screen should now be passed. `tables/hand_cover.html` says so."""
    due = sitting.outcome.waiting_for
    if due is None or not sitting.players[due].is_behind_a_cover:
        return None
    # The teacher can take the hand over from a phone that lifted the cover and has gone.
    if (lifted := sitting.notes.get(UNCOVERED)) and not _has_gone(sitting, lifted):
        return None
    return sitting.players[due] if sitting.plays(viewer, due) else None


def unshown_at_the_end(sitting: GameSession, viewer: Viewer) -> list[int]:
    """Hands that stay hidden when a round is cut short, since Undo can bring them back to play."""
    position = sitting.position
    if not position.recent or position.recent[-1].move != END or sitting.notes.get(ALL_SHOWN):
        return []
    if sitting.table.room.solo or all(each.kind != ROUND_ENDED for each in position.last_events):
        return []
    shown = (*open_hands(sitting), hand_held(sitting, viewer))
    return [player.number for player in sitting.players if player.number not in shown]


def uncover(sitting: GameSession, viewer: Viewer, for_good: bool = False) -> None:
    """Shows the hand that is due, for one turn or from now on. After the end, shows all hands."""
    if sitting.outcome.over and viewer.is_teacher:
        sitting.notes[ALL_SHOWN] = True
    elif (player := covered_for(sitting, viewer)) is None:
        raise Refused("not_your_turn")
    elif for_good and player.place == "covered":
        sitting.table.seats.filter(number=player.number).update(secret=False)
        sitting.table.room.loaded = None
    else:
        sitting.notes[UNCOVERED] = _device(viewer)


def _has_gone(sitting: GameSession, device: str) -> bool:
    phones = (Viewer("hand", each) for each in sitting.table.room.everyone() if each.device)
    due = sitting.outcome.waiting_for
    here = (_device(each) for each in phones if sitting.plays(each, due))
    return device not in ("board", "desk", *here)


def _device(viewer: Viewer) -> str:
    return f"member:{viewer.member.pk}" if viewer.member else viewer.screen
