"""UNO's screens. A hand is in the context only for a screen that may show it."""

from functools import cached_property
from typing import Any

from games.rules.uno.cards import COLOURS, WILDS
from games.rules.uno.view import UnoView
from games.tables.hands import hand_held, open_hands
from games.tables.scenes import TableScene
from games.tables.uno.cards import COLOUR_NAMES, UnoFace, stacks_of
from games.tables.uno.news import news_of, sound_of
from games.tables.uno.pairs import Pairing
from games.tables.uno.tries import LOOKING, TRIED
from vedaclass.rooms.activities import Viewer


class UnoScene(TableScene):
    @cached_property
    def pairing(self) -> Pairing:
        return Pairing.of(self.session.position.content)

    def shared_context(self) -> dict[str, Any]:
        session, pairing = self.session, self.pairing
        view: UnoView = session.view(None)
        context = super().shared_context() | {"view": view, "paired": bool(pairing), "couples": ()}
        if view.scoring and not view.in_round:
            leftovers = [stacks_of(hand.cards, pairing) for hand in view.scoring.hands]
            return context | {"leftovers": leftovers}
        if LOOKING in session.notes:
            couples = sorted(pairing.both_sides(), key=lambda pair: pair[0].rich)
            return context | {"couples": couples}
        # Small cards with words could not be read: each hand is shown large, in its turn.
        laid_open = () if pairing else open_hands(session)
        return context | {
            "due": session.players[view.waiting_for or 0],
            "top": UnoFace(view.top, pairing),
            "colours": {colour: COLOUR_NAMES[colour] for colour in COLOURS},
            "open_hands": {seat: stacks_of(session.view(seat).hand) for seat in laid_open},
            "held": session.is_held,
            "news": news_of(session, pairing),
            "sound": sound_of(session),
            "has_tray": any(player.needs_the_board for player in session.players),
        }

    def context(self, viewer: Viewer) -> dict[str, Any]:
        session, context = self.session, super().context(viewer)
        # A phone of one's own has one large button instead.
        has_buttons = not context["own"] or context["own"].place != "phone"
        people = [each.number for each in session.players if has_buttons and not each.bot]
        context["callers"] = [seat for seat in people if session.plays(viewer, seat)]
        held = hand_held(session, viewer)
        return context | self._hand(held) | {"mismatch": self._mismatch(held)}

    def _mismatch(self, held: int | None) -> list[tuple[Any, Any]]:
        """The top card and the one wrongly tried, with their partners, where that hand shows."""
        session, pairing = self.session, self.pairing
        if TRIED not in session.notes:
            return []
        view: UnoView = session.view(None)
        if view.waiting_for not in (held, *open_hands(session)):
            return []
        cards = (view.top, session.notes[TRIED][-1])
        return [(UnoFace(card, pairing), pairing.side_of(card, other=True)) for card in cards]

    def _hand(self, seat: int | None) -> dict[str, Any]:
        if seat is None:
            return {"hand": (), "moves_now": False, "drawn": None}
        mine: UnoView = self.session.view(seat)
        moves_now = mine.waiting_for == seat and not self.session.is_held
        playable = mine.playable if moves_now else ()
        if self.pairing and moves_now and not mine.drawn:
            # Any card may be tried, so that none stands out.
            playable = mine.hand
        return {
            "holder": self.session.players[seat],
            "hand": stacks_of(mine.hand, self.pairing),
            "moves_now": moves_now,
            "playable": list(map(self.pairing.alias_of, playable)),
            "drawn": bool(mine.drawn),
            "wilds": [card for card in WILDS if card in playable],
        }
