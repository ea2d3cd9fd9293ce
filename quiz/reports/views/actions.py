import re
from dataclasses import replace

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import pgettext
from django.views.decorators.http import require_POST, require_safe

from quiz.bank.models import QuestionSet
from quiz.kinds.registry import kind_of
from quiz.reports.follow_up import leave_as_nearly, overrule_in_class, set_of_missed
from quiz.reports.report import Report
from quiz.reports.views.access import report_or_404
from quiz.reports.workbook import workbook
from vedaclass.admin import undo
from vedaclass.files.writing import XLSX_TYPE
from vedaclass.school.access import teachers_only
from vedaclass.ui.downloads import attachment
from vedaclass.work_queue import heavy_view


@require_safe
@teachers_only
@heavy_view
def export(request: HttpRequest, pk: int | None) -> HttpResponse:
    report = report_or_404(request, pk)
    words = [pgettext("report", "Report"), *re.findall(r"\w+", report.scope.name)]
    name = f"{'-'.join(words)}-{timezone.localdate()}.xlsx"
    return attachment(workbook(report), XLSX_TYPE, name)


@require_POST
@teachers_only
def make_set(request: HttpRequest, pk: int | None) -> HttpResponse:
    report = report_or_404(request, pk)
    if not report.missed:
        messages.info(request, pgettext("report", "Nothing is missed here, so no set was made."))
        return redirect(report.scope.address())
    made = set_of_missed(report)
    return redirect(reverse("reports:made_set", args=[pk, made.pk]) + report.scope.query)


@require_safe
@teachers_only
def made_set(request: HttpRequest, pk: int | None, set_id: int) -> HttpResponse:
    scope = report_or_404(request, pk).scope
    made = get_object_or_404(QuestionSet.objects.owned_by(scope.teacher), pk=set_id)
    context = {"scope": scope, "made": made, "questions": [q.plain() for q in made.questions.all()]}
    return render(request, "reports/made_set.html", context)


@require_POST
@teachers_only
def overrule(request: HttpRequest, pk: int | None, asked: int) -> HttpResponse:
    scope = report_or_404(request, pk).scope
    # Her word holds for the class's equal answers outside the filters too.
    whole = Report(replace(scope, set_id=None, days=""))
    result = whole.result_of(asked)
    # The button that takes it back has these in its address.
    sent = request.GET.dict() | request.POST.dict()
    entries = result.entries if result else []
    answer = next((each for each in entries if str(each.pk) == sent.get("answer")), None)
    if not (result and answer and answer.given and sent.get("right") in ("yes", "no", "nearly")):
        raise Http404
    if not kind_of(whole.log.questions[answer.asked]).typed:
        raise Http404
    if sent["right"] == "nearly":
        leave_as_nearly(whole, result, answer)
        return undo.go(request, scope.address())
    right = sent["right"] == "yes"
    count = overrule_in_class(whole, result, answer, right)
    if right:
        done = pgettext("report", "“%(given)s” now counts as right. Answers changed: %(count)s.")
    else:
        done = pgettext("report", "“%(given)s” now counts as wrong. Answers changed: %(count)s.")
    done %= {"given": answer.given, "count": count}
    if "listed" in sent:
        # She goes on down the report's list, which this answer has now left.
        back = f"{request.path}{scope.query or '?'}&answer={answer.pk}&right=nearly"
        undo.done(request, done, back)
        return redirect(scope.address())
    messages.success(request, done)
    # The question's own page, where she can take it back.
    return redirect(reverse("reports:question", args=[pk, asked]) + scope.query)
