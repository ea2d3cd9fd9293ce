"""How often a listed word could be laid. It asks the planner and the rules, not the dealer."""

from collections.abc import Iterator
from contextlib import suppress

from games.engine.game import Refused
from games.engine.records import Record
from games.rules.underwood.dealer import unlaid
from games.rules.underwood.events import UnderwoodEvent
from games.rules.underwood.game import Underwood
from games.rules.underwood.planner import plan
from games.rules.underwood.state import UnderwoodState

_GAME = Underwood()


def listed_turns(record: Record) -> Iterator[bool]:
    """For each turn that began with a listed word still unlaid: whether one could be laid."""
    state, begins = _GAME.start(record.setup), True
    for move in record.moves:
        if begins and (left := unlaid(state.listed, state.earlier_words + state.words)):
            yield _can_lay_any(state, left)
        state, events = _GAME.apply(state, move)
        begins = any(event.kind == UnderwoodEvent.TURN_PASSED for event in events)


def _can_lay_any(state: UnderwoodState, words: list[str]) -> bool:
    view = _GAME.view(state, state.turn)
    for word in words:
        with suppress(Refused):
            _GAME.apply(state, plan(view, word, lambda _: ()).move)
            return True
    return False
