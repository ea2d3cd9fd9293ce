"""The teacher's home page: today's lesson, what is unfinished, and what to play."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.lessons.forms import day_name
from games.lessons.models import Lesson, LessonPart
from games.tables.host import hosts
from games.tables.models import Move, Table
from quiz.rounds.models import Quiz
from vedaclass.school.access import signed_in_pupil, teacher_of
from vedaclass.school.models import Teacher

MOST_UNFINISHED = 12
MOST_FINISHED = 3
LATELY = timedelta(days=7)
# In the session: the fields of the plan that she has just deleted.
DROPPED_PLAN = "dropped_plan"


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if signed_in_pupil(request):
        return redirect("practice:home")
    if not request.user.is_authenticated:
        return render(request, "lessons/door.html")
    teacher, today = teacher_of(request), timezone.localdate()
    lessons = teacher.lessons.select_related("school_class")
    to_come = list(lessons.exclude(part=LessonPart.SUMMARY))
    leading = [each for each in to_come if each.is_running or each.day == today]
    others = [each for each in to_come if each not in leading]
    finished = lessons.filter(ended_at__gte=timezone.now() - LATELY).order_by("-ended_at")
    # What a running lesson holds is reached through that lesson.
    free = Q(room__led_by=None)
    tables = (
        Table.objects.unfinished()
        .filter(free, room__teacher=teacher, room__solo=False)
        .annotate(begun=Exists(Move.objects.filter(table=OuterRef("pk"))))
        .select_related("room__school_class")
        .prefetch_related("seats__team")
    )
    context = {
        "hosts": hosts().values(),
        "leading": sorted(leading, key=lambda each: (each.day != today, not each.is_running)),
        "others": [(each, day_name(each.day)) for each in (*others, *finished[:MOST_FINISHED])],
        "tables": list(_worth_resuming(tables[:MOST_UNFINISHED])),
        "quizzes": Quiz.objects.unfinished(teacher).filter(free)[:MOST_UNFINISHED],
        "ended": _ended_early(teacher, [*to_come, *finished]),
        "dropped_plan": request.session.pop(DROPPED_PLAN, None),
    }
    return render(request, "lessons/home.html", context)


def _ended_early(teacher: Teacher, lessons: Iterable[Lesson]) -> list[Table | Quiz]:
    """Newest first. A quiz that a lesson moved on from is reached through that lesson."""
    lately = Q(room__led_by=None, activity__played_at__gte=timezone.now() - LATELY)
    tables = Table.objects.ended_early().filter(lately, room__teacher=teacher, room__solo=False)
    quizzes = Quiz.objects.ended_early(teacher).filter(lately).exclude(ended_by__lesson__in=lessons)
    ended: list[Table | Quiz] = [
        *tables.select_related("room__school_class")[:MOST_UNFINISHED],
        *quizzes[:MOST_UNFINISHED],
    ]
    return sorted(ended, key=lambda each: each.played_at, reverse=True)[:MOST_UNFINISHED]


def _worth_resuming(latest_first: Iterable[Any]) -> Iterator[Table]:
    """Unfinished games, except those never begun and since set up again for the same class."""
    later = set()
    for table in latest_first:
        kind = table.game, table.room.school_class_id
        if table.begun or kind not in later:
            yield table
        later.add(kind)
