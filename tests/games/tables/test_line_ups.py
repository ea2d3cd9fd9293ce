"""A game keeps its own teams, whatever the room plays in between."""

from games.tables.hands import hand_held
from games.tables.session import GameSession
from quiz.bank.models import BankQuestion
from quiz.rounds.players import players_of
from quiz.rounds.starting import start_quiz
from tests.cast import phone_in
from tests.games.tables.seating import fresh, open_table, phone_at, tap
from vedaclass.rooms.access import device_digest
from vedaclass.rooms.activities import Viewer


def hands_of(table):
    table = fresh(table)
    session, children = GameSession(table), table.room.members.all()
    return {each.name: hand_held(session, Viewer("hand", each)) for each in children}


def test_a_split_in_between_swaps_no_hands_and_seats_everybody(owner, owner_client):
    table = open_table(owner, "uno", teams=4)
    for seat in range(8):
        phone_at(table, seat % 4, f"Child {seat}")
    before = hands_of(table)
    owner_client.post(f"/rooms/{table.room_id}/lobby/")
    owner_client.post(f"/rooms/{table.room_id}/teams/split/", {"count": 2})
    phone_in(table.room, "Latecomer")
    assert open_table(owner, "underwood", room=table.room).seats.count() == 2
    owner_client.post(table.get_absolute_url())
    after = hands_of(table)
    assert after.pop("Latecomer") is not None and after == before


def test_a_bot_stands_in_for_one_game_only(owner, owner_client):
    table = open_table(owner, "uno", teams=2)
    team = phone_at(table, 0).member.team
    tap(owner_client, table, "hand-over", seat=0, player="easy")
    again = open_table(owner, "uno", room=fresh(table).room)
    assert GameSession(again).players[0].place == "phone"

    owner_client.post(table.get_absolute_url())
    team.refresh_from_db()
    assert team.is_bot and GameSession(fresh(table)).players[0].bot

    quiz = start_quiz(fresh(table).room, BankQuestion.objects.all()[:1], "Quiz")
    assert f"team:{team.pk}" in [each.key for each in players_of(quiz)]


def test_the_desk_follows_to_the_next_game(owner, client):
    client.cookies["device"] = "her phone"
    first = open_table(owner, "uno").room
    first.desk_device = device_digest("her phone")
    first.save()
    table = open_table(owner, "underwood")
    assert client.get(f"/rooms/{table.room_id}/desk/").status_code == 200
