from datetime import timedelta

from django.utils import timezone

from games.tables.session import GameSession
from tests.games.tables import seating
from tests.vedaclass.rooms.visits import joins, sees
from vedaclass.rooms import members
from vedaclass.rooms.models import Room
from vedaclass.rooms.retention import forget


def test_a_latecomer_is_seated_beside_children_not_bots(room, owner):
    joins(room, "Аня")
    table = seating.open_table(owner, room=room, teams=3, player1="easy")
    members.add(room, "Гость")
    assert [each.team.members.count() for each in table.seats.all()] in ([3, 0, 2], [2, 0, 3])


def test_a_game_put_aside_resumes_though_its_teams_were_broken_up(room, owner, owner_client, tap):
    tap("teams/split", count=4, who="class")
    table = seating.open_table(owner, room=room, briefing=False)
    tap("lobby")
    tap("teams/split", count=2)
    assert table.get_absolute_url() in sees(owner_client, room, "board")
    assert seating.open_table(owner, room=room).seats.count() == 2
    owner_client.post(table.get_absolute_url())
    assert "Lions" in sees(owner_client, room, "board")


def test_a_game_resumes_months_later_and_phones_join_it_again(room, owner, owner_client):
    phone = joins(room, "Аня")
    table = seating.play(seating.open_table(owner, room=room, briefing=False), "t skip")
    team = room.members.get(name="Аня").team
    Room.objects.update(used_at=timezone.now() - timedelta(days=100))
    forget()
    assert {each.place for each in GameSession(table).players} == {"open"}
    board = owner_client.post(table.get_absolute_url(), follow=True)
    room.refresh_from_db()
    assert room.code
    assert room.spaced_code in board.text
    assert seating.moves_of(table) == ["t skip"]
    assert team.name in sees(joins(room, "Аня", phone), room)
    assert room.members.get(name="Аня").team == team
