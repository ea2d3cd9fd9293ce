"""Bringing a table or a quiz to a given moment."""

from games.engine.bots import Level
from games.tables.bots import sight_at
from games.tables.models import Table
from games.tables.session import changing
from quiz.rounds import pace
from tests.games.tables.seating import fresh


def play_until(table, reached):
    """Bots move for everyone."""
    with changing(fresh(table), None) as sitting:
        while not reached(sitting):
            sight = sight_at(
                sitting.position,
                sitting.players[sitting.outcome.waiting_for or 0],
                sitting.host.wordbook(sitting.position),
            )
            sitting.play(sitting.position.game.bot.choose(Level.HARD, sight))
    return fresh(table)


def with_notes(table, **notes):
    Table.objects.filter(pk=table.pk).update(notes=notes)
    return fresh(table)


def take_steps(quiz, *steps):
    for step in steps:
        pace.take_step(quiz, step, str(quiz.revision))
    return quiz
