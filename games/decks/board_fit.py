"""Which boards a deck can fill, and what it lacks for the others, in a teacher's words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext, ngettext, pgettext

from games.rules.veda.boards import BOARDS, Board, Lacks, lacks


@dataclass(frozen=True, slots=True)
class Fit:
    cards: int
    lacking: list[str]
    left_out: str


def lacking(frozen: Mapping[str, Any], board_name: int | str) -> list[str]:
    """Why a frozen deck cannot fill a board such as "36". Empty when it can."""
    missing = _lacks(frozen, BOARDS[int(board_name)]).objects
    sentence = ngettext("Add %(count)s more pair.", "Add %(count)s more pairs.", missing)
    return [sentence % {"count": missing}] if missing else []


def left_out(frozen: Mapping[str, Any], board_name: int | str) -> str:
    """The board's special cards that the deck lacks. They never stop a game."""
    # To someone with only words and their translations, "gravity" would say nothing.
    if all(card["kind"] == "object" for card in frozen["cards"].values()):
        return ""
    board = BOARDS[int(board_name)]
    missing = _lacks(frozen, board)
    parts = []
    if missing.actions:
        none = set(missing.actions) == set(board.actions)
        parts.append(pgettext("replaced", "action cards") if none else gettext("some action cards"))
    if missing.sequences:
        none = missing.sequences == board.sequences
        parts.append(pgettext("replaced", "sequences") if none else gettext("a second sequence"))
    if missing.gravity:
        parts.append(pgettext("replaced", "gravity"))
    return gettext("Pairs stand in for: %(cards)s.") % {"cards": ", ".join(parts)} if parts else ""


def fits(frozen: Mapping[str, Any]) -> list[Fit]:
    return [Fit(cards, lacking(frozen, cards), left_out(frozen, cards)) for cards in BOARDS]


def _lacks(frozen: Mapping[str, Any], board: Board) -> Lacks:
    if not frozen["cards"]:
        return Lacks(board.cards // 2, board.actions, board.sequences, board.gravity)
    return lacks(board, frozen)
