"""Each game and quiz keeps its own teams, whatever is played in between."""

import pytest

from quiz.asking.models import Asked
from quiz.rounds.starting import start_quiz
from tests.games.tables import seating
from tests.vedaclass.rooms.visits import QUESTION, joins, names_in
from vedaclass.rooms import teams


def line_up(room):
    return [
        (team.pk, team.name, team.is_bot, names_in(room, team=team)) for team in room.teams.all()
    ]


def quiz_in(room):
    return start_quiz(room, [Asked.of_plain(QUESTION, "ru")], "Планеты", by_teams=True)


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize("kind", ["quiz", "uno"])
def test_teams_come_back_with_what_was_put_aside(room, owner, owner_client, tap, kind, count):
    joins(room, "Аня")
    tap("teams/split", count=3, who="class")
    tap(f"teams/{room.teams.last().pk}/rename", name="Кометы")
    played = quiz_in(room) if kind == "quiz" else seating.open_table(owner, kind, room=room)
    tap(f"children/{room.members.last().pk}/move", team=room.teams.last().pk)
    before = line_up(room)
    tap("lobby")
    tap("teams/split", count=2, who="joined")
    tap("teams/split", count=count, who="joined")
    quiz_in(room)
    owner_client.post(played.get_absolute_url())
    assert line_up(room) == before


def test_a_newcomer_is_seated_and_a_removed_child_stays_out(room, owner_client, tap):
    tap("teams/split", count=2, who="class")
    quiz, playing = quiz_in(room), list(room.teams.all())
    tap("lobby")
    tap(f"children/{room.members.get(name='Ян').pk}/remove")
    tap("teams/split", count=5)
    tap("children/add", name="Гость")
    owner_client.post(quiz.get_absolute_url())
    assert names_in(room, team__in=playing) == ["Аня", "Борис", "Вера", "Гость"]
    assert [team.members.count() for team in playing] == [2, 2]


def test_a_newcomer_stays_in_the_team_that_the_lobby_gave_her(room, owner_client, tap):
    tap("teams/split", count=2, who="class")
    quiz, second = quiz_in(room), room.teams.last()
    tap("lobby")
    tap("children/add", name="Гость")
    tap(f"children/{room.members.last().pk}/move", team=second.pk)
    owner_client.post(quiz.get_absolute_url())
    assert "Гость" in names_in(room, team=second)


@pytest.mark.parametrize("by_the_lobby", [False, True])
def test_a_bot_stands_in_for_children_for_one_game(room, owner, owner_client, tap, by_the_lobby):
    tap("teams/split", count=2, who="class")
    children = line_up(room)
    table = seating.open_table(owner, room=room, player1="easy")
    with_a_bot = line_up(room)
    assert room.teams.last().is_bot
    if by_the_lobby:
        tap("lobby")
    quiz_in(room)
    assert line_up(room) == children
    owner_client.post(table.get_absolute_url())
    assert line_up(room) == with_a_bot


def test_splits_and_a_broken_up_team_are_undone_in_turn(room, tap):
    joins(room, "Аня")
    earlier = []
    for count, who in ((3, "class"), (4, "class"), (2, "joined")):
        earlier.append((line_up(room), names_in(room)))
        tap("teams/split", count=count, who=who)
    earlier.append((line_up(room), names_in(room)))
    tap(f"teams/{room.teams.first().pk}/remove")
    while earlier:
        tap("teams/undo")
        assert (line_up(room), names_in(room)) == earlier.pop()


def test_undo_does_not_reach_behind_a_game(room, tap):
    tap("teams/split", count=2, who="class")
    quiz_in(room)
    assert "These teams are playing" in tap("teams/undo")
    tap("lobby")
    tap("teams/undo")
    assert room.teams.count() == 2


def test_no_two_teams_share_a_name(room, tap):
    foxes, whales = teams.make_teams(room, ["", ""])
    assert "cannot both be called" in tap(f"teams/{whales.pk}/rename", name=" foxes")
    assert tap(f"teams/{foxes.pk}/rename", name="Dragons") == ""
    teams.make_teams(room, ["", "Whales", "", "Owls"])
    names = ["Dragons", "Whales", "Wolves", "Whales 2", "Eagles", "Owls"]
    assert [team.name for team in room.teams.all()] == names


def test_a_team_that_comes_back_is_told_from_one_that_took_its_name(room, tap):
    foxes, whales = teams.make_teams(room, ["", ""])
    tap(f"teams/{whales.pk}/remove")
    tap(f"teams/{foxes.pk}/rename", name="Whales")
    tap("teams/undo")
    assert [team.name for team in room.teams.all()] == ["Whales", "Whales 2"]
