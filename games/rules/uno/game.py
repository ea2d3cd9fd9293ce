"""UNO's implementation of `Game`."""

from games.engine.bots import Bot
from games.engine.events import Event
from games.engine.game import BadSetup, Outcome, Setup
from games.engine.moves import Story
from games.engine.rounds import TARGETS, Match
from games.engine.setups import Allowed, check_setup
from games.rules.uno.bot import UnoBot
from games.rules.uno.moves import begin_round, legal_moves, make_move
from games.rules.uno.state import HouseRules, UnoState
from games.rules.uno.view import view

OPTIONS: dict[str, Allowed] = {
    "reverse": ("late", "at-once"),
    "wild4": ("any-time", "no-colour"),
    "target": TARGETS,
}


class Uno:
    name = "uno"
    version = 1
    seats = range(2, 11)
    bot: Bot = UnoBot()

    legal_moves = staticmethod(legal_moves)
    view = staticmethod(view)

    def start(self, setup: Setup) -> UnoState:
        check_setup(setup, self.seats, OPTIONS)
        if setup.deck is not None:
            raise BadSetup("UNO is played with its standard deck only")
        rules = HouseRules(
            late_reverse=setup.options.get("reverse") != "at-once",
            wild4_any_time=setup.options.get("wild4") != "no-colour",
        )
        return begin_round(rules, Match.begin(setup, default_target=500), setup.deal).state

    def apply(self, state: UnoState, move: str) -> tuple[UnoState, tuple[Event, ...]]:
        return Story(state).after(make_move, move)

    def outcome(self, state: UnoState) -> Outcome:
        return state.match.outcome(state.turn, state.hands)
