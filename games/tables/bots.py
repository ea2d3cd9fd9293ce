"""Bots at a stored table. Their turn is a due time on the room."""

from typing import TYPE_CHECKING, Any

from games.engine.bots import Level, Shout, Sight
from games.engine.chance import Chance
from games.engine.simulation import sight_of
from games.tables.players import TablePlayer

if TYPE_CHECKING:
    from games.tables.session import GameSession

# Seconds for which the last move of the last circle stays on show.
LAST_LOOK = 4.0


def next_pause(sitting: "GameSession") -> float | None:
    """Seconds until the table acts by itself, or None if it will not."""
    if sitting.table.over:
        return None
    if sitting.time_is_up:
        return LAST_LOOK
    if shout := _first_shout(sitting):
        return sitting.host.shout_pause(sitting, shout.after_ms / 1000)
    if sitting.is_held:
        return sitting.host.hold(sitting)
    return sitting.host.bot_pause(sitting) if _bot_due(sitting) else None


def take_turn(sitting: "GameSession") -> None:
    if sitting.time_is_up:
        sitting.wind_up()
    elif shout := _first_shout(sitting):
        sitting.play(shout.move)
    elif sitting.is_held:
        sitting.release()
    elif player := _bot_due(sitting):
        sitting.play(sitting.position.game.bot.choose(Level(player.bot), sight_at(sitting, player)))


def _bot_due(sitting: "GameSession") -> TablePlayer | None:
    seat = None if sitting.table.bots_paused else sitting.outcome.waiting_for
    return sitting.players[seat] if seat is not None and sitting.players[seat].bot else None


def _first_shout(sitting: "GameSession") -> Shout | None:
    game, state = sitting.position.game, sitting.position.state
    shouts = (
        game.bot.shout(Level(player.bot), sight_at(sitting, player))
        for player in sitting.players
        if player.bot and not sitting.table.bots_paused and game.legal_moves(state, player.number)
    )
    return min(filter(None, shouts), key=lambda shout: shout.after_ms, default=None)


def sight_at(sitting: "GameSession", player: TablePlayer) -> Sight[Any]:
    position = sitting.position
    events = (event for played in position.recent for event in played.events)
    # Drawn by the move's number, so that a shout is the same when it is timed and when it is made.
    chance = Chance(position.setup.seed, "bot", player.number, position.moves)
    wordbook = sitting.host.wordbook(position)
    return sight_of(position.game, position.state, player.number, events, chance, wordbook)
