"""Taps on the field, and the guided way of playing a card."""

from games.engine.game import Refused
from games.engine.moves import read_number
from games.rules.veda.cards import Action
from games.tables.decorators import Tap, change_view
from games.tables.session import GameSession
from games.tables.veda.phase import NoteKey, Phase, VedaStatus


def moment_for(tap: Tap, sitting: GameSession, *phases: Phase) -> VedaStatus:
    moment = VedaStatus(sitting)
    if moment.phase is Phase.OVER:
        raise Refused("game_over")
    if not moment.acts(tap.viewer):
        raise Refused("not_your_turn")
    if moment.phase not in phases:
        raise Refused("not_now")
    return moment


@change_view("veda")
def pick(tap: Tap, sitting: GameSession) -> None:
    """A cell, tapped or typed. What that means depends on the phase."""
    phases = (Phase.STEP, Phase.LINGERING, Phase.AIMING, Phase.DIRECTION, Phase.LOOKING)
    moment = moment_for(tap, sitting, *phases)
    view, seat = moment.view, moment.actor.number
    if "name" in tap.data:
        cell = moment.coordinates.cell_named(tap.data.get("name", ""), len(view.cells))
    elif moment.phase is Phase.LINGERING:
        # One tap too many must not open a card for the next team.
        sitting.notes[NoteKey.SEEN] = True
        return
    else:
        cell = read_number(tap.data.get("cell", ""))

    if moment.phase is Phase.LOOKING:
        sitting.play(f"{seat} look {cell}")
    elif moment.phase not in (Phase.AIMING, Phase.DIRECTION):
        sitting.play(f"{seat} open {cell}")
    elif cell not in moment.targets():
        raise Refused("choose_lit")
    elif moment.phase is Phase.DIRECTION:
        way, cells = next(beam for beam in moment.beams().items() if cell in beam[1])
        sitting.play(f"{seat} play light {cells[0]} {way}")
    elif moment.aiming == Action.LIGHT:
        sitting.notes[NoteKey.LIGHT_FROM] = cell
    else:
        sitting.play(f"{seat} play {moment.aiming} {cell}")


@change_view("veda")
def aim(tap: Tap, sitting: GameSession) -> None:
    """Takes up a card from the hand, or with no card puts it down again."""
    moment = moment_for(tap, sitting, Phase.STEP, Phase.AIMING, Phase.DIRECTION)
    card = tap.data.get("card", "")
    if card and card not in moment.view.playable:
        raise Refused("not_now")
    sitting.notes.pop(NoteKey.LIGHT_FROM, None)
    sitting.notes[NoteKey.AIMING] = card


@change_view("veda")
def go_on(tap: Tap, sitting: GameSession) -> None:
    moment = moment_for(tap, sitting, Phase.LINGERING, Phase.LOOK_AWAY, Phase.LOOKED)
    sitting.notes[NoteKey.EYES_SHUT if moment.phase is Phase.LOOK_AWAY else NoteKey.SEEN] = True


@change_view("veda")
def brief(tap: Tap, sitting: GameSession) -> None:
    """Turns to a slide of the briefing; past the last one, the game begins."""
    moment = moment_for(tap, sitting, Phase.BRIEFING)
    slide = read_number(tap.data.get("slide", ""))
    if slide < len(sitting.position.content["questions"]):
        sitting.notes[NoteKey.SLIDE] = slide
    else:
        moment.end_briefing()
