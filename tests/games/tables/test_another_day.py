"""A game goes on after its room has forgotten the phones."""

from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.utils import timezone

from games.tables.hands import open_hands
from games.tables.session import GameSession
from tests.games.tables.seating import fresh, open_table, phone_at
from vedaclass.rooms.models import LineUp, Room
from vedaclass.rooms.retention import forget


def next_day():
    Room.objects.update(used_at=timezone.now() - timedelta(days=1))
    forget()


def is_on_the_board(table):
    table = fresh(table)
    return table.is_on_board


@pytest.mark.parametrize("game", ["uno", "underwood"])
@pytest.mark.parametrize("put_aside", [False, True])
def test_secret_hands_wait_in_the_lobby_for_their_phones(owner, owner_client, game, put_aside):
    table = open_table(owner, game, teams=2)
    child = phone_at(table, 0).member
    if put_aside:
        open_table(owner, "veda", room=table.room)
    next_day()
    assert not is_on_the_board(table)
    assert 'name="gather"' in owner_client.get("/").text
    lobby = owner_client.post(table.get_absolute_url(), {"gather": "yes"}, follow=True)
    assert not is_on_the_board(table) and table.get_absolute_url() in lobby.text

    table.room.members.filter(pk=child.pk).update(device="another")
    owner_client.post(table.get_absolute_url())
    assert is_on_the_board(table) and open_hands(GameSession(fresh(table))) == [1]
    owner_client.post(table.get_absolute_url(), {"gather": "yes"})
    assert is_on_the_board(table)


@pytest.mark.parametrize(("game", "has_phone"), [("veda", True), ("uno", False)])
def test_a_game_with_no_secret_hand_goes_on_at_once(owner, owner_client, game, has_phone):
    table = open_table(owner, game, teams=2)
    if has_phone:
        phone_at(table, 0)
    next_day()
    assert is_on_the_board(table)
    owner_client.post(f"/rooms/{table.room_id}/lobby/")
    owner_client.post(table.get_absolute_url(), {"gather": "yes"})
    assert is_on_the_board(table)


def test_an_upgrade_keeps_a_saved_games_hands_secret_and_its_teams(owner, owner_client):
    table = open_table(owner, "uno", teams=3)
    child = phone_at(table, 2).member
    LineUp.objects.all().delete()
    for step in import_module("games.tables.migrations.0004_secret_hands").Migration.operations:
        step.code(apps, SimpleNamespace(connection=connection))
    assert [seat.secret for seat in table.seats.all()] == [False, False, True]
    owner_client.post(f"/rooms/{table.room_id}/lobby/")
    owner_client.post(f"/rooms/{table.room_id}/teams/split/", {"count": 2})
    owner_client.post(table.get_absolute_url())
    assert table.room.members.get().team == child.team
