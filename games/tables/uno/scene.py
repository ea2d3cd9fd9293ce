"""UNO's screens. A hand is in the context only for a screen that may show it."""

from typing import Any

from games.rules.uno.cards import COLOURS, WILDS
from games.rules.uno.view import UnoView
from games.tables.hands import hand_held, open_hands
from games.tables.scenes import TableScene
from games.tables.uno.cards import COLOUR_NAMES, UnoFace, stacks_of
from games.tables.uno.news import news_of, sound_of
from vedaclass.rooms.activities import Viewer


class UnoScene(TableScene):
    def shared_context(self) -> dict[str, Any]:
        session = self.session
        view: UnoView = session.view(None)
        context = super().shared_context() | {"view": view}
        if view.scoring and not view.in_round:
            return context | {"leftovers": [stacks_of(hand.cards) for hand in view.scoring.hands]}
        return context | {
            "due": session.players[view.waiting_for or 0],
            "top": UnoFace(view.top),
            "colours": {colour: COLOUR_NAMES[colour] for colour in COLOURS},
            "open_hands": {
                seat: stacks_of(session.view(seat).hand) for seat in open_hands(session)
            },
            "held": session.is_held,
            "news": news_of(session),
            "sound": sound_of(session),
            "has_tray": any(player.needs_the_board for player in session.players),
        }

    def context(self, viewer: Viewer) -> dict[str, Any]:
        session, context = self.session, super().context(viewer)
        # A phone of one's own has one large button instead.
        has_buttons = not context["own"] or context["own"].place != "phone"
        people = [each.number for each in session.players if has_buttons and not each.bot]
        context["callers"] = [seat for seat in people if session.plays(viewer, seat)]
        return context | self._hand(hand_held(session, viewer))

    def _hand(self, seat: int | None) -> dict[str, Any]:
        if seat is None:
            return {"hand": (), "moves_now": False, "drawn": None}
        mine: UnoView = self.session.view(seat)
        moves_now = mine.waiting_for == seat and not self.session.is_held
        playable = mine.playable if moves_now else ()
        return {
            "holder": self.session.players[seat],
            "hand": stacks_of(mine.hand),
            "moves_now": moves_now,
            "playable": playable,
            "drawn": mine.drawn,
            "wilds": [card for card in WILDS if card in playable],
        }
