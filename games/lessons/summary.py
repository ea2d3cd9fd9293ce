"""A lesson's last screen. It is on the projector, so it says nothing of any one child's answers."""

from collections.abc import Hashable
from typing import Any

from django.template.loader import render_to_string

from games.lessons.agenda import LessonAgenda
from games.lessons.material import saved_game
from games.lessons.models import Lesson
from games.lessons.results import is_assigned, report_of, took_part
from vedaclass.rooms.activities import Viewer

MISSED_ON_THE_BOARD = 4


def summary_of(lesson: Lesson, most_missed: int | None = None) -> dict[str, Any]:
    report = report_of(lesson)
    missed = [
        {"question": result.question, "answer": result.key, "language": result.asked.language}
        for result in report.missed[:most_missed]
    ]
    return {
        "lesson": lesson,
        "scope": report.scope,
        "took_part": took_part(lesson),
        "asked": len(report.results),
        "missed": missed,
        "more_missed": len(report.missed) - len(missed),
        "assigned": is_assigned(lesson),
        "saved": saved_game(lesson),
    }


class SummaryScene:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson

    def audience(self, viewer: Viewer) -> Hashable:
        return None

    def render(self, viewer: Viewer) -> str:
        lesson = self.lesson
        context = {
            "room": lesson.room,
            "viewer": viewer,
            "lesson": lesson,
            "agenda": LessonAgenda(lesson),
        }
        if not viewer.is_teacher:
            assigned = {"assigned": is_assigned(lesson)}
            return render_to_string("lessons/farewell.html", context | assigned)
        summary = summary_of(lesson, MISSED_ON_THE_BOARD)
        return render_to_string("lessons/summary_screen.html", context | summary)
