"""Practice shows keys, so it holds back a question that is open in a test, a quiz or a game."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from quiz.asking.unrevealed import Secrets as Secrets
from quiz.asking.unrevealed import unrevealed_questions
from quiz.bank.models import BankQuestion
from quiz.practice.models import Assignment, StoredSitting
from quiz.practice.session import Mode, PracticeSession
from vedaclass.school.models import Pupil

# A guest may be any pupil, but a test that somebody has abandoned must not close the link for ever.
TEST_IN_HAND = timedelta(minutes=45)


def secrets_from(pupil: Pupil) -> Secrets:
    """All that this pupil may not yet see the key of."""
    return in_play(pupil.school_class.teacher_id, pupil.pk) | in_tests(pupil.sittings.all())


def secrets_from_guests(teacher_id: int) -> Secrets:
    lately = StoredSitting.objects.filter(
        pupil__school_class__teacher=teacher_id, touched_at__gte=timezone.now() - TEST_IN_HAND
    )
    return in_play(teacher_id, None) | in_tests(lately)


def in_play(teacher_id: int, pupil_id: int | None) -> Secrets:
    return Secrets.of(unrevealed_questions(teacher_id, pupil_id))


def in_tests(sittings: QuerySet[StoredSitting]) -> Secrets:
    ids = {pk for _, test in open_tests(sittings) for pk in test.questions}
    return Secrets(tuple((q.plain(), q.pk) for q in BankQuestion.objects.filter(pk__in=ids)))


def open_tests(sittings: QuerySet[StoredSitting]) -> list[tuple[Assignment, PracticeSession]]:
    """Those that can still be finished."""
    tests = sittings.filter(mode=Mode.TEST, assignment__in=Assignment.objects.standing())
    places = [
        (each.assignment, PracticeSession.from_json(each.state))
        for each in tests.select_related("assignment__question_set")
    ]
    waiting = {each.question for _, test in places for each in test.queue}
    left = set(BankQuestion.objects.filter(pk__in=waiting).values_list("question_set", "pk"))
    return [
        (assignment, test)
        for assignment, test in places
        if assignment and any((assignment.question_set_id, w.question) in left for w in test.queue)
    ]
