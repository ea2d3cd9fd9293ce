"""Stars: what teams earn by the questions put to everyone. They are read from the answer log."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from django.db.models import Q

from games.tables.models import Table
from quiz.asking.models import Answer, AnswerQuerySet
from quiz.rounds.models import Round
from vedaclass.rooms.models import LineUp, Team
from vedaclass.rooms.podium import STEPS, PodiumPlace, standings

# For one question, to a team whose children were all right.
MOST_STARS = 10


def stars_for(marks: Sequence[bool]) -> int:
    """By the share of those who answered, so neither a team's size nor an absence matters."""
    return int(MOST_STARS * sum(marks) / len(marks) + 0.5)


def stars_in(answers: AnswerQuerySet) -> Counter[int]:
    """By team. Of a game's own questions, only those count that children answered one by one."""
    inside = Q(activity__quiz__interrupted__isnull=False) | Q(source=Answer.Source.GAME)
    fields = ("activity", "number", "source", "playing_team", "member", "member__team", "right")
    rows = list(answers.counted().filter(inside).values_list(*fields))
    activities = {row[0] for row in rows}
    rounds = Round.objects.filter(quiz__activity__in=activities, revealed=True)
    counted = set(rounds.values_list("quiz__activity", "number"))
    counted |= {row[:2] for row in rows if row[2] == Answer.Source.GAME and not row[3]}
    # The room may have been split anew since.
    seats = dict(LineUp.objects.filter(activity__in=activities).values_list("activity", "seats"))
    marks = defaultdict(list)
    for activity, number, _, playing, member, now_in, right in rows:
        team = playing or seats.get(activity, {}).get(str(member)) or now_in
        if team and (activity, number) in counted:
            marks[activity, number, team].append(right)
    stars: Counter[int] = Counter()
    for (*_, team), each in marks.items():
        stars[team] += stars_for(each)
    return stars


def stars_at(table: Table) -> Counter[int]:
    own = table.activity_id
    quizzes = table.room.quizzes.filter(interrupted=own).values_list("activity", flat=True)
    return stars_in(Answer.objects.filter(activity__in=[own, *quizzes]))


def star_podium(stars: Counter[int]) -> list[PodiumPlace]:
    teams = Team.with_retired.filter(pk__in=stars)
    return leaders((team.name, team.colour, stars[team.pk]) for team in teams)


def leaders(teams: Iterable[tuple[str, str, int]]) -> list[PodiumPlace]:
    """The first places. The last is left out, unless it is the first too."""
    places = standings(teams)
    above = [each for each in places if each.place == 1 or each.score > places[-1].score]
    return [each for each in above if each.score and each.place <= STEPS]
