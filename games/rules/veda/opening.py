"""Opening a card, and answering its question."""

from dataclasses import replace

from games.engine.game import Refused
from games.rules.veda.cards import CardKind
from games.rules.veda.events import VedaEvent
from games.rules.veda.state import Ask, Step, in_order
from games.rules.veda.taking import Play, may_take, take, turn_up


def open_card(play: Play, cell: int) -> None:
    if cell in play.state.face_up:
        raise Refused("already_open", cell=cell)
    turn_up(play, cell, by=play.state.step.value)
    state, kind = play.state, play.state.card(cell).kind
    if state.step is Step.THIRD:
        _third_card(play)
    elif kind is CardKind.ACTION:
        play.state = replace(state, tasks=(Ask(cell),))
    elif kind is CardKind.GRAVITY:
        if may_take(play, [cell]):
            take(play, [cell], "gravity")
    elif state.step is Step.SECOND and len(state.face_up) == 2:
        _second_card(play)


def _second_card(play: Play) -> None:
    state, cells = play.state, play.state.face_up
    first, second = map(state.card, cells)
    if in_order((first, second)):
        play.state = replace(state, next_step=Step.THIRD)
    elif state.match(first, second):
        if may_take(play, cells):
            take(play, cells, "pair")
            play.state = replace(play.state, next_step=Step.BONUS)
    elif first.kind is second.kind is CardKind.OBJECT:
        same_group = first.group == second.group
        play.tell(VedaEvent.NO_MATCH, state.turn, faces=state.faces(cells), same_group=same_group)


def _third_card(play: Play) -> None:
    state, cells = play.state, play.state.face_up
    if in_order(map(state.card, cells)):
        take(play, cells, "sequence")
    else:
        sequence = state.card(cells[0]).sequence
        play.tell(VedaEvent.SEQUENCE_BROKEN, state.turn, **state.face(cells[-1]), sequence=sequence)


def answer(play: Play, ask: Ask, *, right: bool) -> None:
    state = play.state
    card = state.card(ask.cell).id
    play.tell(VedaEvent.ANSWERED, state.turn, **state.face(ask.cell), right=right)
    if not right:
        play.state = replace(state, missed=(*state.missed, ask.cell))
        return
    take(play, [ask.cell], "action")
    if ask.by_light:
        return
    if state.step is Step.FIRST:
        play.state = replace(play.state, won_first=card)
    elif state.step is Step.SECOND and state.won_first == card:
        play.state = replace(play.state, next_step=Step.BONUS)
