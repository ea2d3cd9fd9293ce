import re

import pytest

from tests.cast import client_of, make_class
from tests.games.tables.seating import play, snapshot, veda
from vedaclass.rooms.activities import Viewer
from vedaclass.rooms.models import Member, Room
from vedaclass.rooms.podium import podium
from vedaclass.rooms.teams import make_teams
from vedaclass.ui.jinja import render_macro


def test_the_winners_are_named_and_all_present_are_thanked(teacher):
    room = Room.open(teacher, make_class(teacher))
    teams = make_teams(room, ["", ""])
    table = play(veda(teacher, "mars mars io io", room=room), "0 open 0", "0 open 1", "t end")
    Member.objects.filter(name="Ян").update(absent=True, removed=True)
    Member.objects.update(team=teams[1])
    Member.objects.filter(name="Вера").update(team=teams[0])
    html = snapshot(client_of(teacher), table)
    lists = (re.search(f'class="{name}.*?</ul>', html)[0] for name in ("winners", "thanks"))
    winners, thanked = (re.findall(r">([^<>]+)</li>", each) for each in lists)
    assert (winners, thanked) == (["Вера"], ["Аня", "Борис", "Вера"])


@pytest.mark.parametrize(
    ("scores", "shown"), [((5, 3), "1"), ((5, 3, 3), "1"), ((4, 4), "11"), ((9, 7, 5, 3), "123")]
)
def test_no_last_place_is_named(teacher, scores, shown):
    room = Room.open(teacher)
    teams = make_teams(room, [""] * len(scores))
    places = podium((t.name, t.colour, score) for t, score in zip(teams, scores, strict=True))
    html = render_macro("rooms/finale.html", "finale", room, Viewer("board"), places, teams, "cue")
    assert "".join(re.findall(r"place-(\d)", html)) == shown
