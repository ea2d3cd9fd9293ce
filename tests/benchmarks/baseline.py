"""The least that an answer or a move could do: one INSERT, and one line to the room's screens."""

from django.http import HttpResponse
from django.urls import path

from quiz.asking.models import Answer
from vedaclass import urls
from vedaclass.database import writing
from vedaclass.rooms.hub import hub


def insert_and_push(request, room, screens):
    row = request.POST.dict()
    with writing():
        answer = Answer.objects.create(right=True, session_key="baseline", **row)
    hub.loop.call_soon_threadsafe(push, room, screens, b"data: %d\n\n" % answer.pk)
    return HttpResponse(status=204)


def push(room, screens, line):
    for stream in hub.streams[room]:
        if screens in ("all", stream.screen):
            stream.offer(line)


urlpatterns = [path("baseline/<int:room>/<screens>/", insert_and_push), *urls.urlpatterns]
