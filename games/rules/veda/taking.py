"""Cards changing places: turning over, leaving the field, going from a hand to a pile."""

from collections.abc import Sequence
from dataclasses import replace

from games.engine.game import Refused
from games.engine.moves import Story, put, read_number, without
from games.rules.veda.events import VedaEvent
from games.rules.veda.state import VedaState, hindrance

Play = Story[VedaState]


def read_cell(state: VedaState, word: str, *, may_be_empty: bool = False) -> int:
    cell = read_number(word)
    if cell >= len(state.field):
        raise Refused("no_such_cell", cell=cell)
    if state.field[cell] is None and not may_be_empty:
        raise Refused("empty_cell", cell=cell)
    return cell


def turn_up(play: Play, cell: int, by: str) -> None:
    state = play.state = replace(play.state, face_up=(*play.state.face_up, cell))
    play.tell(VedaEvent.OPENED, state.turn, **state.face(cell), by=by)


def turn_back(play: Play) -> None:
    state = play.state
    if state.face_up:
        play.tell(VedaEvent.TURNED_BACK, state.turn, faces=state.faces(state.face_up))
        play.state = replace(state, face_up=(), missed=())


def may_take(play: Play, cells: Sequence[int]) -> bool:
    """Whether the player may take all of these; if not, everybody is told why."""
    state = play.state
    for cell in cells:
        mark = state.marks[cell]
        if why := hindrance(state.card(cell), mark, state.turn, state.hand(state.turn)):
            owner = {"owner": mark} if why == "marked" else {}
            play.tell(
                VedaEvent.MAY_NOT_TAKE, state.turn, faces=state.faces(cells), why=why, **owner
            )
            return False
    return True


def take(play: Play, cells: Sequence[int], what: str) -> None:
    state, seat = play.state, play.state.turn
    cards = tuple(state.card(cell).id for cell in cells)
    play.tell(VedaEvent.TOOK, seat, faces=state.faces(cells), what=what, points=state.points(cards))
    if what == "sequence":
        state = replace(state, piles=put(state.piles, seat, state.piles[seat] + cards))
    else:
        state = replace(state, hands=put(state.hands, seat, state.hands[seat] + cards))
    play.state = replace(
        state,
        field=tuple(None if cell in cells else card for cell, card in enumerate(state.field)),
        marks=tuple(None if cell in cells else mark for cell, mark in enumerate(state.marks)),
        face_up=tuple(cell for cell in state.face_up if cell not in cells),
    )


def to_pile(play: Play, giver: int, cards: tuple[str, ...]) -> None:
    """From any seat's hand to the player's pile."""
    state = play.state
    play.state = replace(
        state,
        hands=put(state.hands, giver, without(state.hands[giver], cards)),
        piles=put(state.piles, state.turn, state.piles[state.turn] + cards),
    )
