"""Planning a lesson, beginning it, and looking back at it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games.lessons import running
from games.lessons.material import has_lost_content
from games.lessons.models import Lesson, LessonPart
from games.lessons.planning import LessonPlan
from games.lessons.summary import LessonSummary
from games.lessons.views.home import DROPPED_PLAN
from quiz.rounds.form_keys import form_key
from vedaclass.database import writing
from vedaclass.school.access import teacher_of, teachers_only


def _lesson_or_404(request: HttpRequest, pk: int) -> Lesson:
    return get_object_or_404(teacher_of(request).lessons, pk=pk)


@require_http_methods(["GET", "POST"])
@teachers_only
def new(request: HttpRequest) -> HttpResponse:
    teacher = teacher_of(request)
    if request.method == "GET":
        key = request.GET.get("form_key")
        if key and (sent := teacher.lessons.filter(form_key=form_key(request.GET)).last()):
            return _after_back(request, sent)
        return _plan_page(request, LessonPlan.new(teacher, request.GET.dict()))
    return _plan_page(request, LessonPlan.posted(Lesson(teacher=teacher), request.POST.dict()))


@require_http_methods(["GET", "POST"])
@teachers_only
def lesson(request: HttpRequest, pk: int) -> HttpResponse:
    found = _lesson_or_404(request, pk)
    if found.part == LessonPart.SUMMARY:
        context = {"lesson": found, "summary": LessonSummary(found)}
        return render(request, "lessons/summary_page.html", context)
    if found.room and found.is_running:
        came_back = request.method == "GET" and "form_key" in request.GET
        return _after_back(request, found) if came_back else redirect(found.room)
    if request.method == "POST":
        return _plan_page(request, LessonPlan.posted(found, request.POST.dict()))
    if has_lost_content(found):
        lost = _("Some of this plan’s material has been deleted or changed. Check what it has now.")
        messages.warning(request, lost)
    return _plan_page(request, LessonPlan.stored(found))


def _after_back(request: HttpRequest, found: Lesson) -> HttpResponse:
    """Redirects home from a plan page that was already sent, as after Back."""
    if found.is_running:
        messages.info(request, _("This lesson has already begun."))
    return redirect("lessons:home")


def _plan_page(request: HttpRequest, plan: LessonPlan) -> HttpResponse:
    context = {"plan": plan, "lesson": plan.lesson}
    if request.headers.get("HX-Request"):
        return render(request, "lessons/plan_form.html", context)
    if request.method == "GET" or not plan.is_valid:
        return render(request, "lessons/plan.html", context)
    saved = plan.save()
    if "begin" in request.POST or saved.is_running:
        return redirect(running.begin(saved))
    messages.success(request, _("The plan is saved. On its day it will be first on this page."))
    return redirect("lessons:home")


@require_POST
@teachers_only
def begin(request: HttpRequest, pk: int) -> HttpResponse:
    found = _lesson_or_404(request, pk)
    if found.part == LessonPart.PLANNED and has_lost_content(found):
        return redirect(found)
    return redirect(running.begin(found))


@require_POST
@teachers_only
def drop(request: HttpRequest, pk: int) -> HttpResponse:
    """Deletes a plan, unless it has been begun since her page was drawn."""
    found = _lesson_or_404(request, pk)
    if found.part != LessonPart.PLANNED:
        return redirect(found)
    plan = LessonPlan.stored(found)
    with writing():
        if found.has_begun():
            return redirect(found)
        found.delete()
    # Sent as a new plan, these bring it back.
    request.session[DROPPED_PLAN] = plan.values | plan.shown
    return redirect("lessons:home")
