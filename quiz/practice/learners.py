"""Who is practising. A pupil's place and answers are stored; a guest's place is in a cookie."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from django.core import signing
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone

from quiz.asking.flow import Asking, Respondent
from quiz.asking.models import Answer, Asked
from quiz.bank.models import BankQuestion
from quiz.kinds.registry import kinds_where
from quiz.marking import Mark
from quiz.practice.memory import due_today, least_known_first, open_to
from quiz.practice.models import Assignment, GuestLink
from quiz.practice.progress import AssignmentProgress, Standing, own_standing, task_of
from quiz.practice.secrecy import Secrets, in_play, open_tests, secrets_from, secrets_from_guests
from quiz.practice.session import LENGTHS, Mode, PracticeResult, PracticeSession
from vedaclass.database import writing
from vedaclass.school.access import signed_in_pupil
from vedaclass.school.models import Pupil

PLACE_COOKIE = "place"
PLACE_SECONDS = 7 * 24 * 3600
# Browsers drop a cookie of over 4,096 bytes.
LONGEST_COOKIE = 3600


@dataclass(frozen=True)
class SessionChange:
    before: PracticeSession | None
    after: PracticeSession
    answered: tuple[BankQuestion, PracticeResult] | None = None


class Learner(ABC):
    mode: Mode
    teacher_id: int
    # Whether a teacher will read the open answers.
    is_marked = False
    title: str
    way_back: str
    questions: QuerySet[BankQuestion]

    @abstractmethod
    def place(self) -> PracticeSession | None: ...

    @abstractmethod
    def next_questions(self, number: int) -> list[int]:
        """All that the session with this number could ask, the most useful first."""

    @abstractmethod
    def keep(self, change: SessionChange, response: HttpResponse) -> None: ...

    def task(self) -> AssignmentProgress | None:
        return None

    def standing(self) -> Standing | None:
        return None

    @abstractmethod
    def secrets(self) -> Secrets:
        """The questions whose keys may not be shown now."""

    def postponed(self) -> Secrets:
        """The questions that a session under way may not ask now."""
        return self.secrets()

    def open_tests(self) -> list[Assignment]:
        return []

    def reviewed(self, session: PracticeSession) -> PracticeSession:
        """With its results as the teacher has marked them since."""
        return session


def suited_to(mode: Mode, questions: QuerySet[BankQuestion]) -> QuerySet[BankQuestion]:
    if mode is Mode.CARDS:
        # An open question with no model answer has nothing on its back.
        return questions.exclude(kind__in=kinds_where(lambda kind: kind.by_teacher), options=[])
    judged = kinds_where(lambda kind: kind.judged)
    return questions.filter(kind__in=judged, verbatim=True) if mode is Mode.DRILL else questions


class PupilLearner(Learner):
    is_marked = True

    def __init__(self, pupil: Pupil, mode: Mode, assignment: Assignment | None = None) -> None:
        self.pupil, self.mode, self.assignment = pupil, mode, assignment
        self.teacher_id = pupil.school_class.teacher_id
        if assignment is None:
            self.title, self.way_back, self.questions = "", reverse("practice:home"), open_to(pupil)
        else:
            self.title = assignment.question_set.title
            self.way_back = reverse("practice:set", args=[assignment.pk])
            self.questions = suited_to(mode, assignment.question_set.questions.all())

    def place(self) -> PracticeSession | None:
        stored = self.pupil.sittings.filter(assignment=self.assignment, mode=self.mode).first()
        return PracticeSession.from_json(stored.state) if stored else None

    def next_questions(self, number: int) -> list[int]:
        if self.assignment is None:
            return due_today(self.pupil)
        questions = list(self.questions.values_list("pk", flat=True))
        return least_known_first(self.pupil, self.assignment, questions, self.mode)

    def keep(self, change: SessionChange, response: HttpResponse) -> None:
        """Does nothing if another tap got there first."""
        with writing():
            if not Pupil.objects.select_for_update(no_key=True).filter(pk=self.pupil.pk):
                return
            if self.place() != change.before:
                return
            self.pupil.sittings.update_or_create(
                assignment=self.assignment,
                mode=self.mode,
                defaults={"state": change.after.to_json()},
            )
            if change.before and change.answered:
                self._log(change.before, *change.answered)

    def task(self) -> AssignmentProgress | None:
        return task_of(self.assignment, self.pupil) if self.assignment else None

    def standing(self) -> Standing | None:
        return own_standing(self.assignment, self.pupil) if self.assignment else None

    def secrets(self) -> Secrets:
        return secrets_from(self.pupil)

    def postponed(self) -> Secrets:
        """A test shows no key, and must wait neither for itself nor for another."""
        return in_play(self.teacher_id, self.pupil.pk) if self.mode is Mode.TEST else self.secrets()

    def open_tests(self) -> list[Assignment]:
        tests = open_tests(self.pupil.sittings.all()) if self.mode is not Mode.TEST else []
        return [assignment for assignment, _ in tests]

    def reviewed(self, session: PracticeSession) -> PracticeSession:
        logged = self.pupil.answers.counted().filter(session_key=session.key).order_by("-pk")
        firsts = dict(logged.values_list("asked__question", "right"))
        results = (
            replace(each, right=firsts[each.question], pending=False)
            if each.question in firsts
            else each
            for each in session.results
        )
        return replace(session, results=tuple(results))

    def _log(
        self, session: PracticeSession, question: BankQuestion, result: PracticeResult
    ) -> None:
        earlier = next(each for each in session.queue if each.question == question.pk)
        details, at = {"mode": self.mode, "try": earlier.misses + 1}, timezone.now()
        if self.assignment:
            details["assigned"] = self.assignment.assigned_at.isoformat()
            at = max(at, self.assignment.assigned_at)  # The clock may have been set back.
        # The pupil's own word, an answer half shown, or one mended after a hint, is no result.
        helped = self.mode is Mode.CARDS or result.helped or bool(session.checking)
        asking = Asking(
            asked=Asked.of(question),
            source=Answer.Source.PRACTICE,
            teacher_id=self.teacher_id,
            school_class_id=self.pupil.school_class_id,
            session_key=session.key,
            number=session.turn,
        )
        who = Respondent(pupil_id=self.pupil.pk, signed_in=True)
        mark = Mark(result.right, result.answer, nearly=result.nearly, pending=result.pending)
        silent = not result.answer and self.mode is not Mode.CARDS
        asking.submit(
            asking.answer(who, mark, silent=silent, helped=helped, details=details, at=at)
        )


class GuestLearner(Learner):
    def __init__(self, request: HttpRequest, link: GuestLink, mode: Mode) -> None:
        self.request, self.mode, self.teacher_id = request, mode, link.teacher_id
        self.title, self.way_back = link.question_set.title, link.get_absolute_url()
        self.questions = suited_to(mode, link.question_set.questions.all())

    def place(self) -> PracticeSession | None:
        cookie = self.request.COOKIES.get(PLACE_COOKIE, "")
        try:
            session = PracticeSession.from_json(signing.loads(cookie, salt=self.way_back))
        except signing.BadSignature:
            return None
        return session if session.mode is self.mode else None

    def next_questions(self, number: int) -> list[int]:
        questions = list(self.questions.values_list("pk", flat=True))
        start = number * LENGTHS[self.mode] % max(len(questions), 1)
        return questions[start:] + questions[:start]

    def keep(self, change: SessionChange, response: HttpResponse) -> None:
        for letters in (1000, 100, 40, 10, 1):
            state = change.after.shortened(letters).to_json()
            cookie = signing.dumps(state, salt=self.way_back, compress=True)
            if len(cookie) <= LONGEST_COOKIE:
                break
        response.set_cookie(
            PLACE_COOKIE,
            cookie,
            max_age=PLACE_SECONDS,
            path=self.request.path,
            secure=self.request.is_secure(),
            httponly=True,
            samesite="Lax",
        )

    def secrets(self) -> Secrets:
        pupil = signed_in_pupil(self.request)
        return secrets_from_guests(self.teacher_id) | (secrets_from(pupil) if pupil else Secrets())
