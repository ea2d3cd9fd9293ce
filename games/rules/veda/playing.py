"""Playing a card from the hand, and the looks and gifts that follow."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations
from typing import Any

from games.engine.game import Refused
from games.engine.moves import put
from games.rules.veda.cards import LOOKS, MASSIVE, Action, CardKind, CardSpec, Role
from games.rules.veda.events import VedaEvent
from games.rules.veda.field import DIRECTIONS, beam, in_sight
from games.rules.veda.state import Ask, Give, Look, Task, TurnBack, in_order, pairs_in_hand
from games.rules.veda.taking import Play, may_take, read_cell, take, to_pile, turn_back, turn_up


def play_card(play: Play, words: tuple[str, ...]) -> None:
    name, *rest = words or ("",)
    if name not in _EFFECTS or len(rest) != _EFFECTS[name][0]:
        raise Refused("unreadable")
    hand = play.state.hand(play.state.turn)
    card = next((card for card in hand if card.played_as == name), None)
    if card is None:
        raise Refused("not_in_hand", card=name)
    turn_back(play)
    to_pile(play, play.state.turn, (card.id,))
    _EFFECTS[name][1](play, card, *rest)


def _announce(play: Play, card: CardSpec, **details: Any) -> None:
    play.tell(
        VedaEvent.PLAYED, play.state.turn, card=card.id, action=str(card.played_as), **details
    )


def _then(play: Play, *tasks: Task) -> None:
    play.state = replace(play.state, tasks=tasks)


def _zero(play: Play, card: CardSpec) -> None:
    state = play.state
    _announce(play, card)
    for seat in (state.turn, *state.others()):
        if not state.has_role(seat, Role.STAR):
            freeze(play, seat, why="no_star")
        elif seat == state.turn:
            play.tell(VedaEvent.STAYED_WARM, seat)
    _then(play, *(Give(seat, "zero") for seat in state.others() if state.has_role(seat, Role.STAR)))


def freeze(play: Play, seat: int, why: str) -> None:
    play.state = replace(play.state, frozen=play.state.frozen | {seat})
    play.tell(VedaEvent.FROZE, seat, why=why)


def _hole(play: Play, card: CardSpec, where: str) -> None:
    state = play.state
    cell = read_cell(state, where)
    if state.marks[cell] is not None:
        raise Refused("already_marked", cell=cell)
    _announce(play, card, cell=cell)
    play.state = replace(state, marks=put(state.marks, cell, state.turn))
    play.tell(VedaEvent.MARKED, state.turn, cell=cell)


def _light(play: Play, card: CardSpec, where: str, direction: str) -> None:
    state = play.state
    if direction not in DIRECTIONS:
        raise Refused("unreadable")
    cells = beam(state.field, state.columns, read_cell(state, where), direction)
    _announce(play, card, cell=cells[0], direction=direction)
    for cell in cells:
        turn_up(play, cell, by="light")
    for pair in combinations(cells, 2):
        if state.match(*map(state.card, pair)) and may_take(play, pair):
            take(play, pair, "pair")
            break
    if len(cells) == 3 and in_order(map(state.card, cells)):
        take(play, cells, "sequence")
    for cell in cells:
        if state.card(cell).kind is CardKind.GRAVITY and may_take(play, [cell]):
            take(play, [cell], "gravity")
    asks = (Ask(cell, by_light=True) for cell in cells if state.card(cell).kind is CardKind.ACTION)
    _then(play, *asks, TurnBack())


def _belt(play: Play, card: CardSpec) -> None:
    _announce(play, card)
    _then(play, *(Give(seat, "belt") for seat in play.state.others()))


def _optical(play: Play, card: CardSpec, where: str) -> None:
    cell = read_cell(play.state, where, may_be_empty=True)
    cells = in_sight(play.state.field, play.state.columns, cell)
    if not cells:
        raise Refused("nothing_in_sight", cell=cell)
    _announce(play, card, cell=cell)
    _aim(play, Action.OPTICAL, cells)


def _far_telescope(play: Play, card: CardSpec) -> None:
    _announce(play, card)
    _aim(play, Action(str(card.action)), tuple(play.state.filled()))


def _aim(play: Play, telescope: Action, cells: tuple[int, ...]) -> None:
    _then(play, Look(telescope, min(LOOKS[telescope], len(cells)), cells))


def look(play: Play, task: Look, cell: int) -> None:
    state, left = play.state, task.left - 1
    if cell not in task.cells:
        raise Refused("already_looked" if cell in task.seen else "not_in_sight", cell=cell)
    play.tell(VedaEvent.AIMED, state.turn, cell=cell, action=task.action.value, left=left)
    play.whisper(VedaEvent.LOOKED, state.turn, **state.face(cell), action=task.action.value)
    if left:
        cells = tuple(other for other in task.cells if other != cell)
        _then(play, Look(task.action, left, cells, (*task.seen, cell)))


def _gravity(play: Play, card: CardSpec, group: str) -> None:
    state = play.state
    pair = next((pair for pair in pairs_in_hand(state, state.turn) if pair[0].group == group), None)
    if pair is None:
        raise Refused("no_pair_in_group", group=group)
    role, cards = pair[0].role, (pair[0].id, pair[1].id)
    if role not in MASSIVE:
        raise Refused("too_light", group=group)
    _announce(play, card, group=group, role=role.value, cards=list(cards))
    to_pile(play, state.turn, cards)
    neighbours = dict.fromkeys((state.others()[0], state.others()[-1]))
    _then(play, *(Give(seat, "gravity", role) for seat in neighbours))


def give(play: Play, task: Give, cards: tuple[str, ...], *, chosen: bool) -> None:
    to_pile(play, task.seat, cards)
    gift = {"to": play.state.turn, "cards": list(cards), "points": play.state.points(cards)}
    play.tell(VedaEvent.GAVE, task.seat, **gift, why=task.why, chosen=chosen)


# How many words follow the card's name, and what the card does with them.
_EFFECTS: dict[str, tuple[int, Callable[..., None]]] = {
    Action.ZERO: (0, _zero),
    Action.HOLE: (1, _hole),
    Action.LIGHT: (2, _light),
    Action.BELT: (0, _belt),
    Action.OPTICAL: (1, _optical),
    Action.RADIO: (0, _far_telescope),
    Action.XRAY: (0, _far_telescope),
    CardKind.GRAVITY: (1, _gravity),
}
