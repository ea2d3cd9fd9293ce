"""Underwood's screens. A hand reaches a template only through `hands`."""

from typing import Any

from django.utils.translation import gettext

from games.rules.underwood.cards import UNDERWOOD
from games.rules.underwood.view import UnderwoodView
from games.tables.hands import hand_held, open_hands
from games.tables.players import TablePlayer
from games.tables.scenes import TableScene
from games.tables.underwood.appeals import APPEAL
from games.tables.underwood.clue_board import tiles_in_play
from games.tables.underwood.lists import lists_in
from games.tables.underwood.news import just_drawn, latest_news
from games.tables.underwood.prizes import KeyFaces, working
from games.tables.underwood.referee import WordDoubt
from vedaclass.rooms.activities import Viewer


class UnderwoodScene(TableScene):
    def shared_context(self) -> dict[str, Any]:
        session = self.session
        view: UnderwoodView = session.view(None)
        lists, appeal = lists_in(session.position.content), session.notes.get(APPEAL)
        return super().shared_context() | {
            "faces": KeyFaces(view.letters.prices, lists.titles),
            "working": working,
            "only": lists.only,
            "wordy": lists.wordy,
            "spelling": lists.spelling,
            "listed_count": len(lists.listed),
            "found": len(lists.listed.keys() & {word.text for word in view.all_words}),
            "open_hands": {seat: session.view(seat).hand for seat in open_hands(session)},
            "news": latest_news(session.position, lists),
            "appealed": appeal and appeal["word"],
            "doubts": appeal and [WordDoubt(**each) for each in appeal["doubts"]],
            "board_has_hands": any(player.needs_the_board for player in session.players),
        }

    def context(self, viewer: Viewer) -> dict[str, Any]:
        players = self.session.players
        view: UnderwoodView = self.session.view(hand_held(self.session, viewer))
        due = None if view.waiting_for is None else players[view.waiting_for]
        lists = lists_in(self.session.position.content)
        has_clues = lists.listed and view.in_round
        return super().context(viewer) | {
            "tiles": tiles_in_play(lists.listed, view, wordy=lists.wordy) if has_clues else (),
            "view": view,
            "due": due,
            "prompt": due and self._prompt(view, due),
            **self._hand(view),
        }

    def _hand(self, view: UnderwoodView) -> dict[str, Any]:
        if view.seat is None:
            return {"hand": (), "my_turn": False, "composing": False}
        drawn, cards = just_drawn(self.session.position, view.seat), []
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
