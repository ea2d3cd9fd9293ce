"""What has just happened at an UNO table, in a child's words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.engine.events import Event
from games.rules.uno.events import UnoEvent
from games.tables.players import TablePlayer
from games.tables.session import GameSession
from games.tables.uno.cards import name_of
from games.tables.uno.pairs import Pairing

MOST_LINES = 3
_PLAIN = {
    UnoEvent.PASSED: gettext_lazy("The drawn card is kept."),
    UnoEvent.RACE: gettext_lazy("One card left!"),
    UnoEvent.SKIPPED: gettext_lazy("The turn is skipped."),
}
_CALLS = {
    "safe": gettext_lazy("“UNO!” in time."),
    "caught": gettext_lazy("“UNO!” first!"),
    "false": gettext_lazy("“UNO!” by mistake."),
}
_SOUNDS = (
    (UnoEvent.RACE, "ask"),
    (UnoEvent.CALLED, "magic"),
    (UnoEvent.PLAYED, "flip"),
    (UnoEvent.DREW, "miss"),
)


def news_of(session: GameSession, pairing: Pairing) -> list[tuple[TablePlayer, str]]:
    """Late calls are no news, and do not push the winning one off the screen."""
    for played in reversed(session.position.recent):
        lines: dict[int, list[str]] = {}
        for event in played.events:
            if event.seat is not None and event.seen_by(None) and (text := _told(event, pairing)):
                lines.setdefault(event.seat, []).append(text)
        if lines or not played.move.endswith(" call"):
            told = [(session.players[seat], " ".join(texts)) for seat, texts in lines.items()]
            return told[:MOST_LINES]
    return []


def sound_of(session: GameSession) -> str:
    kinds = {event.kind for event in session.position.last_events}
    return next((sound for kind, sound in _SOUNDS if kind in kinds), "")


def _told(event: Event, pairing: Pairing) -> str:
    details = event.details
    match event.kind:
        case UnoEvent.PLAYED:
            return _("Card: %(card)s.") % {"card": name_of(details["card"], pairing)}
        case UnoEvent.DREW:
            return ngettext("+%(count)s card.", "+%(count)s cards.", details["count"]) % details
        case UnoEvent.PASSED_OVER:
            return _("A turn is missed.")
        case UnoEvent.REVERSED:
            return (
                _("After the next team, play comes back.")
                if details["late"]
                else _("Play turns round.")
            )
        case UnoEvent.CALLED:
            return str(_CALLS.get(details["result"], ""))
    return str(next((text for kind, text in _PLAIN.items() if kind == event.kind), ""))
