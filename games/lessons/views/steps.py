"""Taps within a lesson, from the board or the desk. The room's stream brings the result."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from games.lessons import running
from games.lessons.models import Lesson, LessonPart
from vedaclass.rooms.access import owns_room, runs_room
from vedaclass.rooms.members import Refusal
from vedaclass.ui.notices import notice


@require_POST
def step(request: HttpRequest, pk: int) -> HttpResponse:
    lesson = get_object_or_404(Lesson.objects.select_related("room"), pk=pk)
    if lesson.room is None or not runs_room(request, lesson.room):
        raise Http404
    if (name := request.POST.get("step", "")) not in running.STEPS:
        return HttpResponseBadRequest()
    try:
        remark = running.take_step(lesson, name, request.POST.get("part", ""))
    except Refusal as refusal:
        if "HX-Request" in request.headers:
            return notice(refusal)
        messages.warning(request, str(refusal))
        return redirect(lesson)
    if remark:
        return notice(remark)
    if "HX-Request" not in request.headers:
        return redirect(lesson)
    to_the_plan = lesson.part == LessonPart.PLANNED and owns_room(request, lesson.room)
    headers = {"HX-Redirect": lesson.get_absolute_url()} if to_the_plan else None
    return HttpResponse(status=204, headers=headers)
