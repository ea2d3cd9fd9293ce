"""A set with a question of every kind, and a pupil's thumb."""

import re
from datetime import timedelta
from html import unescape

from django.db.models import F

from quiz.asking.models import Answer
from quiz.marking import present, solution
from quiz.practice.asking import PracticeQuestion
from quiz.practice.ladder import LadderQuestion
from quiz.practice.models import Assignment
from quiz.practice.secrecy import Secrets
from quiz.questions import Kind, Option, Question
from tests.quiz.rounds import classroom

DEFINITION = "A ball of hot gas, which shines by itself"
WHY = "Because of the rust."
EVERY_KIND = [
    Question(
        Kind.CHOICE,
        "Which planet is red?",
        (Option("Mars"), Option("Venus", False), Option("Neptune", False)),
        explanation=WHY,
    ),
    Question(
        Kind.MULTI, "Which are giants?", (Option("Saturn"), Option("Uranus"), Option("Io", False))
    ),
    Question(Kind.TRUEFALSE, "The Sun is a star.", (Option("true"),)),
    Question(Kind.TEXT, "What is a star?", (Option(DEFINITION),), verbatim=True),
    Question(Kind.NUMBER, "How long is a year on Mars?", (Option("687"),), 1, "days"),
    Question(
        Kind.MATCH,
        "Whose moon is it?",
        (Option("Titan", match="Saturn"), Option("Phobos", match="Mars")),
    ),
    Question(Kind.ORDER, "Smallest first", (Option("Moon"), Option("Earth"), Option("Sun"))),
]
CHOICE, _, _, VERBATIM, NUMBER, _, _ = EVERY_KIND


def sums(count):
    return [Question(Kind.NUMBER, f"{n} + 1", (Option(str(n + 1)),)) for n in range(count)]


def make_set(owner, questions=EVERY_KIND, title="The sky", **more):
    return classroom.make_set(owner, questions, title, **more)


class Thumb:
    """Practises through the pages, knowing the key."""

    def __init__(self, client, address):
        self.client, self.address = client, address
        self.tap("begin")

    def reload(self):
        self.page = self.client.get(self.address, follow=True)
        return self.text

    def tap(self, act="", given=(), step=None):
        step = step or (self.step if act != "begin" else "")
        self.page = self.client.post(
            self.address, {"act": act, "given": given, "step": step}, follow=True
        )
        assert self.page.status_code == 200
        return self.text

    @property
    def text(self):
        return self.page.text

    @property
    def step(self):
        return self.page.context["step"]

    @property
    def session(self):
        return self.page.context["session"]

    @property
    def asking(self):
        stored = self.page.context["learner"].askable.get(pk=self.session.current.question)
        if self.session.mode == "learn":
            return LadderQuestion(self.session, stored, 0, Secrets())
        return PracticeQuestion(self.session, stored, 0)

    def key(self):
        question, seed = self.asking.question, self.asking.seed
        if gaps := self.asking.gaps:
            words = zip(gaps, question.right[0].split(), strict=True)
            return [word.strip(",") for piece, word in words if piece.gap]
        return (
            solution(question, seed).positions
            if present(question, seed).options
            else question.right
        )

    def knows(self):
        self.tap("answer", self.key())
        return self.tap("next") if self.session.verdict else self.text

    def misses(self):
        self.tap("pass")
        return self.tap("next") if self.session.verdict else self.text

    def knows_the_rest(self):
        while not self.session.is_over:
            self.knows()
        return self.text


def undo_address(page):
    return unescape(re.search(r'role="status".*hx-post="([^"]+)"', page.text)[1])


def pairs(*lines):
    """Each line is "word = its translation"."""
    sides = (line.split(" = ") for line in lines)
    return [Question(Kind.TEXT, word, (Option(key),)) for word, key in sides]


def let_pass(**time):
    """Moves all that has happened into the past."""
    Answer.objects.update(at=F("at") - timedelta(**time))
    Assignment.objects.update(assigned_at=F("assigned_at") - timedelta(**time))
