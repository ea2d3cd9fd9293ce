"""How far pupils have got. An assignment is done when each of its questions has been answered."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.db.models import Count, F
from django.utils import timezone

from quiz.bank.models import Answer
from quiz.practice.models import Assignment
from vedaclass.school.models import Pupil, SchoolClass


@dataclass(frozen=True)
class Task:
    """An assignment, with the number of its questions that each pupil has answered."""

    assignment: Assignment
    size: int
    by_pupil: dict[int, int]

    @property
    def done_by(self) -> int:
        return sum(count >= self.size for count in self.by_pupil.values())

    @property
    def answered(self) -> int:
        """For a task that was asked about one pupil."""
        return sum(self.by_pupil.values())


@dataclass(frozen=True)
class Standing:
    pupil: Pupil
    asked: int
    # Without those to which the pupil has only said "I don't know".
    answered: int
    right_at_once: int
    last_at: datetime | None


@dataclass(frozen=True)
class OwnProgress:
    answered: int
    # Questions whose latest answer was right.
    known: int
    # The last seven days, each with its number of answers.
    week: list[tuple[date, int]]


def tasks_of(school_class: SchoolClass, pupil: Pupil | None = None) -> list[Task]:
    answers = (pupil or school_class).answers.filter(
        void=False,
        helped=False,
        source=Answer.Source.PRACTICE,
        asked__question__question_set__assignments__school_class=school_class,
        at__gte=F("asked__question__question_set__assignments__assigned_at"),
    )
    tally = answers.exclude(given="").values_list("asked__question__question_set", "pupil")
    by_set: dict[int, dict[int, int]] = defaultdict(dict)
    for question_set, who, count in tally.annotate(Count("asked__question", distinct=True)):
        by_set[question_set][who] = count
    assignments = school_class.assignments.standing().select_related("question_set")
    sized = assignments.annotate(size=Count("question_set__questions")).order_by("due", "pk")
    return [Task(each, vars(each)["size"], by_set[each.question_set_id]) for each in sized]


def task_of(assignment: Assignment, pupil: Pupil) -> Task:
    answers = assignment.answers().filter(pupil=pupil).exclude(given="")
    answered = answers.values("asked__question").distinct().count()
    return Task(assignment, assignment.question_set.questions.count(), {pupil.pk: answered})


def standings(assignment: Assignment) -> list[Standing]:
    firsts: dict[int, dict[int, bool]] = defaultdict(dict)
    answered: dict[int, set[int]] = defaultdict(set)
    last_at = {}
    rows = assignment.answers().order_by("at", "pk")
    for who, question, given, right, at in rows.values_list(
        "pupil", "asked__question", "given", "right", "at"
    ):
        firsts[who].setdefault(question, right)
        last_at[who] = at
        if given:
            answered[who].add(question)
    return [
        Standing(
            pupil,
            asked=len(firsts[pupil.pk]),
            answered=len(answered[pupil.pk]),
            right_at_once=sum(firsts[pupil.pk].values()),
            last_at=last_at.get(pupil.pk),
        )
        for pupil in assignment.school_class.roll()
    ]


def own_progress(pupil: Pupil) -> OwnProgress:
    counted = pupil.answers.counted().filter(asked__question__isnull=False).order_by("at", "pk")
    latest = dict(counted.values_list("asked__question", "right"))
    recent = pupil.answers.filter(at__gte=timezone.now() - timedelta(days=8))
    by_day = Counter(timezone.localdate(at) for at in recent.values_list("at", flat=True))
    days = [timezone.localdate() - timedelta(days=back) for back in range(6, -1, -1)]
    return OwnProgress(len(latest), sum(latest.values()), [(day, by_day[day]) for day in days])
