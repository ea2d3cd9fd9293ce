"""A move at an UNO table, where another seat's call makes nothing stale."""

from games.engine.game import Refused
from games.engine.moves import ParsedMove, read_move
from games.tables.decorators import Tap, change_view
from games.tables.models import Table
from games.tables.session import GameSession
from games.tables.uno.pairs import Pairing
from games.tables.uno.tries import end_look, try_card
from vedaclass.rooms.models import Stale


@change_view("uno", any_revision=True)
def move(tap: Tap, session: GameSession) -> None:
    pairing = Pairing.of(session.position.content)
    words = tap.data.get("move", "").split()
    text = " ".join([*words[:2], *map(pairing.card_called, words[2:3]), *words[3:]])
    read = read_move(text, len(session.players))
    if not isinstance(read, ParsedMove) or read.verb == "deal":
        raise Refused("unreadable")
    since = _moves_since(tap.table, tap.data.get("head", ""))
    # Its own call since then means a double tap.
    if text in since or any(not each.endswith(" call") for each in since):
        raise Stale
    tap.must_play(session, read.seat)
    session.host.check(session, tap.viewer, text)
    if pairing and read.verb == "play" and read.words:
        try_card(session, pairing, read.seat, read.words[0], text)
    else:
        session.play(text)


@change_view("uno", any_revision=True)
def begin(tap: Tap, session: GameSession) -> None:
    if not tap.table.room.solo:
        tap.must_be_teacher()
    end_look(session)


def _moves_since(table: Table, head: str) -> list[str]:
    if head == table.head:
        return []
    latest = list(table.moves.order_by("-number").values_list("made_on", "text")[:20])
    for count, (made_on, _) in enumerate(latest, 1):
        if made_on == head:
            return [text for _, text in latest[:count]]
    raise Stale
