"""Moves at a stored table: read from the database, applied, and committed. No screen is painted."""

from itertools import count, islice
from time import perf_counter

from django.utils import timezone

from games.engine.bots import Level
from games.tables.bots import sight_at
from games.tables.models import Table
from games.tables.session import GameSession, changing
from tests.benchmarks.figures import percentile, ratio
from tests.benchmarks.playing import new_teacher, open_table, store, whole_game
from vedaclass.rooms.models import Room
from vedaclass.rooms.timers import run_due

TINY = {"tables": 1, "late": 30}
EARLY = 10
# So many moves round move 10 and round move 500 are timed at each table.
WINDOW = 11
# Bots and options that make a game outlast 500 moves.
LONG_GAMES = {
    "veda": (Level.RANDOM, {"briefing": False, "match": "exact"}),
    "uno": (Level.EASY, {}),
    "underwood": (Level.RANDOM, {"teams": 8, "target": 100}),
}


def measure(tables=8, late=500):
    teacher, raw, ratios = new_teacher(), {}, []
    for game in LONG_GAMES:
        pairs = islice(long_games(teacher, game, late + WINDOW), tables)
        times = [each for pair in pairs for each in early_and_late(*pair, late)]
        first, last = (percentile(each, 50) for each in zip(*times, strict=True))
        raw |= {f"{game}_move_10_ms": first, f"{game}_move_500_ms": last}
        ratios.append(ratio(last, first))
    moves, turns = [], []
    for seed in range(tables):
        against_hard_bot(teacher, seed, moves, turns)
    return {
        "move_500_vs_10": max(ratios),
        "bot_vs_move": ratio(percentile(turns, 50), percentile(moves, 50)),
        **raw,
        "bot_turn_ms": percentile(turns, 50),
        "bot_turn_p95_ms": percentile(turns, 95),
        "ordinary_move_ms": percentile(moves, 50),
    }


def long_games(teacher, game, least):
    """Two tables with one deal, and that deal's moves."""
    level, choices = LONG_GAMES[game]
    for seed in count():
        table = open_table(game, seed, teacher, **choices)
        if len(moves := whole_game(table, level)) > least:
            yield table, open_table(game, seed, teacher, **choices), moves


def early_and_late(young, old, moves, late):
    """The two tables move in turns, so that both meet the machine in the same mood."""
    first, last = EARLY - 1 - WINDOW // 2, late - 1 - WINDOW // 2
    store(young, moves[:first])
    store(old, moves[:last])
    for step in range(WINDOW):
        yield timed_move(young, moves[first + step]), timed_move(old, moves[last + step])


def timed_move(table, move):
    began = perf_counter()
    with changing(Table.objects.select_related("room").get(pk=table.pk), None) as sitting:
        sitting.play(move)
    return perf_counter() - began


def against_hard_bot(teacher, seed, moves, turns):
    """A game of Underwood in which the children's seat plays what a hard bot would."""
    table = open_table("underwood", seed, teacher, teams=2, player1="hard")
    while not (sitting := GameSession(Table.objects.get(pk=table.pk))).outcome.over:
        if sitting.outcome.waiting_for == 1:
            Room.objects.filter(pk=table.room_id).update(due_at=timezone.now())
            began = perf_counter()
            run_due()
            turns.append(perf_counter() - began)
        else:
            sight = sight_at(
                sitting.position, sitting.players[0], sitting.host.wordbook(sitting.position)
            )
            moves.append(timed_move(table, sitting.position.game.bot.choose(Level.HARD, sight)))
