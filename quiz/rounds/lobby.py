from collections.abc import Iterator

from django.urls import reverse
from django.utils.translation import pgettext

from quiz.rounds.models import Quiz
from vedaclass.rooms.lobby import LobbyChoice
from vedaclass.rooms.models import Room


def choices(room: Room) -> Iterator[LobbyChoice]:
    for quiz in Quiz.objects.unfinished(room.teacher).filter(room=room)[:1]:
        yield LobbyChoice(pgettext("what to play", "Quiz"), quiz.get_absolute_url(), resumes=True)
    yield LobbyChoice(pgettext("what to play", "Quiz"), f"{reverse('rounds:new')}?room={room.pk}")
