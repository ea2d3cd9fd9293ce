"""What the bots at a stored table see, and which of them speaks out of turn."""

from collections.abc import Iterable
from typing import Any

from games.engine.bots import Level, Shout, Sight, Wordbook
from games.engine.chance import Chance
from games.engine.simulation import sight_of
from games.tables.players import TablePlayer
from games.tables.positions import Position


def first_shout(position: Position, bots: Iterable[TablePlayer], words: Wordbook) -> Shout | None:
    shouts = (
        position.game.bot.shout(Level(player.bot), sight_at(position, player, words))
        for player in bots
        if position.game.legal_moves(position.state, player.number)
    )
    return min(filter(None, shouts), key=lambda shout: shout.after_ms, default=None)


def sight_at(position: Position, player: TablePlayer, words: Wordbook) -> Sight[Any]:
    events = (event for played in position.recent for event in played.events)
    # Drawn by the move's number, so that a shout is the same when it is timed and when it is made.
    chance = Chance(position.setup.seed, "bot", player.number, position.moves)
    return sight_of(position.game, position.state, player.number, events, chance, words)
