"""The real server is killed in mid-lesson, again and again. What it acknowledged is there once."""

import random
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlencode

import pytest
from django.db import connection, connections

from games.engine.bots import Level
from games.tables.models import Table
from quiz.asking.models import Answer
from quiz.questions import Kind, Option, Question
from quiz.rounds.models import Quiz, Stage
from quiz.rounds.players import player_key
from quiz.rounds.starting import start_quiz
from tests.benchmarks.playing import open_table, room_with_phones, whole_game
from tests.cast import client_of
from tests.quiz.rounds.classroom import make_set

KILLS = 50
PHONES = 6
TOKEN = "t" * 32


class Killed(Exception):
    pass


class Screen:
    def __init__(self, server, client, name):
        cookies = {key: each.value for key, each in client.cookies.items()} | {"csrftoken": TOKEN}
        self.port = server.port
        self.headers = {
            "Cookie": "; ".join(f"{key}={value}" for key, value in cookies.items()),
            "Content-Type": "application/x-www-form-urlencoded",
            "X-CSRFToken": TOKEN,
            "X-Screen": name,
        }

    def ask(self, address, form=None):
        link = HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            link.request("POST" if form else "GET", address, form and urlencode(form), self.headers)
            answer = link.getresponse()
            return answer, answer.read().decode()
        except (ConnectionError, HTTPException) as error:
            raise Killed from error
        finally:
            link.close()

    def tap(self, address, form):
        """Whether it was acknowledged, rather than found stale or too early."""
        answer, text = self.ask(address, form)
        if answer.getheader("X-Notice") and text.startswith("One moment"):
            # UNO leaves time for a shout.
            time.sleep(0.05)
            return False
        assert answer.status == 204, (address, form, answer.status, text)
        return not answer.getheader("X-Stale")


def read(rows):
    """Holding the database open would spare the next server its recovery."""
    try:
        return rows.get()
    finally:
        connections.close_all()


class Game:
    """A teacher taps out games that bots have worked out beforehand."""

    def __init__(self, server, teacher, name, **choices):
        self.teacher, self.name, self.choices = teacher, name, choices
        self.board = Screen(server, client_of(teacher), "board")
        self.acknowledged = self.cut_off = self.games = 0
        self.begin()

    def begin(self):
        self.games += 1
        self.table = open_table(self.name, self.games, self.teacher, teams=2, **self.choices)
        self.script = list(whole_game(self.table, Level.EASY))
        self.made, self.unanswered = 0, None

    def go_on(self):
        """False once the game is over."""
        if self.made == len(self.script):
            return False
        _, shown = self.board.ask(f"/rooms/{self.table.room_id}/board/now/")
        address = f"/tables/{self.table.pk}"
        seen = {"seen": re.search(r'name="seen" value="(\d+)"', shown)[1]}
        if re.search(r'data-phase="(looked|look-away)"', shown):
            self.board.tap(f"{address}/veda/go-on/", seen)
            return True
        move = self.script[self.made]
        if (verb := move.split()[1]) in ("right", "wrong"):
            self.unanswered = f"{address}/veda/mark/", {**seen, "right": "yes" * (verb == "right")}
        else:
            self.unanswered = f"{address}/move/", {**seen, "move": move}
        if self.board.tap(*self.unanswered):
            self.made += 1
            self.acknowledged += 1
        self.unanswered = None
        return True

    def check(self):
        stored = self.stored()
        assert stored == self.script[: len(stored)]
        assert self.made <= len(stored) <= self.made + bool(self.unanswered)
        if self.unanswered:
            # She saw no answer, so she taps again: it counts only if the first did not.
            self.cut_off += 1
            taken = self.board.tap(*self.unanswered)
            assert not (taken and len(stored) > self.made)
            self.made, self.unanswered = len(stored) + taken, None
        assert self.stored() == self.script[: self.made]
        marks = [move.endswith("right") for move in self.stored() if move[2:] in ("right", "wrong")]
        logged = Answer.objects.filter(activity=self.table.activity_id).order_by("pk")
        assert list(logged.values_list("right", flat=True)) == marks
        if self.made == len(self.script):
            assert Table.objects.get(pk=self.table.pk).over
            self.begin()

    def stored(self):
        return list(self.table.moves.values_list("text", flat=True))


class LiveQuiz:
    """Phones answer each question all at once, each with a number that nobody else sends."""

    def __init__(self, server):
        room, phones = room_with_phones(PHONES)
        questions = [Question(Kind.NUMBER, f"{n} + 0", (Option(str(n)),)) for n in range(600)]
        asked = make_set(room.teacher, questions).questions.all()
        self.quiz = start_quiz(room, asked, "Sums", by_teams=False)
        self.board = Screen(server, client_of(room.teacher), "board")
        self.phones = {
            player_key(self.quiz, phone.member.pk, None): Screen(server, phone, "hand")
            for phone in phones
        }
        self.given, self.unanswered, self.revision, self.cut_off = {}, set(), 0, 0

    @property
    def acknowledged(self):
        return len(self.given)

    def go_on(self):
        quiz = read(Quiz.objects.filter(pk=self.quiz.pk))
        if quiz.stage == Stage.ASKING:
            slots = [f"{quiz.number}.1 {player}" for player in self.phones]
            with ThreadPoolExecutor(PHONES) as together:
                list(together.map(self.answer, (slot for slot in slots if slot not in self.given)))
        self.board.tap(f"/quiz/{quiz.pk}/step/", {"step": "next", "seen": quiz.revision})
        self.revision = quiz.revision + 1
        return not quiz.over

    def answer(self, slot):
        key, player = slot.split()
        self.unanswered.add(slot)
        form = {"round": key, "given": self.number_for(slot)}
        self.phones[player].tap(f"/quiz/{self.quiz.pk}/answer/", form)
        self.given[slot] = form["given"]
        self.unanswered.remove(slot)

    @staticmethod
    def number_for(slot):
        return re.sub(r"\D", "", slot)

    def check(self):
        assert Quiz.objects.get(pk=self.quiz.pk).revision - self.revision in (0, 1)
        self.revision = Quiz.objects.get(pk=self.quiz.pk).revision
        assert [each for each in self.stored() if each[0] not in self.unanswered] == self.expected()
        for slot in sorted(self.unanswered):
            self.cut_off += 1
            self.answer(slot)
        assert self.stored() == self.expected()

    def stored(self):
        return sorted((f"{a.number}.{a.attempt} {a.player}", a.given) for a in self.quiz.answers)

    def expected(self):
        return sorted(self.given.items())


def play_until_killed(activity, stopped):
    try:
        while activity.go_on():
            pass
    except Killed:
        assert stopped.is_set(), "The server dropped a request while it was alive."


@pytest.mark.slow
def test_fifty_kills_lose_nothing_and_double_nothing(server, teacher):
    chance = random.Random(50)
    activities = [
        Game(server, teacher, "veda", cards=81, briefing=False),
        Game(server, teacher, "uno"),
        Game(server, teacher, "underwood"),
        LiveQuiz(server),
    ]
    for kill in range(KILLS):
        connections.close_all()
        # Each takes a turn to be waited for, since some are slower to warm up than others.
        watched, stopped = activities[kill % len(activities)], threading.Event()
        enough = watched.acknowledged + chance.randint(1, 8)
        with ThreadPoolExecutor(len(activities)) as threads:
            playing = {
                each: threads.submit(play_until_killed, each, stopped) for each in activities
            }
            while watched.acknowledged < enough and not playing[watched].done():
                time.sleep(0.002)
            time.sleep(chance.uniform(0, 0.15))
            stopped.set()
            server.kill()
        for each in playing.values():
            each.result()
        server.start()
        for activity in activities:
            activity.check()

    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            assert cursor.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    counts = [(each.acknowledged, each.cut_off) for each in activities]
    print("Acknowledged, and cut off by a kill:", counts)
    assert all(acknowledged >= KILLS // len(activities) for acknowledged, _ in counts)
    assert sum(cut_off for _, cut_off in counts) >= KILLS // 2
