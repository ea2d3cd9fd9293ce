"""The five boards, and drawing a deal for one from any deck."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from games.engine.chance import Chance
from games.engine.game import BadSetup
from games.rules.veda.cards import COPIES, STAGES, Action, CardKind, Deck, all_copies, read_deck


@dataclass(frozen=True, slots=True)
class Board:
    cards: int
    columns: int
    actions: tuple[str, ...]
    gravity: int
    sequences: int
    # Steps to the end for players who remember six cards.
    steps_by_colour: int
    steps_exact: int

    def steps(self, match: str) -> int:
        return self.steps_exact if match == "exact" else self.steps_by_colour

    def options(self, match: str) -> dict[str, str | int]:
        """`Setup.options` for a game on this board."""
        cards = "all" if self.actions else "objects"
        return {"match": match, "cards": cards, "columns": self.columns}


BOARDS = {
    board.cards: board
    for board in (
        Board(16, 4, ("light", "light", "radio", "radio"), 0, 0, 27, 27),
        Board(24, 6, ("zero", "hole", "light", "radio", "optical"), 1, 0, 42, 44),
        Board(36, 6, tuple(map(str, Action)), 2, 1, 68, 84),
        Board(56, 8, (), 0, 0, 101, 183),
        Board(81, 9, tuple(map(str, Action)) * 2, 3, 2, 166, 295),
    )
}


@dataclass(frozen=True, slots=True)
class Lacks:
    """What a deck lacks for a board. More pairs stand in for all but objects."""

    objects: int
    actions: tuple[str, ...]
    sequences: int
    gravity: int

    @property
    def playable(self) -> bool:
        return self.objects == 0


def lacks(board: Board, deck: Mapping[str, Any] | None) -> Lacks:
    """`deck` is as in `Setup.deck`. Raises BadSetup if it cannot be read."""
    cards = read_deck(deck)
    special = [cards[card] for card in _special_cards(board, cards, Chance(0))]
    kinds = [card.kind for card in special]
    held = {card.action for card in special}
    return Lacks(
        objects=max(0, (board.cards - len(special)) // 2 - len(_objects(cards))),
        actions=tuple(action for action in dict.fromkeys(board.actions) if action not in held),
        sequences=board.sequences - kinds.count(CardKind.SEQUENCE) // len(STAGES),
        gravity=board.gravity - kinds.count(CardKind.GRAVITY),
    )


def draw_deal(board: Board, deck: Mapping[str, Any] | None, seed: int) -> tuple[str, ...]:
    """`Setup.deal` for the board. A spare odd cell is left out. Raises BadSetup."""
    cards, chance = read_deck(deck), Chance(seed, "board")
    special = _special_cards(board, cards, chance)
    pairs = (board.cards - len(special)) // 2
    objects = chance.shuffled(_objects(cards))[:pairs]
    if len(objects) < pairs:
        raise BadSetup(f"this board needs {pairs} objects, and the deck has {len(objects)}")
    return chance.shuffled((*special, *objects, *objects))


def _objects(deck: Deck) -> list[str]:
    return all_copies(deck, CardKind.OBJECT)[:: COPIES[CardKind.OBJECT]]


def _special_cards(board: Board, deck: Deck, chance: Chance) -> list[str]:
    cards = all_copies(deck, CardKind.GRAVITY)[: board.gravity]
    for action in dict.fromkeys(board.actions):
        if held := [card for card in sorted(deck) if deck[card].action == action]:
            cards += [chance.pick(held)] * board.actions.count(action)
    for stages in chance.shuffled(_whole_sequences(deck))[: board.sequences]:
        cards += stages
    return cards


def _whole_sequences(deck: Deck) -> list[list[str]]:
    sequences: dict[str, dict[int, str]] = {}
    for card in all_copies(deck, CardKind.SEQUENCE):
        sequences.setdefault(deck[card].sequence, {})[deck[card].stage] = card
    return [list(stages.values()) for stages in sequences.values() if len(stages) == len(STAGES)]
