"""What came of a lesson: who took part, what was missed, and the practice that follows."""

from dataclasses import dataclass

from django.db.models import Max

from games.lessons.models import Lesson, Participant
from quiz.asking.models import Answer, AnswerQuerySet
from quiz.practice.models import Assignment
from quiz.reports.follow_up import set_of_missed
from quiz.reports.report import Report
from quiz.reports.scope import Scope
from vedaclass.rooms.models import Team
from vedaclass.school.names import same


@dataclass(frozen=True)
class LessonScope(Scope):
    lesson: Lesson | None = None

    def log(self) -> AnswerQuerySet:
        """By the log's order too, since a saved game brings its room to the next lesson."""
        lesson = self.lesson
        assert lesson is not None and lesson.room is not None
        since = super().log().filter(activity__room=lesson.room, pk__gt=lesson.log_start)
        return since if lesson.log_end is None else since.filter(pk__lte=lesson.log_end)


def last_in_log() -> int:
    return int(Answer.objects.aggregate(last=Max("pk"))["last"] or 0)


def report_of(lesson: Lesson) -> Report:
    assert lesson.room is not None
    # The room's class, which she may have chosen only in the lobby.
    return Report(LessonScope(lesson.teacher, lesson.room.school_class, lesson=lesson))


def note_participants(lesson: Lesson) -> None:
    assert lesson.room is not None
    Participant.objects.bulk_create(
        Participant(
            lesson=lesson,
            pupil_id=member.pupil_id,
            member=None if member.pupil_id else member,
            team_id=member.team_id,
        )
        for member in lesson.room.members.admitted()
    )


def took_part(lesson: Lesson) -> list[tuple[Team | None, list[str]]]:
    """Each team with its children, by name and never by result."""
    assert lesson.room is not None
    played = lesson.room.teams.filter(is_bot=False)
    # The room may have been split into other teams since.
    if own := lesson.room.line_ups.filter(activity__lesson=lesson).first():
        played = Team.with_retired.filter(pk__in=own.teams).exclude(pk__in=own.bots)
    teams: dict[Team | None, list[str]] = {team: [] for team in played}
    for each in lesson.participants.select_related("pupil", "member", "team"):
        teams.setdefault(each.team, []).append(str(each))
    return [(team, sorted(names, key=same)) for team, names in teams.items()]


def assign_missed(lesson: Lesson) -> None:
    """Call it while the room is `changing`. A second tap changes nothing."""
    report = report_of(lesson)
    school_class = report.scope.school_class
    if school_class and report.missed and not is_assigned(lesson):
        lesson.assignment = Assignment.give(school_class, set_of_missed(report))
        lesson.save(update_fields=["assignment"])


def is_assigned(lesson: Lesson) -> bool:
    """Not if it has been withdrawn, or its set deleted."""
    return Assignment.objects.standing().filter(pk=lesson.assignment_id or 0).exists()
