"""What just happened, in a child's words. It reads only what everybody saw."""

from dataclasses import dataclass

from django.utils.translation import gettext

from games.engine.events import Event
from games.rules.underwood.cards import PRIZES
from games.rules.underwood.events import UnderwoodEvent
from games.tables.positions import Position
from games.tables.underwood.lists import TableWordLists
from games.tables.underwood.prizes import prize_face

_SOUNDS = {
    UnderwoodEvent.ROUND_ENDED: "win",
    UnderwoodEvent.LAID: "win",
    UnderwoodEvent.SWAPPED: "magic",
    UnderwoodEvent.ADDED: "flip",
}
# More than a turn can hold: four swaps, three words and a card for the ribbon.
_MOVES_READ = 10


@dataclass(frozen=True)
class UnderwoodNews:
    seat: int
    text: str
    sound: str


def latest_news(position: Position, lists: TableWordLists) -> UnderwoodNews | None:
    """All that the last seat to act has done in its turn."""
    seat, told = None, list[str]()
    for played in position.recent[-_MOVES_READ:]:
        for event in played.events:
            if event.kind == UnderwoodEvent.DEALT:
                seat, told = None, []
            elif event.only_for is None and (phrase := _phrase(event, lists)):
                seat, told = event.seat, [*told, phrase] if event.seat == seat else [phrase]
    if seat is None:
        return None
    kinds = {event.kind for event in position.last_events}
    sound = next((sound for kind, sound in _SOUNDS.items() if kind in kinds), "")
    return UnderwoodNews(seat, " · ".join(told[-3:]), sound)


def just_drawn(position: Position, seat: int) -> list[str]:
    """The seat's new cards, until it has moved."""
    events = (
        e for e in position.last_events if e.kind == UnderwoodEvent.GOT and e.only_for == seat
    )
    return [card for event in events for card in event.details["cards"]]


def _phrase(event: Event, lists: TableWordLists) -> str:
    details = {name: str(value).upper() for name, value in event.details.items()}
    if "word" in details:
        details["word"] = lists.spelling(event.details["word"]).upper()
    match event.kind:
        case UnderwoodEvent.TOOK_RIBBON:
            cards = len(event.details["cards"])
            return gettext("took %(cards)s from the ribbon") % {"cards": cards}
        case UnderwoodEvent.LAID:
            return gettext("laid %(word)s, +%(score)s") % details
        case UnderwoodEvent.SWAPPED:
            return gettext("swapped %(letter)s for the Underwood card in %(word)s") % details
        case UnderwoodEvent.ADDED:
            if (card := event.details["card"]) in PRIZES:
                details["card"] = prize_face(card, lists.titles).reward
            return gettext("gave %(card)s to the ribbon") % details
        case UnderwoodEvent.PASSED:
            return gettext("had no card for the ribbon")
        case UnderwoodEvent.SKIPPED:
            return gettext("missed a turn")
    return ""
