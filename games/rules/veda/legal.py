"""Every move that a seat may make now."""

from collections.abc import Iterator

from games.rules.veda.cards import MASSIVE, Action, CardKind
from games.rules.veda.field import DIRECTIONS, in_sight
from games.rules.veda.state import Ask, Give, Look, Step, VedaState, gifts, pairs_in_hand


def legal_moves(state: VedaState, seat: int) -> list[str]:
    if seat != state.waiting_for:
        return []
    return [f"{seat} {words}" for words in _moves(state)]


def _moves(state: VedaState) -> Iterator[str]:
    task = state.task
    if isinstance(task, Ask):
        yield from ("right", "wrong")
    elif isinstance(task, Look):
        yield from (f"look {cell}" for cell in task.cells)
    elif isinstance(task, Give):
        yield from (f"give {' '.join(cards)}" for cards in gifts(state, task))
        if task.why == "zero":
            yield "freeze"
    else:
        yield from (f"open {cell}" for cell in state.face_down())
        for name, targets in playable(state).items():
            if name == Action.LIGHT:
                yield from (f"play light {cell} {way}" for cell in targets for way in DIRECTIONS)
            else:
                yield from [f"play {name} {target}" for target in targets] or [f"play {name}"]


def playable(state: VedaState) -> dict[str, tuple[int | str, ...]]:
    """What the player may play now, each with its cells or groups; none if it needs none."""
    if state.over or state.tasks or state.step is Step.THIRD:
        return {}
    names = dict.fromkeys(str(card.played_as) for card in state.hand(state.turn) if card.played_as)
    targets = {name: _targets(state, name) for name in names}
    return {name: tuple(aims or ()) for name, aims in targets.items() if aims is None or aims}


def _targets(state: VedaState, name: str) -> list[int] | list[str] | None:
    if name == Action.HOLE:
        return [cell for cell in state.filled() if state.marks[cell] is None]
    if name == Action.LIGHT:
        return state.filled()
    if name == Action.OPTICAL:
        cells = range(len(state.field))
        return [cell for cell in cells if in_sight(state.field, state.columns, cell)]
    if name == CardKind.GRAVITY:
        pairs = pairs_in_hand(state, state.turn)
        return list(dict.fromkeys(card.group for card, _ in pairs if card.role in MASSIVE))
    return None
