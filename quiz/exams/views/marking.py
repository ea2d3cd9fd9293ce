"""The teacher goes through a test question by question."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from quiz.exams import mending
from quiz.exams.marking import give_verdict, grouped, handed_in, in_sections, unmarked_in
from quiz.exams.models import MOST_POINTS, ExamQuestion, Response, UnequalTotals
from quiz.exams.register import register_of
from quiz.exams.scoring import accepted
from quiz.exams.teacher_forms import PointsField
from quiz.exams.views.watching import exam_or_404, render_tab
from vedaclass.admin import undo
from vedaclass.school.access import teacher_of, teachers_only
from vedaclass.ui.notices import notice
from vedaclass.ui.params import number_in

SHARES = {"right": 1.0, "wrong": 0.0, "later": None}


def exam_question_or_404(request: HttpRequest, pk: int, number: int) -> ExamQuestion:
    return get_object_or_404(exam_or_404(request, pk).questions, position=number - 1)


@require_http_methods(["GET", "HEAD", "POST"])
@teachers_only
def questions(request: HttpRequest, pk: int) -> HttpResponse:
    """Every question with its points, which she can change here all at once."""
    exam = exam_or_404(request, pk)
    listed = {f"points-{x.position}": x for x in exam.questions.select_related("asked")}
    form = forms.Form(request.POST or None)
    for name, each in listed.items():
        form.fields[name] = forms.IntegerField(
            min_value=1, max_value=MOST_POINTS, initial=each.points, show_hidden_initial=True
        )
        form.fields[name].widget.attrs["aria-labelledby"] = f"points question-{each.position}"
    if form.is_valid():
        before = register_of(exam)
        try:
            exam.set_points({listed[name]: form.cleaned_data[name] for name in form.changed_data})
        except UnequalTotals:
            problem = gettext(
                "Not saved: pupils have drawn different questions, and their totals would differ. "
                "Give the same new points to all the questions that were worth the same."
            )
            messages.error(request, problem)
        else:
            saved = gettext("The points are saved.")
            messages.success(request, f"{saved} {mending.changes_since(exam, before)}")
            return redirect("exams:questions", pk)
    waiting = unmarked_in(exam)
    rows = [(each, form[name], waiting[each.pk]) for name, each in listed.items()]
    first = next((each for each, _, count in rows if count), None)
    return render_tab(request, exam, "questions", {"rows": rows, "first": first, "form": form})


@require_http_methods(["GET", "HEAD", "POST"])
@teachers_only
def one_question(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    question = exam_question_or_404(request, pk, number)
    exam, key, edited = question.exam, question.key.plain(), mending.EditedKey.of(question)
    if request.method == "POST":
        _change(request, question, edited)
        return redirect(request.path)
    responses, waiting = list(handed_in(question)), unmarked_in(exam)
    others = [each for each in exam.questions.all() if waiting[each.pk] and each != question]
    others.sort(key=lambda each: each.position < question.position)
    context = {
        "question": question,
        "key": key,
        "number": number,
        "count": exam.questions.count(),
        "edited_key": edited,
        "sections": [
            (unmarked, gap, accepted(key, gap), groups)
            for unmarked, gap, groups in in_sections(grouped(responses))
        ],
        "blank": sum(each.is_blank for each in responses),
        "next": next(iter(others), None),
    }
    return render_tab(request, exam, "marking", context)


def _change(request: HttpRequest, question: ExamQuestion, edited: mending.EditedKey | None) -> None:
    act = request.POST.get("act")
    if act in ("strike", "restore"):
        before = register_of(question.exam)
        question.strike(act == "strike")
        messages.success(request, mending.changes_since(question.exam, before))
    elif act == "adopt" and edited and edited.fits:
        messages.success(request, mending.mend(question, edited.edited))
    elif act == "decline" and edited:
        edited.decline()


@require_POST
@teachers_only
def verdict(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    """Marks equal answers, and sends back only their row and the count."""
    question, sent = exam_question_or_404(request, pk, number), request.POST
    if (word := sent.get("verdict")) in SHARES:
        share = SHARES[word]
    elif word == "points":
        try:
            share = float(PointsField(question.points).clean(sent.get("points"))) / question.points
        except forms.ValidationError as error:
            return notice(error.messages[0])
    else:
        return HttpResponseBadRequest()
    ids = [*map(number_in, sent.get("responses", "").split()[:500])]
    group = give_verdict(question, ids, sent.get("digest", ""), share)
    if not group:
        messages.info(request, gettext("That answer has changed. Here is how it stands now."))
    if not (group and "HX-Request" in request.headers):
        return undo.go(request, request.path.removesuffix("verdict/"))
    context = {
        "exam": question.exam,
        "question": question,
        "group": group,
        "unmarked": unmarked_in(question.exam).total(),
        "is_update": True,
    }
    return render(request, "exams/teacher/answer.html", context)


@require_safe
@teachers_only
def find_answer(request: HttpRequest, pk: int) -> HttpResponse:
    """From an answer in a report to where its mark is changed."""
    hers = Response.objects.filter(answer__teacher=teacher_of(request))
    question = get_object_or_404(hers, answer=number_in(pk)).question
    return redirect("exams:marking", question.exam_id, question.position + 1)
