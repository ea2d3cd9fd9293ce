"""A class's answers and a late move, each in turns with the baseline, and one more phone."""

import asyncio
from collections import Counter, defaultdict
from functools import partial
from itertools import count
from time import perf_counter

from quiz.asking.models import Asked
from quiz.questions import Kind, Option, Question
from quiz.rounds.scores import Scores
from quiz.rounds.starting import start_quiz
from tests.benchmarks.devices import streaming, to_all_screens
from tests.benchmarks.figures import percentile, ratio
from tests.benchmarks.joining import milliseconds_a_join
from tests.benchmarks.playing import LateUnderwood, LateUno, LateVeda, devices_in, room_with_phones
from tests.benchmarks.serving import real_server

TINY = {"bursts": {3: 1, 6: 1}, "screens": 6, "games": 1, "moves": 4, "joins": 2}
# How many phones answer at once, and how many questions they answer.
BURSTS = {30: 20, 300: 5}
# Long enough for the screens to have been told of a burst, so that none of it falls on the next.
LULL_SECONDS = 0.4
BETWEEN_MOVES_SECONDS = 0.02
PLANETS = (Option("Марс"), *(Option(name, right=False) for name in ("Венера", "Земля", "Нептун")))
QUESTION = Question(Kind.CHOICE, "Какую планету называют красной?", PLANETS)

_numbers = count()


def measure(bursts=BURSTS, screens=30, games=8, moves=50, joins=20):
    asked, raw, ratios, lost = Asked.of_plain(QUESTION, "ru"), {}, [], 0
    with real_server() as server:
        for phones, questions in bursts.items():
            quiz = LiveQuiz(server.port, phones, questions, asked)
            took = {kind: percentile(each, 95) for kind, each in asyncio.run(quiz.play()).items()}
            raw |= {f"{kind}_{phones}_ms": figure for kind, figure in took.items()}
            ratios.append(ratio(took["answers"], took["baseline"]))
            lost += quiz.lost()
        play = partial(play_games, server.port, screens, moves, asked)
        real, bare, sizes, missing = play(LateVeda, games)
        for late in (LateUno, LateUnderwood):
            times, _, its_sizes, its_missing = play(late, max(1, games // 4))
            raw[f"{late.game}_move_ms"] = percentile(times, 95)
            raw[f"{late.game}_move_bytes_to_a_phone"] = sum(its_sizes) // len(its_sizes)
            missing += its_missing
        join_few, join_many = milliseconds_a_join(server, bursts, joins)
    return {
        "answers_vs_baseline": max(ratios),
        "move_vs_baseline": ratio(percentile(real, 95), percentile(bare, 95)),
        "join_300_vs_30": ratio(join_many, join_few),
        "lost": lost + missing,
        **raw,
        "join_30_cpu_ms": join_few,
        "join_300_cpu_ms": join_many,
        "move_ms": percentile(real, 95),
        "baseline_move_ms": percentile(bare, 95),
        "move_median_ms": percentile(real, 50),
        "baseline_move_median_ms": percentile(bare, 50),
        "move_bytes_to_a_phone": sum(sizes) // len(sizes),
    }


def play_games(port, screens, moves, asked, late, games):
    """The moves' seconds, the baseline's, the bytes sent to phones, and how many were lost."""
    real, bare, sizes, missing = [], [], [], 0
    for seed in range(games):
        game = late(port, screens, seed, moves)
        asyncio.run(play_in_turns(game, baseline_for(game.room, asked), real, bare, sizes))
        missing += game.moves_missing()
    return list(filter(None, real)), bare, sizes, missing + real.count(None)


def baseline_for(room, asked, screens="all"):
    address = f"/baseline/{room.pk}/{screens}/"
    row = {"teacher_id": room.teacher_id, "asked_id": asked.pk}
    return lambda device: device.post(address, number=next(_numbers), **row)


async def play_in_turns(game, baseline, real, bare, sizes):
    async with streaming(game.screens):
        while game.script and None not in real:
            real.append(await game.move())
            sizes += [phone.packed_size for phone in game.phones]
            snapshot = game.board.shown
            await asyncio.sleep(BETWEEN_MOVES_SECONDS)
            bare.append(await to_all_screens(game.screens, baseline(game.phones[0])))
            game.board.shown = snapshot
            await asyncio.sleep(BETWEEN_MOVES_SECONDS)


class LiveQuiz:
    """Every pupil answers for herself, so every answer is a row."""

    def __init__(self, port, phones, questions, asked):
        room, clients = room_with_phones(phones)
        # The first question warms the server up, and is not timed.
        self.quiz = start_quiz(room, [asked] * (questions + 1), "Планеты", by_teams=False)
        self.board, self.phones = devices_in(port, room, clients)
        self.members = dict(zip(self.phones, (each.member.pk for each in clients), strict=True))
        # Telling 300 phones is most of the baseline's work, so it is also timed without that.
        self.baselines = {
            "baseline": baseline_for(room, asked),
            "baseline_board_only": baseline_for(room, asked, "board"),
        }
        self.acknowledged, self.refused, self.revision = Counter(), 0, self.quiz.revision

    async def play(self):
        times = defaultdict(list)
        async with streaming([self.board, *self.phones]):
            for number in range(1, self.quiz.length + 1):
                asked_in = await self._go_on_to(b"asking")
                times["question"] += [asked_in] if number > 1 else []
                sends = {"answers": partial(self._answer, f"{number}.1"), **self.baselines}
                for kind, send in sends.items():
                    seconds = await self._at_once(send)
                    times[kind] += seconds if number > 1 else []
            await self._go_on_to(b"reveal")
        return times

    def lost(self):
        """Answers refused, or acknowledged but not once in both the log and the results."""
        logged, scores = (
            Counter(f"{a.number}.{a.attempt} {a.player}" for a in self.quiz.answers),
            Scores(self.quiz),
        )
        counted = Counter(
            f"{key} {player}"
            for verdicts in (scores.right, scores.wrong)
            for key, players in verdicts.items()
            for player in players
        )
        slots = {*self.acknowledged, *logged, *counted}
        kept = [self.acknowledged[slot] == logged[slot] == counted[slot] == 1 for slot in slots]
        return self.refused + kept.count(False)

    async def _answer(self, key, phone):
        address, member = f"/quiz/{self.quiz.pk}/answer/", self.members[phone]
        if taken := await phone.post(address, round=key, given=member % len(PLANETS)):
            self.acknowledged[f"{key} member:{member}"] += 1
        return taken

    async def _at_once(self, send):
        async def timed(phone):
            taken = await send(phone)
            self.refused += not taken
            return perf_counter() - began

        began = perf_counter()
        seconds = await asyncio.gather(*map(timed, self.phones))
        await asyncio.sleep(LULL_SECONDS)
        return seconds

    async def _go_on_to(self, stage):
        """As the teacher does, with her clicker. Seconds until the last screen has the stage."""
        while True:
            tap = self.board.post(f"/quiz/{self.quiz.pk}/step/", step="next", seen=self.revision)
            seconds = await to_all_screens([self.board, *self.phones], tap)
            assert seconds, "The quiz did not go on."
            self.revision += 1
            await asyncio.sleep(LULL_SECONDS / 5)
            if b'quiz quiz-%s"' % stage in self.board.shown:
                return seconds
