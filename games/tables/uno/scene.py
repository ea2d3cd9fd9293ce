"""UNO's screens. A hand is in the context only for a screen that may show it."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from games.rules.uno.cards import COLOURS, WILDS
from games.rules.uno.view import UnoView
from games.tables.hands import hand_held, open_hands, unshown_at_the_end
from games.tables.players import TablePlayer
from games.tables.scenes import TableScene
from games.tables.uno.news import news_of, sound_of
from vedaclass.rooms.activities import Viewer


@dataclass(frozen=True, slots=True)
class UnoPlace:
    player: TablePlayer
    cards: int
    score: int
    # Empty unless the hand is open and this screen has room for it.
    hand: tuple[str, ...]
    may_call: bool


@dataclass(frozen=True, slots=True)
class Held:
    card: str
    copies: int
    playable: bool
    wild: bool


class UnoScene(TableScene):
    template = "uno/screen.html"

    def context(self, viewer: Viewer) -> dict[str, Any]:
        sitting = self.sitting
        view: UnoView = sitting.view(None)
        players, places = sitting.players, self._places(view, viewer)
        if view.scoring and not view.in_round:
            return {
                "view": view,
                "unshown": unshown_at_the_end(sitting, viewer),
                "winners": [players[seat] for seat in view.scoring.winners],
                "leftovers": list(zip(places, view.scoring.hands, strict=True)),
            }
        half = (len(places) + 1) // 2
        return {
            "view": view,
            # Clockwise round the table: along the top, and back along the bottom.
            "rows": (places[:half], places[half:]),
            "due": players[view.waiting_for or 0],
            "racer": None if view.racer is None else players[view.racer],
            "held": sitting.is_held,
            "news": news_of(sitting),
            "sound": sound_of(sitting),
            "has_tray": any(player.needs_the_board for player in players),
            **self._hand(hand_held(sitting, viewer)),
        }

    def _places(self, view: UnoView, viewer: Viewer) -> list[UnoPlace]:
        sitting = self.sitting
        shown = open_hands(sitting) if viewer.screen == "board" else []
        own = sitting.seat_of(viewer)
        # A phone of one's own has one large button instead.
        has_buttons = own is None or sitting.players[own].place != "phone"
        return [
            UnoPlace(
                player,
                seat.cards,
                seat.score,
                sitting.view(seat.number).hand if seat.number in shown else (),
                has_buttons and not player.bot and sitting.plays(viewer, seat.number),
            )
            for player, seat in zip(sitting.players, view.seats, strict=True)
        ]

    def _hand(self, seat: int | None) -> dict[str, Any]:
        if seat is None:
            return {}
        mine: UnoView = self.sitting.view(seat)
        moves_now = mine.waiting_for == seat and not self.sitting.is_held
        playable = mine.playable if moves_now else ()
        return {
            "holder": self.sitting.players[seat],
            "hand": [
                Held(card, copies, card in playable, card in WILDS)
                for card, copies in Counter(mine.hand).items()
            ],
            "moves_now": moves_now,
            "can_play": bool(playable),
            "drawn": mine.drawn,
            "wilds": [card for card in WILDS if card in playable],
            "colours": COLOURS,
        }
