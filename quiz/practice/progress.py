"""How far pupils have got. An assignment is done when each of its questions has been answered."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.db.models import Count, F, Q
from django.db.models.functions import Coalesce
from django.utils import timezone

from quiz.asking.counting import Log, LogEntry, Share
from quiz.asking.models import Answer, AnswerQuerySet
from quiz.asking.unrevealed import unrevealed_questions
from quiz.practice.models import ANSWERED, KNOWN, Assignment
from quiz.practice.secrecy import open_tests
from vedaclass.school.models import Pupil, SchoolClass


@dataclass(frozen=True)
class AssignmentProgress:
    """An assignment, with the number of its questions that each pupil has answered."""

    assignment: Assignment
    size: int
    # All who have started, if only by saying "I don't know".
    by_pupil: dict[int, int]

    @property
    def done_by(self) -> int:
        return sum(count >= self.size for count in self.by_pupil.values())

    @property
    def answered(self) -> int:
        """The one pupil's count, when it was loaded for one pupil."""
        return sum(self.by_pupil.values())


@dataclass(frozen=True)
class Standing:
    pupil: Pupil
    # Without those to which the pupil has only said "I don't know".
    answered: int
    # What stands for each question that the pupil has met in the assignment.
    entries: list[LogEntry]
    last_at: datetime | None
    # How many of the answers the teacher has yet to mark.
    awaiting: int

    @property
    def share(self) -> Share:
        return Share.of(self.entries)

    @property
    def silent(self) -> int:
        return sum(each.silent for each in self.entries)

    @property
    def nearly(self) -> int:
        return sum(each.nearly and not each.right for each in self.entries)


@dataclass(frozen=True)
class OwnProgress:
    share: Share
    # The last seven days, each with its number of answers.
    week: list[tuple[date, int]]


def tasks_of(school_class: SchoolClass, pupil: Pupil | None = None) -> list[AssignmentProgress]:
    answers = (pupil or school_class).answers.handed_in()
    answers = answers.filter(
        source=Answer.Source.PRACTICE,
        asked__question__question_set__assignments__school_class=school_class,
        at__gte=F("asked__question__question_set__assignments__assigned_at"),
    )
    tally = answers.values_list("asked__question__question_set", "pupil")
    by_set: dict[int, dict[int, int]] = defaultdict(dict)
    for question_set, who, count in tally.annotate(count=ANSWERED):
        by_set[question_set][who] = count
    assignments = school_class.assignments.standing().select_related("question_set")
    sized = assignments.annotate(size=Count("question_set__questions")).order_by("due", "pk")
    return [
        AssignmentProgress(each, vars(each)["size"], by_set[each.question_set_id]) for each in sized
    ]


def task_of(assignment: Assignment, pupil: Pupil) -> AssignmentProgress:
    answered = assignment.answers().filter(pupil=pupil).aggregate(count=ANSWERED)["count"]
    return AssignmentProgress(
        assignment, assignment.question_set.questions.count(), {pupil.pk: answered}
    )


def known_count(pupil: Pupil) -> int:
    """How many questions the pupil has ever known. Forgetting one does not lower it."""
    known = _revealed(pupil).filter(KNOWN)
    return known.values(item=Coalesce("asked__question", -F("asked"))).distinct().count()


def standings(assignment: Assignment) -> list[Standing]:
    school_class = assignment.school_class
    return _standings(assignment, school_class.answers.all(), school_class.roll())


def own_standing(assignment: Assignment, pupil: Pupil) -> Standing:
    return _standings(assignment, _revealed(pupil), [pupil])[0]


def own_progress(pupil: Pupil) -> OwnProgress:
    share = Share.of(entry for tally in Log(_revealed(pupil)).tallies() for entry in tally.standing)
    recent = pupil.answers.filter(
        Q(silent=False) | Q(source=Answer.Source.PRACTICE),
        at__gte=timezone.now() - timedelta(days=8),
    )
    by_day = Counter(timezone.localdate(at) for at in recent.values_list("at", flat=True))
    days = [timezone.localdate() - timedelta(days=back) for back in range(6, -1, -1)]
    return OwnProgress(share, [(day, by_day[day]) for day in days])


def _standings(
    assignment: Assignment, answers: AnswerQuerySet, pupils: list[Pupil]
) -> list[Standing]:
    own = assignment.answers() & answers
    answered = dict(own.values_list("pupil").annotate(count=ANSWERED))
    practised = set(own.values_list("pk", flat=True))
    log, entries, last_at = Log(answers), defaultdict(list), defaultdict(list)
    awaiting: Counter[int | None] = Counter()
    for tally in log.every_tally(log.of_set(assignment.question_set_id)):
        for each in tally.awaiting:
            if each.pk in practised:
                awaiting[each.pupil] += 1
                last_at[each.pupil or 0].append(each.at)
        met = {each.pupil: each.at for each in tally.entries if each.pk in practised}
        for who, entry in tally.by_pupil.items():
            if who in met:
                entries[who].append(entry)
                last_at[who].append(met[who])
    return [
        Standing(
            p,
            answered.get(p.pk, 0),
            entries[p.pk],
            max(last_at[p.pk], default=None),
            awaiting[p.pk],
        )
        for p in pupils
    ]


def _revealed(pupil: Pupil) -> AnswerQuerySet:
    """The pupil's answers, without those whose verdict a test, quiz or game has yet to give."""
    tests = [test.key for _, test in open_tests(pupil.sittings.all())]
    unrevealed = unrevealed_questions(pupil.school_class.teacher_id, pupil.pk)
    in_play = Q(asked__in=unrevealed, at__date=timezone.localdate())
    return pupil.answers.exclude(session_key__in=tests).exclude(
        in_play & ~Q(source=Answer.Source.PRACTICE)
    )
