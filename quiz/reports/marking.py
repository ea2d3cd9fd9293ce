"""The page on which the teacher marks a class's open answers to one question."""

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from quiz.asking.models import Answer
from quiz.asking.open_answers import VERDICTS, give_mark, written
from quiz.marking import present
from quiz.reports.views import report_or_404
from vedaclass.school.access import teachers_only
from vedaclass.ui.params import number_in

TEST = Answer.Source.TEST


@require_http_methods(["GET", "POST"])
@teachers_only
def mark(request: HttpRequest, pk: int | None, asked: int) -> HttpResponse:
    """The unmarked answers come first. A tap gets back only its own answer and the count."""
    scope = report_or_404(request, pk).scope
    everywhere = scope.log().filter(asked=number_in(asked))
    # A test's answers earn points, and are marked on its own page.
    to_it, of_tests = everywhere.exclude(source=TEST), everywhere.filter(source=TEST)
    if request.method == "GET" and not to_it.awaiting() and (first := of_tests.awaiting().first()):
        return redirect("exams:find_answer", first.pk)
    answers = written(to_it).select_related("asked", "pupil", "member").order_by("-pending", "pk")
    if request.method == "POST":
        if (verdict := request.POST.get("verdict", "")) not in VERDICTS:
            return HttpResponseBadRequest()
        answer = number_in(request.POST.get("answer"))
        if not give_mark(to_it, answer, verdict):
            raise Http404
        if "HX-Request" not in request.headers:
            return redirect(f"{request.path}{scope.query}#to-mark-{answer}")
        answers = answers.filter(pk=answer)
    if not answers:
        raise Http404
    others = scope.log().awaiting().exclude(asked=asked).order_by("pk")
    context = {
        "scope": scope,
        "asked": answers[0].asked,
        "question": answers[0].asked.plain(),
        "shown": present(answers[0].asked.plain(), 0),
        "answers": [(each, str(each.pupil or each.team or each.member or "")) for each in answers],
        "awaiting": to_it.awaiting().count(),
        "next": others.values_list("asked", flat=True).first(),
    }
    return render(request, "reports/marking.html", context)
