"""A position, and what the rules ask of one."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations
from typing import Any

from games.rules.veda.cards import (
    ATTRACTS,
    LOOKS,
    MASSIVE,
    STAGES,
    Action,
    CardKind,
    CardSpec,
    Deck,
    Role,
)


class Step(StrEnum):
    FIRST = "first"
    SECOND = "second"
    THIRD = "third"  # a sequence's third card
    BONUS = "bonus"


@dataclass(frozen=True, slots=True)
class Ask:
    cell: int
    by_light: bool = False


@dataclass(frozen=True, slots=True)
class Look:
    action: Action
    left: int
    cells: tuple[int, ...]
    seen: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Give:
    seat: int
    why: str  # "zero", "belt" or "gravity"
    pulled_by: Role = Role.NONE


@dataclass(frozen=True, slots=True)
class TurnBack:
    """What the light opened turns back once its questions are answered."""


Task = Ask | Look | Give | TurnBack


@dataclass(frozen=True, slots=True)
class VedaState:
    deck: Deck
    exact: bool
    columns: int
    field: tuple[str | None, ...]
    copies: tuple[int, ...]
    marks: tuple[int | None, ...]
    hands: tuple[tuple[str, ...], ...]
    piles: tuple[tuple[str, ...], ...]
    turn: int
    frozen: frozenset[int] = frozenset()
    face_up: tuple[int, ...] = ()
    # Face-up action cards whose answer was marked wrong.
    missed: tuple[int, ...] = ()
    step: Step = Step.FIRST
    # What is left of this step, in order, and the step that follows it.
    tasks: tuple[Task, ...] = ()
    next_step: Step | None = Step.SECOND
    # The action card that the first step opened and won.
    won_first: str | None = None
    over: bool = False

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def task(self) -> Task | None:
        return self.tasks[0] if self.tasks else None

    @property
    def waiting_for(self) -> int | None:
        if self.over:
            return None
        return self.task.seat if isinstance(self.task, Give) else self.turn

    @property
    def scores(self) -> tuple[int, ...]:
        held = zip(self.hands, self.piles, strict=True)
        return tuple(self.points(hand + pile) for hand, pile in held)

    def points(self, cards: Iterable[str]) -> int:
        return sum(self.deck[card].points for card in cards)

    def card(self, cell: int) -> CardSpec:
        return self.deck[self.field[cell] or ""]

    def face(self, cell: int) -> dict[str, Any]:
        return {"cell": cell, "card": self.field[cell], "copy": self.copies[cell]}

    def faces(self, cells: Iterable[int]) -> list[dict[str, Any]]:
        return [self.face(cell) for cell in cells]

    def hand(self, seat: int) -> list[CardSpec]:
        return [self.deck[card] for card in self.hands[seat]]

    def filled(self) -> list[int]:
        return [cell for cell, card in enumerate(self.field) if card]

    def face_down(self) -> list[int]:
        return [cell for cell in self.filled() if cell not in self.face_up]

    def others(self) -> list[int]:
        """The other seats, clockwise from the player."""
        return [(self.turn + away) % self.seats for away in range(1, self.seats)]

    def match(self, one: CardSpec, other: CardSpec) -> bool:
        return one.matches(other, self.exact)

    def has_role(self, seat: int, *roles: Role) -> bool:
        return any(card.role in roles for card in self.hand(seat))


def hindrance(card: CardSpec, mark: int | None, seat: int, hand: list[CardSpec]) -> str | None:
    """Why the seat may not take the card, or None if it may."""
    if card.kind is CardKind.GRAVITY:
        if any(held.kind is CardKind.GRAVITY for held in hand):
            return "has_gravity"
        return None if any(held.role in MASSIVE for held in hand) else "no_mass"
    if card.kind is not CardKind.SEQUENCE and mark not in (None, seat):
        return "marked"
    if card.action is Action.HOLE and any(held.action is Action.HOLE for held in hand):
        return "has_hole"
    return None


def in_order(cards: Iterable[CardSpec]) -> bool:
    """Whether the cards are I, or I and II, or I, II and III, of one colour."""
    row = list(cards)
    return all(
        card.stage == stage and card.sequence == row[0].sequence
        for stage, card in enumerate(row, start=1)
    )


def pairs_in_hand(state: VedaState, seat: int) -> list[tuple[CardSpec, CardSpec]]:
    """The hand's matching pairs, earliest first."""
    return [pair for pair in combinations(state.hand(seat), 2) if state.match(*pair)]


def gifts(state: VedaState, give: Give) -> list[tuple[str, ...]]:
    """The different things that the seat could give, each with its ids sorted."""
    hand = state.hand(give.seat)
    things: list[tuple[str, ...]]
    if give.why == Action.ZERO:
        things = [(card.id,) for card in hand if card.role is Role.STAR]
    elif give.why == Action.BELT:
        things = [(card.id,) for card in hand if card.action in LOOKS]
    else:
        things = [
            tuple(sorted((one.id, other.id)))
            for one, other in pairs_in_hand(state, give.seat)
            if one.role in ATTRACTS[give.pulled_by]
        ]
    return list(dict.fromkeys(things))


def anything_to_take(state: VedaState) -> bool:
    """Whether some seat could still take a card, with hands and marks as they stand."""
    stages: dict[str, set[int]] = {}
    marks_on: dict[str, list[int | None]] = {}
    for cell in state.filled():
        card, mark = state.card(cell), state.marks[cell]
        if card.kind is CardKind.ACTION:
            return True
        if card.kind is CardKind.SEQUENCE:
            stages.setdefault(card.sequence, set()).add(card.stage)
        elif likeness := card.likeness(state.exact):
            earlier = marks_on.setdefault(likeness, [])
            if any(None in (mark, other) or mark == other for other in earlier):
                return True
            earlier.append(mark)
        elif any(not hindrance(card, mark, seat, state.hand(seat)) for seat in range(state.seats)):
            return True
    return set(STAGES) in stages.values()
