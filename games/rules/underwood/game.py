"""Underwood's implementation of `Game`."""

from games.engine.bots import Bot
from games.engine.events import Event
from games.engine.game import Outcome, Setup
from games.engine.moves import Story
from games.engine.rounds import TARGETS, Match
from games.engine.setups import Allowed, check_setup
from games.rules.underwood.bot import UnderwoodBot
from games.rules.underwood.cards import LETTERS, read_letters
from games.rules.underwood.moves import begin_round, legal_moves, make_move
from games.rules.underwood.state import UnderwoodState
from games.rules.underwood.view import view

OPTIONS: dict[str, Allowed] = {"letters": tuple(LETTERS), "target": TARGETS}


class Underwood:
    name = "underwood"
    version = 1
    seats = range(2, 11)
    bot: Bot = UnderwoodBot()

    legal_moves = staticmethod(legal_moves)
    view = staticmethod(view)

    def start(self, setup: Setup) -> UnderwoodState:
        check_setup(setup, self.seats, OPTIONS)
        language = str(setup.options.get("letters", "ru"))
        letters = LETTERS[language] if setup.deck is None else read_letters(setup.deck)
        match = Match.begin(setup, default_target=100)
        return begin_round(language, letters, match, setup.deal).state

    def apply(self, state: UnderwoodState, move: str) -> tuple[UnderwoodState, tuple[Event, ...]]:
        return Story(state).after(make_move, move)

    def outcome(self, state: UnderwoodState) -> Outcome:
        return state.match.outcome(state.turn, state.hands)
