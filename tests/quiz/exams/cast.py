"""A test that is open now, and a pupil who writes it through its pages."""

import json
from datetime import timedelta
from itertools import count

from django.db.models import F
from django.utils import timezone

from quiz.exams.models import Exam
from quiz.marking import solution
from tests.cast import make_set, phone_of

_stamps = count(1)


def set_test(school_class, questions, **terms):
    now = timezone.now()
    chosen = make_set(school_class.teacher, "The sky", "en", questions)
    terms = {"opens_at": now, "closes_at": now + timedelta(hours=2), **terms}
    return Exam.give(school_class, chosen, **terms)


def let_pass(exam, minutes):
    """As if everything so far had happened this much earlier."""
    for rows, names in (
        (Exam.objects.filter(pk=exam.pk), ("opens_at", "closes_at", "ticked_at")),
        (exam.candidates, ("closes_at",)),
        (exam.attempts, ("started_at", "paused_at", "handed_in_at")),
    ):
        rows.update(**{name: F(name) - timedelta(minutes=minutes) for name in names})
    exam.refresh_from_db()


class Writer:
    def __init__(self, exam, pupil):
        self.exam, self.pupil, self.phone = exam, pupil, phone_of(pupil)
        self.address = f"/tests/my/{exam.pk}/"

    @property
    def candidate(self):
        return Exam.objects.get(pk=self.exam.pk).candidate(self.pupil)

    @property
    def attempt(self):
        return self.candidate.latest

    @property
    def page(self):
        return self.phone.get(self.address).text

    def begin(self, number=1):
        self.phone.post(self.address, {"act": "begin", "attempt": number})
        return self

    def send(self, *changes):
        form = {"attempt": self.attempt.pk, "changes": json.dumps(changes)}
        return self.phone.post(f"{self.address}answers/", form)

    def put(self, position, *values):
        return self.send([position, next(_stamps), values]).json()

    def answer_rightly(self):
        responses = self.attempt.responses.all()
        keys = ((x.position, solution(x.question.shown, x.seed).given) for x in responses)
        self.send(*([position, next(_stamps), given] for position, given in keys))
        return self

    def hand_in(self):
        self.phone.post(self.address, {"act": "hand_in", "attempt": self.attempt.pk})
        return self
