"""Underwood's implementation of `Game`."""

from games.engine.bots import Bot
from games.engine.events import Event
from games.engine.game import Outcome, Setup
from games.engine.moves import Story
from games.engine.rounds import TARGETS, Match
from games.engine.setups import Allowed, check_setup
from games.rules.underwood.bot import UnderwoodBot
from games.rules.underwood.cards import LETTERS, read_letters
from games.rules.underwood.dealer import read_listed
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
        letters, listed = LETTERS[language], tuple[str, ...]()
        if (deck := setup.deck) is not None:
            letters = letters if deck.keys() == {"words"} else read_letters(deck)
            listed = read_listed(deck["words"], letters) if "words" in deck else ()
        match = Match.begin(setup, default_target=100)
        return begin_round(language, letters, match, setup.deal, listed).state

    def apply(self, state: UnderwoodState, move: str) -> tuple[UnderwoodState, tuple[Event, ...]]:
        return Story(state).after(make_move, move)

    def outcome(self, state: UnderwoodState) -> Outcome:
        return state.match.outcome(state.turn, state.hands)
