from typing import Any

from django.core.paginator import Paginator
from django.db.models import Count, OuterRef, Subquery
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from quiz.asking.models import Answer
from quiz.marking import solution
from quiz.reports.chart import chart_of
from quiz.reports.follow_up import MOST_MISSED
from quiz.reports.heat_map import heat_map
from quiz.reports.report import Report
from quiz.reports.results import SIGN_NAMES, QuestionResult, Sign
from quiz.reports.scope import PERIODS, Scope
from quiz.reports.views.access import pupil_report_or_404, report_or_404
from vedaclass.school.access import teacher_of, teachers_only
from vedaclass.school.names import same

HARDEST = 5
NEARLY = 5
PAGE = 30


@require_safe
@teachers_only
def classes(request: HttpRequest) -> HttpResponse:
    teacher = teacher_of(request)
    latest = Answer.objects.counted().filter(school_class=OuterRef("pk")).order_by("-at")
    hers = teacher.classes.annotate(size=Count("pupils"), last_at=Subquery(latest.values("at")[:1]))
    unclassed = Scope(teacher, None).log().order_by("-at").values_list("at", flat=True)
    context = {
        "classes": sorted(hers, key=lambda each: (each.is_sample, same(each.name))),
        "unclassed_at": unclassed.first(),
        "has_sample": any(each.is_sample for each in hers),
        "has_answers": any(vars(each)["last_at"] for each in hers),
    }
    return render(request, "reports/classes.html", context)


@require_safe
@teachers_only
def one_class(request: HttpRequest, pk: int | None) -> HttpResponse:
    report = report_or_404(request, pk)
    context = {
        "hardest": report.missed[:HARDEST],
        "nearly": report.nearly[:NEARLY],
        "most_missed": MOST_MISSED,
        "map": heat_map(report, request.GET.get("page")),
        "chart": chart_of(report.results),
    }
    return _render(request, "reports/class.html", report, context)


@require_safe
@teachers_only
def one_pupil(request: HttpRequest, pk: int) -> HttpResponse:
    report = pupil_report_or_404(request, pk)
    by_sign = sorted(report.results, key=lambda result: -list(Sign).index(result.sign(pk)))
    page = Paginator(by_sign, PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "rows": [_as_put_to(pk, result) for result in page],
        "chart": chart_of(report.results),
    }
    return _render(request, "reports/pupil.html", report, context)


def _as_put_to(pupil: int, result: QuestionResult) -> dict[str, Any]:
    entry, sign = result.by_pupil[pupil], result.sign(pupil)
    question = result.log.questions[entry.asked]
    row = {"result": result, "entry": entry, "sign": sign, "sign_name": SIGN_NAMES[sign]}
    return row | {"question": question, "key": solution(question, 0).answer}


@require_safe
@teachers_only
def one_question(request: HttpRequest, pk: int | None, asked: int) -> HttpResponse:
    report = report_or_404(request, pk)
    if asked not in report.log.asked:
        raise Http404
    if (result := report.result_of(asked)) is None:
        return redirect(report.scope.address())
    names: dict[int | None, str] = {pupil.pk: pupil.name for pupil in report.roll}
    answers = [
        (alike, sorted({names.get(e.pupil, e.team) for e in alike.entries} - {""}, key=same))
        for alike in result.every_answer()
    ]
    context = {
        "result": result,
        "answers": answers,
        "previous": report.results[result.number - 2] if result.number > 1 else None,
        "next": next(iter(report.results[result.number :]), None),
    }
    return _render(request, "reports/question.html", report, context)


def _render(request: HttpRequest, name: str, report: Report, more: dict[str, Any]) -> HttpResponse:
    context = {"report": report, "scope": report.scope, "periods": PERIODS}
    return render(request, name, context | more)
