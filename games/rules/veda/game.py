"""Veda-Universe's implementation of `Game`."""

from games.engine.bots import Bot
from games.engine.chance import Chance
from games.engine.events import Event
from games.engine.game import Outcome, Setup
from games.engine.moves import Story, leaders
from games.engine.setups import Allowed, check_deal, check_setup
from games.rules.veda.bot import VedaBot
from games.rules.veda.cards import CardKind, Deck, all_copies, read_deck
from games.rules.veda.legal import legal_moves
from games.rules.veda.moves import make_move
from games.rules.veda.state import VedaState
from games.rules.veda.view import view

OPTIONS: dict[str, Allowed] = {
    "match": ("colour", "exact"),
    "cards": ("all", "objects"),
    "columns": range(1, 101),
}
SIMPLE_GAME_PAIRS = 28


class Veda:
    name = "veda"
    version = 1
    seats = range(2, 9)
    bot: Bot = VedaBot()

    legal_moves = staticmethod(legal_moves)
    view = staticmethod(view)

    def start(self, setup: Setup) -> VedaState:
        check_setup(setup, self.seats, OPTIONS)
        deck, simple = read_deck(setup.deck), setup.options.get("cards") == "objects"
        cards = all_copies(deck, CardKind.OBJECT) if simple else all_copies(deck)
        deal = _shuffle(cards, setup.seed, simple) if setup.deal is None else tuple(setup.deal)
        check_deal(deal, cards)
        return VedaState(
            deck=deck,
            exact=setup.options.get("match") == "exact",
            columns=int(setup.options.get("columns", 8 if simple else 9)),
            field=deal,
            copies=_copies(deck, deal, setup.seed),
            marks=(None,) * len(deal),
            hands=((),) * setup.seats,
            piles=((),) * setup.seats,
            turn=setup.first,
        )

    def apply(self, state: VedaState, move: str) -> tuple[VedaState, tuple[Event, ...]]:
        return Story(state).after(make_move, move)

    def outcome(self, state: VedaState) -> Outcome:
        winners = leaders(state.scores) if state.over else ()
        return Outcome(state.over, state.waiting_for, state.scores, state.hands, winners)


def _shuffle(cards: list[str], seed: int, simple: bool) -> tuple[str, ...]:
    chance = Chance(seed, "deal", 1)
    if simple:
        cards = list(chance.shuffled(cards[::2])[:SIMPLE_GAME_PAIRS] * 2)
    return chance.shuffled(cards)


def _copies(deck: Deck, deal: tuple[str, ...], seed: int) -> tuple[int, ...]:
    """Each card's copy, at random, so that it does not betray its twin."""
    chance = Chance(seed, "copies")
    last: dict[str, int] = {}
    copies = []
    for card in deal:
        if deck[card].kind in (CardKind.OBJECT, CardKind.ACTION):
            last[card] = 1 - last[card] if card in last else chance.below(2)
        copies.append(last.get(card, 0))
    return tuple(copies)
