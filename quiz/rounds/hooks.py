"""Registers the live quiz with rooms."""

from collections.abc import Iterator

from django.urls import reverse
from django.utils.translation import pgettext

from quiz.rounds.models import Quiz
from quiz.rounds.pace import call_time
from quiz.rounds.players import players_of
from quiz.rounds.scenes import QuizScene
from quiz.rounds.scores import Scores
from vedaclass.rooms.lobby import LobbyChoice
from vedaclass.rooms.models import Room
from vedaclass.rooms.registry import ActivityKind, register_activity


def choices(room: Room) -> Iterator[LobbyChoice]:
    for quiz in Quiz.objects.unfinished(room.teacher).filter(room=room)[:1]:
        yield LobbyChoice(pgettext("what to play", "Quiz"), quiz.get_absolute_url(), resumes=True)
    yield LobbyChoice(pgettext("what to play", "Quiz"), f"{reverse('rounds:new')}?room={room.pk}")


def scores(quiz: Quiz) -> list[tuple[str, str, int]]:
    # The list opens on the board, where each child's score would tell who was wrong.
    if not quiz.by_teams:
        return []
    points = Scores(quiz).points
    return [(each.name, each.colour, points[each.key]) for each in players_of(quiz)]


register_activity(
    "quiz",
    ActivityKind(
        Quiz,
        QuizScene,
        on_due=call_time,
        title=lambda quiz: quiz.title,
        scores=scores,
        lobby_choices=choices,
    ),
)
