"""What a seat or an onlooker may see."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.engine.moves import leaders
from games.rules.veda.cards import Action, CardKind, Deck, Role
from games.rules.veda.legal import playable
from games.rules.veda.state import Ask, Give, Look, Step, VedaState, gifts


@dataclass(frozen=True, slots=True)
class OpenCard:
    """A card on the field, seen from the front."""

    cell: int
    card: str
    # An action card's copy 0 asks what the term means; copy 1 asks for the term.
    copy: int
    # Copy 1 of an action card hides its name and picture until the answer is marked.
    veiled: bool


@dataclass(frozen=True, slots=True)
class Cell:
    number: int
    filled: bool
    face: OpenCard | None  # None unless the card lies face up
    mark: int | None  # the seat whose black hole is on it


@dataclass(frozen=True, slots=True)
class VedaSeat:
    number: int
    hand: tuple[str, ...]
    pile: tuple[str, ...]
    score: int
    frozen: bool


@dataclass(frozen=True, slots=True)
class Looking:
    action: Action
    left: int
    cells: tuple[int, ...]  # where the next look may go
    looked_at: tuple[int, ...]
    seen: tuple[OpenCard, ...]  # empty for all but the player


@dataclass(frozen=True, slots=True)
class Giving:
    seat: int
    to: int
    why: str  # "zero", "belt" or "gravity"
    choices: tuple[tuple[str, ...], ...]
    may_freeze: bool
    pulled_by: Role


@dataclass(frozen=True, slots=True)
class VedaView:
    seat: int | None
    deck: Deck
    exact: bool
    columns: int
    cells: tuple[Cell, ...]
    face_up: tuple[OpenCard, ...]  # in the order opened
    seats: tuple[VedaSeat, ...]
    turn: int
    waiting_for: int | None
    step: Step
    # At most one of these three is pending.
    question: OpenCard | None
    looking: Looking | None
    giving: Giving | None
    # The word after "play", and the cells (for gravity: groups) that it may aim at.
    playable: Mapping[str, tuple[int | str, ...]]
    over: bool
    winners: tuple[int, ...]


def view(state: VedaState, seat: int | None) -> VedaView:
    task, scores = state.task, state.scores
    faces = {cell: _face(state, cell) for cell in state.face_up}
    return VedaView(
        seat=seat,
        deck=state.deck,
        exact=state.exact,
        columns=state.columns,
        cells=tuple(
            Cell(cell, card is not None, faces.get(cell), state.marks[cell])
            for cell, card in enumerate(state.field)
        ),
        face_up=tuple(faces.values()),
        seats=tuple(
            VedaSeat(
                number, state.hands[number], state.piles[number], score, number in state.frozen
            )
            for number, score in enumerate(scores)
        ),
        turn=state.turn,
        waiting_for=state.waiting_for,
        step=state.step,
        question=faces[task.cell] if isinstance(task, Ask) else None,
        looking=_looking(state, task, seat) if isinstance(task, Look) else None,
        giving=_giving(state, task) if isinstance(task, Give) else None,
        playable=playable(state),
        over=state.over,
        winners=leaders(scores) if state.over else (),
    )


def _face(state: VedaState, cell: int) -> OpenCard:
    card, copy = state.card(cell), state.copies[cell]
    veiled = card.kind is CardKind.ACTION and copy == 1 and cell not in state.missed
    return OpenCard(cell, card.id, copy, veiled)


def _looking(state: VedaState, task: Look, seat: int | None) -> Looking:
    seen = tuple(_face(state, cell) for cell in task.seen if seat == state.turn)
    return Looking(task.action, task.left, task.cells, task.seen, seen)


def _giving(state: VedaState, task: Give) -> Giving:
    choices = tuple(gifts(state, task))
    return Giving(task.seat, state.turn, task.why, choices, task.why == "zero", task.pulled_by)
