"""Taps on the field, and the guided way of playing a card."""

from games.engine.game import Refused
from games.engine.moves import read_number
from games.rules.veda.cards import Action
from games.tables.decorators import Tap, change_view
from games.tables.session import GameSession
from games.tables.veda.phase import NoteKey, Phase, VedaStatus


def status_for(tap: Tap, session: GameSession, *phases: Phase) -> VedaStatus:
    status = VedaStatus(session)
    if status.phase is Phase.OVER:
        raise Refused("game_over")
    if not status.acts(tap.viewer):
        raise Refused("not_your_turn")
    if status.phase not in phases:
        raise Refused("not_now")
    return status


@change_view("veda")
def pick(tap: Tap, session: GameSession) -> None:
    """A cell, tapped or typed. What that means depends on the phase."""
    phases = (Phase.STEP, Phase.LINGERING, Phase.AIMING, Phase.DIRECTION, Phase.LOOKING)
    status = status_for(tap, session, *phases)
    view, seat = status.view, status.actor.number
    if "name" in tap.data:
        cell = status.coordinates.cell_named(tap.data.get("name", ""), len(view.cells))
    elif status.phase is Phase.LINGERING:
        # One tap too many must not open a card for the next team.
        session.notes[NoteKey.SEEN] = True
        return
    else:
        cell = read_number(tap.data.get("cell", ""))

    if status.phase is Phase.LOOKING:
        session.play(f"{seat} look {cell}")
    elif status.phase not in (Phase.AIMING, Phase.DIRECTION):
        session.play(f"{seat} open {cell}")
    elif cell not in status.targets():
        raise Refused("choose_lit")
    elif status.phase is Phase.DIRECTION:
        way, cells = next(beam for beam in status.beams().items() if cell in beam[1])
        session.play(f"{seat} play light {cells[0]} {way}")
    elif status.aiming == Action.LIGHT:
        session.notes[NoteKey.LIGHT_FROM] = cell
    else:
        session.play(f"{seat} play {status.aiming} {cell}")


@change_view("veda")
def aim(tap: Tap, session: GameSession) -> None:
    """Takes up a card from the hand, or with no card puts it down again."""
    status = status_for(tap, session, Phase.STEP, Phase.AIMING, Phase.DIRECTION)
    card = tap.data.get("card", "")
    if card and card not in status.view.playable:
        raise Refused("not_now")
    session.notes.pop(NoteKey.LIGHT_FROM, None)
    session.notes[NoteKey.AIMING] = card


@change_view("veda")
def go_on(tap: Tap, session: GameSession) -> None:
    status = status_for(tap, session, Phase.LINGERING, Phase.LOOK_AWAY, Phase.LOOKED)
    session.notes[NoteKey.EYES_SHUT if status.phase is Phase.LOOK_AWAY else NoteKey.SEEN] = True


@change_view("veda")
def brief(tap: Tap, session: GameSession) -> None:
    """Turns to a slide of the briefing; past the last one, the game begins."""
    status = status_for(tap, session, Phase.BRIEFING)
    slide = read_number(tap.data.get("slide", ""))
    if slide < len(session.position.content["questions"]):
        session.notes[NoteKey.SLIDE] = slide
    else:
        status.end_briefing()
