"""Registers the live quiz with rooms."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import mean

from django.urls import reverse
from django.utils.translation import pgettext

from quiz.rounds.models import Quiz
from quiz.rounds.pace import call_time
from quiz.rounds.players import as_player, players_of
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
    """Where each child answers, a team has its children's average. A game's stop has stars."""
    if quiz.by_teams:
        points = Scores(quiz).points
        return [(each.name, each.colour, points[each.key]) for each in players_of(quiz)]
    if quiz.interrupted_id:
        return []
    points, earned = Scores(quiz).points, defaultdict(list)
    for child in quiz.room.children():
        earned[child.team_id].append(points[as_player(child).key])
    # The list opens on the board, where a team of one would tell who was wrong.
    teams = (team for team in quiz.room.teams.all() if len(earned[team.pk]) > 1)
    return [(team.name, team.colour, round(mean(earned[team.pk]))) for team in teams]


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
