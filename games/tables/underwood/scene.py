"""Underwood's screens. A hand reaches a template only through `hands`."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext

from games.rules.underwood.cards import UNDERWOOD, Word
from games.rules.underwood.state import RoundScore
from games.rules.underwood.view import UnderwoodSeat, UnderwoodView
from games.tables.hands import hand_held, open_hands, unshown_at_the_end
from games.tables.players import TablePlayer
from games.tables.scenes import TableScene
from games.tables.underwood.appeals import APPEAL
from games.tables.underwood.lists import lists_in
from games.tables.underwood.news import just_drawn, latest_news
from games.tables.underwood.referee import WordDoubt
from vedaclass.rooms.activities import Viewer


@dataclass(frozen=True)
class SheetLine:
    """A word on a team's sheet, with the letters that this screen may swap into it."""

    word: Word
    swaps: tuple[str, ...]
    is_newest: bool


@dataclass(frozen=True)
class Sheet:
    player: TablePlayer
    seat: UnderwoodSeat
    lines: list[SheetLine]
    open_hand: tuple[str, ...]
    tally: RoundScore | None
    words_made: list[Word]

    @property
    def pending(self) -> int:
        """What this round's words are worth, until the round is scored."""
        return 0 if self.tally else sum(line.word.score for line in self.lines)


class UnderwoodScene(TableScene):
    template = "underwood/screen.html"

    def context(self, viewer: Viewer) -> dict[str, Any]:
        sitting = self.sitting
        players, lists = sitting.players, lists_in(sitting.position.content)
        view: UnderwoodView = sitting.view(hand_held(sitting, viewer))
        due = None if view.waiting_for is None else players[view.waiting_for]
        news, appeal = latest_news(sitting.position, lists.titles), sitting.notes.get(APPEAL)
        out = view.scoring.out if view.scoring else None
        return {
            "view": view,
            "prices": view.letters.prices,
            "titles": lists.titles,
            "only": lists.only and lists.only.title,
            "due": due,
            "prompt": due and self._prompt(view, due),
            "news": news,
            "news_of": news and players[news.seat],
            "appeal": appeal and (appeal["word"], [WordDoubt(**each) for each in appeal["doubts"]]),
            "sheets": [self._sheet(view, player) for player in players],
            "unshown": unshown_at_the_end(sitting, viewer),
            "went_out": None if out is None else players[out],
            "board_has_hands": any(player.needs_the_board for player in players),
            **self._hand(view),
        }

    def _hand(self, view: UnderwoodView) -> dict[str, Any]:
        if view.seat is None:
            return {}
        drawn, cards = just_drawn(self.sitting.position, view.seat), []
        for card in view.hand:
            cards.append((card, card in drawn))
            if card in drawn:
                drawn.remove(card)
        my_turn = view.seat == view.waiting_for
        return {
            "hand": cards,
            "my_turn": my_turn,
            "composing": not my_turn or view.words_left > 0,
            # A half-typed word outlives other teams' moves, but not the laying of a word.
            "draft_id": f"{view.seat}-{view.round}-{len(view.seats[view.seat].words)}",
            "alphabet": sorted(view.letters.prices) if UNDERWOOD in view.hand else (),
        }

    def _sheet(self, view: UnderwoodView, player: TablePlayer) -> Sheet:
        number = player.number
        lines = [
            SheetLine(
                word,
                tuple(letter for letter, where in view.swaps.items() if where == place),
                place == len(view.words) - 1,
            )
            for place, word in enumerate(view.words)
            if word.seat == number
        ]
        lies_open = number in open_hands(self.sitting) and number != view.seat
        return Sheet(
            player,
            view.seats[number],
            lines,
            self.sitting.view(number).hand if lies_open else (),
            view.scoring.tallies[number] if view.scoring else None,
            [word for word in view.all_words if word.seat == number] if view.over else [],
        )

    @staticmethod
    def _prompt(view: UnderwoodView, due: TablePlayer) -> str:
        if due.bot:
            return gettext("The bot is looking for a word…")
        if view.seat is not None and view.seat != due.number:
            return gettext("Their turn. Get your word ready!")
        if view.seat is None and due.is_behind_a_cover:
            return gettext("Your turn. Everyone else, look away!")
        if not view.words_left:
            if view.may_pass:
                return gettext("You have no card for the ribbon. End your turn.")
            return gettext("Now give one card to the ribbon.")
        return gettext("Make a word, then give a card to the ribbon.")
