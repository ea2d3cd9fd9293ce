"""A lesson's last screen. It is on the projector, so it says nothing of any one child's answers."""

from collections.abc import Hashable
from functools import cached_property

from games.lessons.agenda import LessonAgenda
from games.lessons.material import saved_game
from games.lessons.models import Lesson
from games.lessons.results import is_assigned, report_of, took_part
from vedaclass.rooms.activities import Viewer
from vedaclass.ui.jinja import render

MISSED_ON_THE_BOARD = 4


class LessonSummary:
    def __init__(self, lesson: Lesson, most_missed: int | None = None) -> None:
        report = report_of(lesson)
        self.lesson, self.scope, self.asked = lesson, report.scope, len(report.results)
        self.missed = [
            {"question": result.question, "answer": result.key, "language": result.asked.language}
            for result in report.missed[:most_missed]
        ]
        self.more_missed = len(report.missed) - len(self.missed)
        self.took_part = took_part(lesson)
        self.assigned, self.saved = is_assigned(lesson), saved_game(lesson)
        self.can_go_back = lesson.previous_part is not None


class SummaryScene:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson

    @cached_property
    def summary(self) -> LessonSummary:
        return LessonSummary(self.lesson, MISSED_ON_THE_BOARD)

    def audience(self, viewer: Viewer) -> Hashable:
        return None

    def render(self, viewer: Viewer) -> str:
        lesson = self.lesson
        context = {"room": lesson.room, "viewer": viewer, "lesson": lesson}
        if not viewer.is_teacher:
            return render("lessons/farewell.html", context | {"assigned": is_assigned(lesson)})
        ended = {"summary": self.summary, "ended_agenda": LessonAgenda(lesson)}
        return render("lessons/summary_screen.html", context | ended)
