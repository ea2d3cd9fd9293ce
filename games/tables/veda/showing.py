"""The cards that are in view just now: on the field, large beside it, and in the hands."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.decks.faces import Face, face_of
from games.rules.veda.cards import CardKind
from games.rules.veda.events import VedaEvent
from games.tables.players import TablePlayer
from games.tables.veda.phase import NoteKey, Phase, VedaStatus
from games.tables.veda.powers import power_of

# With more stacks than its share of these, a hand is stacked by colour.
ROOM_FOR_STACKS = 44


@dataclass(frozen=True, slots=True)
class Shown:
    cell: int
    at: str
    face: Face
    text: str
    # The move that opened it.
    opened: int
    taken_by: TablePlayer | None = None


class FieldCell(NamedTuple):
    number: int
    name: str
    row: int
    column: int
    state: str
    light: str
    disabled: bool
    face: Face | None
    # The colour and the name of the team whose black hole is on it.
    hole: tuple[str, str] | None


def field_rows(status: VedaStatus, in_view: Mapping[int, Shown]) -> list[tuple[FieldCell, ...]]:
    """A move changes a row or two, so the others need not be drawn again."""
    chosen, targets, columns = status.chosen(), status.targets(), status.view.columns
    dims = status.phase in (Phase.AIMING, Phase.DIRECTION, Phase.LOOKING)
    holes = {each.number: (each.colour, each.name) for each in status.session.players}
    cells = []
    for cell in status.view.cells:
        number, shown = cell.number, in_view.get(cell.number)
        state = ("won" if shown.taken_by else "up") if shown else "" if cell.filled else "gap"
        light = "chosen" if number in chosen else dims and ("lit" if number in targets else "dim")
        place = status.coordinates.name_of(number), *divmod(number, columns)
        disabled, face = not cell.filled and number not in targets, shown.face if shown else None
        hole = None if cell.mark is None else holes[cell.mark]
        cells.append(FieldCell(number, *place, state, light or "", disabled, face, hole))
    return [tuple(cells[at : at + columns]) for at in range(0, len(cells), columns)]


def open_to_all(status: VedaStatus) -> list[Shown]:
    """Face up, just taken, or turned back but not yet seen; in the order opened."""
    face_up = [{"cell": f.cell, "card": f.card, "copy": f.copy} for f in status.view.face_up]
    cards = [_shown(status, face) for face in (*face_up, *status.turned_back())]
    for event in () if status.notes.get(NoteKey.SEEN) or status.aiming else status.events:
        if event.kind == VedaEvent.TOOK and event.seat is not None:
            taker = status.session.players[event.seat]
            cards += [_shown(status, face, taker) for face in event.details["faces"]]
    return sorted(cards, key=lambda card: card.opened)


def through_telescope(status: VedaStatus) -> list[Shown]:
    """Secret: only for a screen that `sees_telescope`."""
    return [_shown(status, event.details) for event in status.looks(VedaEvent.LOOKED)]


def stacks_of(status: VedaStatus, seat: int) -> tuple[tuple[Face, str, int], ...]:
    """A hand in stacks: the top card of each, the names of its cards, and their number."""
    cards, seats = status.deck["cards"], status.view.seats
    crowded = len(set(seats[seat].hand)) > ROOM_FOR_STACKS // len(seats)
    stacks: dict[tuple[str, str], list[str]] = {}
    for key in sorted(seats[seat].hand, key=lambda key: cards[key]["position"]):
        group = cards[key].get("group")
        stacks.setdefault(("group", group) if crowded and group else ("card", key), []).append(key)
    return tuple(
        (
            face_of(status.deck, keys[0]),
            ", ".join(cards[key]["name"] for key in dict.fromkeys(keys)),
            len(keys),
        )
        for keys in stacks.values()
    )


def _shown(
    status: VedaStatus, card: Mapping[str, Any], taken_by: TablePlayer | None = None
) -> Shown:
    cell, face = card["cell"], face_of(status.deck, card["card"], card["copy"])
    opened, answered = _since_opened(status, cell)
    if face.kind != CardKind.ACTION:
        young = status.young and face.line
        # Another fact each time that it is opened.
        text = face.line if young or not face.facts else face.facts[opened % len(face.facts)]
    elif answered:
        text = power_of(status.deck, card["card"]).does
    else:
        # Its picture and name are the answer, until that has been shown.
        asked = status.view.question
        shown = asked is not None and asked.cell == cell and status.notes.get(NoteKey.REVEALED)
        face, text = face.veiled() if card["copy"] and not shown else face, ""
    return Shown(cell, status.coordinates.name_of(cell), face, text, opened, taken_by)


def _since_opened(status: VedaStatus, cell: int) -> tuple[int, bool]:
    answered = False
    for played in reversed(status.session.position.recent):
        for event in reversed(played.events):
            if event.details.get("cell") != cell:
                continue
            if event.kind in (VedaEvent.OPENED, VedaEvent.LOOKED):
                return played.number, answered
            answered = answered or event.kind == VedaEvent.ANSWERED
    return 0, False
