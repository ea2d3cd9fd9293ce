"""Veda-Universe's bots. `easy` and `hard` think alike, but remember more or fewer cards."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from games.engine.bots import Level, Shout, Sight
from games.rules.veda.cards import ATTRACTS, LOOKS, Action, CardKind, CardSpec, Role
from games.rules.veda.events import VedaEvent
from games.rules.veda.field import DIRECTIONS, beam, in_sight
from games.rules.veda.state import Step, hindrance, in_order
from games.rules.veda.view import Giving, VedaView

CARDS_REMEMBERED = {Level.EASY: 4, Level.HARD: 20}
PERCENT_RIGHT = {Level.RANDOM: 50, Level.EASY: 60, Level.HARD: 90}


class VedaBot:
    def choose(self, level: Level, sight: Sight[VedaView]) -> str:
        if sight.view.question:
            right = sight.chance.happens(PERCENT_RIGHT[level])
            return f"{sight.seat} {'right' if right else 'wrong'}"
        if level is Level.RANDOM:
            return sight.chance.pick(sight.moves)
        return f"{sight.seat} {_Mind(sight, CARDS_REMEMBERED[level]).move()}"

    def shout(self, level: Level, sight: Sight[VedaView]) -> Shout | None:
        return None


def remembered(sight: Sight[VedaView], most: int) -> dict[int, CardSpec]:
    """The face-down cards that the seat saw last, by cell."""
    view, known = sight.view, dict[int, CardSpec]()
    for event in reversed(sight.events):
        if event.kind in (VedaEvent.OPENED, VedaEvent.LOOKED) and len(known) < most:
            cell = view.cells[event.details["cell"]]
            if cell.filled and not cell.face:
                known[cell.number] = view.deck[event.details["card"]]
    return known


class _Mind:
    """One decision."""

    def __init__(self, sight: Sight[VedaView], memory: int) -> None:
        view = self.view = sight.view
        self.seat, self.chance = sight.seat, sight.chance
        self.hands = [[view.deck[card] for card in seat.hand] for seat in view.seats]
        self.field = [cell.filled for cell in view.cells]
        self.known = remembered(sight, memory)
        self.face_down = [cell.number for cell in view.cells if cell.filled and not cell.face]
        self.free = {cell: card for cell, card in self.known.items() if self._may_take(cell, card)}

    def move(self) -> str:
        if self.view.giving:
            return self._gift(self.view.giving)
        if self.view.looking:
            return f"look {self._new_among(self.view.looking.cells)}"
        cell = next(self._worth_opening(), None)
        # A first step is kept for opening, as its card may match one that is remembered.
        if cell is None and self.view.step is not Step.FIRST and (play := next(self._plays(), "")):
            return f"play {play}"
        return f"open {self._new_among(self.face_down) if cell is None else cell}"

    def _may_take(self, cell: int, card: CardSpec) -> bool:
        return not hindrance(card, self.view.cells[cell].mark, self.seat, self.hands[self.seat])

    def _match(self, one: CardSpec, other: CardSpec) -> bool:
        return one.matches(other, self.view.exact)

    def _new_among(self, cells: Sequence[int]) -> int:
        return self.chance.pick([cell for cell in cells if cell not in self.known] or cells)

    def _worth_opening(self) -> Iterator[int]:
        view, free = self.view, self.free
        opened = [view.deck[face.card] for face in view.face_up]
        if view.step is Step.FIRST:
            staged = [cell for cell, card in free.items() if card.stage]
            yield from (
                row[0] for row in permutations(staged, 3) if in_order(map(free.__getitem__, row))
            )
            dearest = sorted(free, key=lambda cell: -free[cell].points)
            yield from (
                one
                for one, other in combinations(dearest, 2)
                if self._match(free[one], free[other])
            )
        elif opened and view.step is not Step.BONUS:
            yield from (cell for cell, card in free.items() if in_order([*opened, card]))
            if view.step is Step.THIRD:
                return
            if self._may_take(view.face_up[0].cell, opened[0]):
                yield from (cell for cell, card in free.items() if self._match(opened[0], card))
        yield from (
            cell for cell, card in free.items() if card.kind in (CardKind.ACTION, CardKind.GRAVITY)
        )

    def _gift(self, giving: Giving) -> str:
        cheapest = min(giving.choices, key=lambda cards: self.view.deck[cards[0]].points)
        # A star given costs its points twice over, which is more than a turn brings.
        return "freeze" if giving.may_freeze else f"give {' '.join(cheapest)}"

    def _plays(self) -> Iterator[str]:
        """The cards worth playing, best first."""
        playable = self.view.playable
        others = [
            card for seat, hand in enumerate(self.hands) if seat != self.seat for card in hand
        ]
        yield from (
            f"gravity {group}" for group in playable.get("gravity", ()) if self._pulls(group)
        )
        if Action.BELT in playable and any(card.action in LOOKS for card in others):
            yield "belt"
        if Action.ZERO in playable and any(
            card.role is Role.STAR for card in self.hands[self.seat]
        ):
            yield "zero"
        if Action.LIGHT in playable:
            yield self._light([int(cell) for cell in playable[Action.LIGHT]])
        if len(self.face_down) - len(self.known) >= 3:
            yield from (name for name in (Action.XRAY, Action.RADIO) if name in playable)
            if Action.OPTICAL in playable:
                stands = [int(cell) for cell in playable[Action.OPTICAL]]
                yield f"optical {max(self.chance.shuffled(stands), key=self._new_in_sight)}"
        if worth := [
            cell
            for cell in self.free
            if cell in playable.get(Action.HOLE, ()) and self.free[cell].group
        ]:
            yield f"hole {max(worth, key=lambda cell: self.free[cell].points)}"

    def _pulls(self, group: int | str) -> bool:
        role = next(card.role for card in self.hands[self.seat] if card.group == group)
        neighbours = (self.hands[(self.seat + away) % len(self.hands)] for away in (1, -1))
        pairs = (pair for hand in neighbours for pair in combinations(hand, 2))
        return any(self._match(one, other) and one.role in ATTRACTS[role] for one, other in pairs)

    def _light(self, cells: list[int]) -> str:
        def promise(aim: tuple[int, str]) -> int:
            line = beam(self.field, self.view.columns, *aim)
            cards = [self.free[cell] for cell in line if cell in self.free]
            pair = any(self._match(*two) for two in combinations(cards, 2))
            return 10 * pair + len(line) + sum(cell not in self.known for cell in line)

        aims = [
            (cell, direction) for cell in self.chance.shuffled(cells) for direction in DIRECTIONS
        ]
        return "light {} {}".format(*max(aims, key=promise))

    def _new_in_sight(self, cell: int) -> int:
        return sum(seen not in self.known for seen in in_sight(self.field, self.view.columns, cell))
