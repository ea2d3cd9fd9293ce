"""A 45-minute lesson for 28 children with no phones, with each game, on a simulated clock.

Time passes by moving every stored time back by the pace estimate of what has just been done.
The browser taps the plan, the lesson's parts and each part's first question. The other questions
and the moves go to the same addresses as bare requests, which takes far less time.
"""

import json
import time
from collections import defaultdict
from datetime import timedelta
from itertools import pairwise

import pytest
from django.db.models import F
from django.utils import timezone
from playwright.sync_api import expect

from games.engine.bots import Level, Wordbook
from games.lessons.models import GATHERING_MINUTES, SUMMARY_MINUTES, Lesson
from games.lessons.results import report_of
from games.tables.bots import sight_at
from games.tables.models import CALLED, Table
from games.tables.session import GameSession
from games.tables.stars import stars_at
from games.tables.veda.form import QUESTION_SECONDS, STEP_SECONDS
from games.tables.veda.phase import Phase, VedaStatus
from quiz.asking.models import Answer
from quiz.marking import solution
from quiz.rounds.estimate import DISCUSSION, seconds_for
from quiz.rounds.models import Quiz
from tests.browser.screens import assert_fits, shot
from tests.cast import client_of, make_class
from tests.games.lessons.teaching import sums
from tests.games.tables.seating import tap
from vedaclass.rooms.models import Room
from vedaclass.rooms.timers import run_due

CHILDREN, DIFFER = 28, 2
# Once, an Underwood team thinks for this many seconds.
LONG_TURN = 240


class SimulatedLesson:
    def __init__(self, page, lesson):
        self.page, self.pk, self.room_id = page, lesson.pk, lesson.room_id
        self.begun, self.passed, self.shifted, self.thought = time.monotonic(), 0.0, 0.0, 0.0
        self.moves = self.questions = 0
        self.client, self.parts_tapped = client_of(lesson.teacher), set()

    @property
    def room(self):
        return Room.objects.get(pk=self.room_id)

    @property
    def lesson(self):
        return Lesson.objects.get(pk=self.pk)

    def spend(self, seconds):
        self.passed += seconds
        ahead = max(0, self.passed - self.shifted - (time.monotonic() - self.begun))
        self.shifted += ahead
        room, by = self.room, timedelta(seconds=ahead)
        with room.changing():
            room._set_times_back(by)
            Answer.objects.filter(activity__room=room).update(at=F("at") - by)

    def wait(self, seconds):
        self.spend(seconds)
        run_due()

    def stamp(self):
        return Room.objects.values_list("activity", "activity__revision").get(pk=self.room_id)

    def press(self, selector):
        """Once the board has caught up with the room."""
        if isinstance(shown := self.room.playing(), Quiz | Table):
            seen = self.page.locator(f"[name=seen][value='{shown.revision}']")
            seen.first.wait_for(state="attached")
        before = self.stamp()
        self.page.locator(selector).first.click()
        for _ in range(600):
            if self.stamp() != before:
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"Nothing happened after {self.passed} s")

    def post(self, table, address, **data):
        """The server's own clock may have called a question first."""
        response = tap(self.client, table, address, seen=table.revision, **data)
        assert self.stamp() != (table.activity_id, table.revision), response.content

    def step(self, quiz):
        data = {"step": "next", "seen": Quiz.objects.get(pk=quiz.pk).revision}
        assert self.client.post(f"/quiz/{quiz.pk}/step/", data).status_code == 204

    def answer(self, quiz, part):
        """Most children are right, and a few others each time are not."""
        current, page = quiz.current(), self.page
        [key] = solution(current.question, current.seed).positions
        differ = [(self.questions * DIFFER + n) % CHILDREN for n in range(DIFFER)]
        self.questions += 1
        thinking = seconds_for(current.question) - DISCUSSION
        if part in self.parts_tapped:
            children = quiz.room.children()
            taps = [["all", str(key)], *([str(children[n].pk), str((key + 1) % 3)] for n in differ)]
            self.spend(thinking)
            data = {"round": current.key, "taps": json.dumps(taps)}
            assert self.client.post(f"/quiz/{quiz.pk}/grid/", data).status_code == 204
            self.step(quiz)
            self.spend(DISCUSSION)
            self.step(quiz)
            return
        self.parts_tapped.add(part)
        page.reload()
        self.spend(thinking)
        page.locator(f".grid[data-round='{current.key}'] .letter[value='{key}']").click()
        # Another letter is now the brush.
        for n in differ:
            page.locator(".seats button").nth(n).click()
        self.press("#next")
        self.spend(DISCUSSION)
        self.press("#next")

    def think(self, seconds):
        """False if the table acts by itself sooner. The team then goes on where it was."""
        due = self.room.due_at
        if due and (left := (due - timezone.now()).total_seconds()) < seconds - self.thought:
            self.thought += max(0, left)
            self.wait(max(0, left))
            return False
        self.spend(seconds - self.thought)
        self.thought = 0
        return True

    def move(self, table):
        session = GameSession(table)
        seat = session.outcome.waiting_for
        if CALLED in session.notes or session.is_held or session.time_is_up:
            self.wait(session.next_pause())
        elif table.game == "towers":
            self.spend(table.host.form.turn_seconds)
            self.pick_a_window(session)
        elif table.game == "veda" and self.veda_pause(session):
            pass
        elif seat is None:
            self.post(table, "move", move="0 deal")
        elif self.think(self.seconds_for_a_move(session)):
            position = session.position
            sight = sight_at(position, session.players[seat], table.host.wordbook(position))
            self.moves += 1
            self.post(table, "move", move=position.game.bot.choose(Level.EASY, sight))

    def seconds_for_a_move(self, session):
        table = session.table
        if table.game == "veda":
            return STEP_SECONDS
        if table.game == "underwood" and not session.view(None).words_left:
            # The turn's whole time has gone on its word.
            return 0
        is_long = table.game == "underwood" and self.moves == 0
        return LONG_TURN if is_long else table.host.form.turn_seconds

    def pick_a_window(self, session):
        position = session.position
        sight = sight_at(position, session.players[session.outcome.waiting_for], Wordbook())
        _, _, window = position.game.bot.choose(Level.EASY, sight).split(maxsplit=2)
        self.post(session.table, "towers/pick", window=window)

    def veda_pause(self, session):
        phase, table = VedaStatus(session).phase, session.table
        if phase in (Phase.LOOK_AWAY, Phase.LOOKED):
            self.post(table, "veda/go-on")
        elif phase is Phase.QUESTION and not session.notes.get("revealed"):
            self.spend(QUESTION_SECONDS - DISCUSSION)
            self.post(table, "veda/reveal")
        elif phase is Phase.QUESTION:
            self.post(table, "veda/mark", right="yes")
        return phase in (Phase.LOOK_AWAY, Phase.LOOKED, Phase.QUESTION)

    def run(self):
        self.spend(GATHERING_MINUTES * 60)
        self.press("[data-key~=next]")
        while (lesson := self.lesson).is_running:
            assert self.passed < 60 * 60
            shown = lesson.room.playing()
            if isinstance(shown, Quiz) and shown.stage == "asking":
                self.answer(shown, lesson.part)
            elif isinstance(shown, Table) and not shown.over:
                self.move(shown)
            elif isinstance(shown, Table):
                self.page.reload()
                # A game of UNO can be over before its first question.
                expect(self.page.locator("#finish")).to_be_visible()
                expect(self.page.locator("#star-podium")).to_have_count(int(bool(stars_at(shown))))
                shot(self.page, f"stars-{lesson.game}")
                self.spend(20)
                spare = lesson.room.agenda().part_ends_at - timezone.now()
                self.press("#play-again" if spare.total_seconds() > 180 else "[data-key~=next]")
            else:
                self.page.reload()
                self.press("[data-key~=next]")
        self.spend(SUMMARY_MINUTES * 60)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["veda", "uno", "underwood", "towers"])
def test_every_child_answers_fifteen_questions_and_never_waits_long(open_page, teacher, game):
    school_class = make_class(teacher, [f"Ученик {n + 1}" for n in range(CHILDREN)])
    wishes = f"game={game}&school_class={school_class.pk}&question_set={sums(teacher, 40).pk}"
    page = open_page(f"/lessons/new/?{wishes}", teacher)
    page.locator("[name=begin]").click()
    page.wait_for_url("**/board/")
    running = SimulatedLesson(page, teacher.lessons.get())
    running.run()
    page.reload()
    expect(page.locator("#summary #star-podium")).to_be_visible()
    assert_fits(page)
    shot(page, f"stars-summary-{game}")

    lesson, times = running.lesson, defaultdict(list)
    log = Answer.objects.counted().filter(activity__room=lesson.room, pupil__isnull=False)
    for pupil, at in log.filter(at__lte=lesson.ends_at).values_list("pupil", "at"):
        times[pupil].append(at)
    fewest = min(len(times[pupil.pk]) for pupil in school_class.pupils.all())
    # From one answer to the next, less the time of talking over the first and thinking anew.
    between = max(b - a for each in times.values() for a, b in pairwise(sorted(each)))
    wait = between.total_seconds() - seconds_for(log.first().asked.plain())
    minutes = running.passed / 60
    print(f"\n{game}: {fewest} answers, longest wait {wait:.0f} s, {minutes:.0f} minutes")
    assert fewest >= 15 and wait <= 180 and 40 <= minutes <= 48
    reported = [each.share.total for each in report_of(lesson).pupils]
    assert len(reported) == CHILDREN and min(reported) >= 15
    for pupil in school_class.pupils.all():
        own = running.client.get(f"/reports/pupils/{pupil.pk}/")
        assert own.status_code == 200 and pupil.name in own.text
