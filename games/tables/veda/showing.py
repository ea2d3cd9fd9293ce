"""The cards that are in view just now: on the field, and large beside it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from games.decks.faces import Face, face_of
from games.rules.veda.cards import CardKind
from games.rules.veda.events import VedaEvent
from games.tables.players import TablePlayer
from games.tables.veda.phase import NoteKey, VedaStatus
from games.tables.veda.powers import power_of


@dataclass(frozen=True, slots=True)
class Shown:
    cell: int
    at: str
    face: Face
    text: str
    # The move that opened it.
    opened: int
    taken_by: TablePlayer | None = None


def open_to_all(moment: VedaStatus) -> list[Shown]:
    """Face up, just taken, or turned back but not yet seen; in the order opened."""
    face_up = [{"cell": f.cell, "card": f.card, "copy": f.copy} for f in moment.view.face_up]
    cards = [_shown(moment, face) for face in (*face_up, *moment.turned_back())]
    for event in () if moment.notes.get(NoteKey.SEEN) or moment.aiming else moment.events:
        if event.kind == VedaEvent.TOOK and event.seat is not None:
            taker = moment.sitting.players[event.seat]
            cards += [_shown(moment, face, taker) for face in event.details["faces"]]
    return sorted(cards, key=lambda card: card.opened)


def through_telescope(moment: VedaStatus) -> list[Shown]:
    """Secret: only for a screen that `sees_telescope`."""
    return [_shown(moment, event.details) for event in moment.looks(VedaEvent.LOOKED)]


def _shown(
    moment: VedaStatus, card: Mapping[str, Any], taken_by: TablePlayer | None = None
) -> Shown:
    cell, face = card["cell"], face_of(moment.deck, card["card"], card["copy"])
    opened, answered = _since_opened(moment, cell)
    if face.kind != CardKind.ACTION:
        young = moment.young and face.line
        # Another fact each time that it is opened.
        text = face.line if young or not face.facts else face.facts[opened % len(face.facts)]
    elif answered:
        text = power_of(moment.deck, card["card"]).does
    else:
        # Its picture and name are the answer, until that has been shown.
        asked = moment.view.question
        shown = asked is not None and asked.cell == cell and moment.notes.get(NoteKey.REVEALED)
        face, text = face.veiled() if card["copy"] and not shown else face, ""
    return Shown(cell, moment.coordinates.name_of(cell), face, text, opened, taken_by)


def _since_opened(moment: VedaStatus, cell: int) -> tuple[int, bool]:
    answered = False
    for played in reversed(moment.sitting.position.recent):
        for event in reversed(played.events):
            if event.details.get("cell") != cell:
                continue
            if event.kind in (VedaEvent.OPENED, VedaEvent.LOOKED):
                return played.number, answered
            answered = answered or event.kind == VedaEvent.ANSWERED
    return 0, False
