"""Many rooms in one process, each with a move a second, against one room alone."""

import asyncio
from random import Random
from time import perf_counter

import psutil

from tests.benchmarks.devices import streaming
from tests.benchmarks.figures import percentile, ratio
from tests.benchmarks.playing import LateVeda
from tests.benchmarks.serving import real_server
from vedaclass.system.processes import raise_open_file_limit

TINY = {"screens": 14, "in_a_room": 6, "seconds": 2}


def measure(screens=1000, in_a_room=30, seconds=30):
    raise_open_file_limit()
    sizes = [min(in_a_room, screens - seated) for seated in range(0, screens, in_a_room)]
    with real_server() as server:
        process = psutil.Process(server.process.pid)
        # One room plays alone before the crowd and one after, in case the machine's pace drifts.
        before, after, *crowd = (
            LateVeda(server.port, size, seed, seconds)
            for seed, size in enumerate([in_a_room, in_a_room, *sizes])
        )
        few, _, _ = asyncio.run(lesson([before], process))
        many, rss, busy = asyncio.run(lesson(crowd, process))
        few += asyncio.run(lesson([after], process))[0]
    lost = (few + many).count(None) + sum(game.moves_missing() for game in (before, after, *crowd))
    few, many = ([seconds for seconds in each if seconds] for each in (few, many))
    return {
        "move_1000_vs_30": ratio(percentile(many, 95), percentile(few, 95)),
        "rss_mb": round(rss / 1e6, 1),
        "lost": lost,
        "move_1000_ms": percentile(many, 95),
        "move_30_ms": percentile(few, 95),
        "move_1000_median_ms": percentile(many, 50),
        "move_30_median_ms": percentile(few, 50),
        "moves": len(many),
        "server_cpu_ms_a_move": round(1000 * busy / len(many), 2),
    }


async def lesson(games, process):
    """Each move's seconds, the server's memory at its most, and its processor time."""
    async with streaming([screen for game in games for screen in game.screens]):
        busy, rss = _processor_seconds(process), 0
        playing = asyncio.gather(*(move_each_second(game) for game in games))
        while not playing.done():
            rss = max(rss, process.memory_info().rss)
            await asyncio.wait([playing], timeout=1)
        times = [seconds for room in playing.result() for seconds in room]
        return times, rss, _processor_seconds(process) - busy


async def move_each_second(game):
    """At a random moment of each second: rooms do not take turns, so moves do collide."""
    chance, began, times = Random(game.moves_stored + game.room.pk * 1000), perf_counter(), []
    for second in range(len(game.script)):
        await asyncio.sleep(began + second + chance.random() - perf_counter())
        times.append(None if None in times else await game.move())
    return times


def _processor_seconds(process):
    spent = process.cpu_times()
    return spent.user + spent.system
