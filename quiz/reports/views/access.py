"""The report that a request may see, with the filters in its address."""

import re

from django.http import HttpRequest

from quiz.bank.models import QuestionSet
from quiz.reports.report import Report
from quiz.reports.scope import PERIODS, Scope
from vedaclass.school.access import class_or_404, pupil_or_404, teacher_of
from vedaclass.school.models import Pupil, SchoolClass


def report_or_404(request: HttpRequest, pk: int | None) -> Report:
    return _filtered(request, None if pk is None else class_or_404(request, pk), None)


def pupil_report_or_404(request: HttpRequest, pk: int) -> Report:
    pupil = pupil_or_404(request, pk)
    return _filtered(request, pupil.school_class, pupil)


def _filtered(
    request: HttpRequest, school_class: SchoolClass | None, pupil: Pupil | None
) -> Report:
    """A filter that names nothing, as in an old bookmark, is dropped, and the page shows so."""
    teacher, days = teacher_of(request), request.GET.get("days", "")
    set_id = None
    if re.fullmatch("[0-9]{1,18}", wanted := request.GET.get("set", "")):
        visible = QuestionSet.objects.visible_to(teacher)
        set_id = visible.filter(pk=int(wanted)).values_list("pk", flat=True).first()
    return Report(Scope(teacher, school_class, pupil, set_id, days if days in PERIODS else ""))
