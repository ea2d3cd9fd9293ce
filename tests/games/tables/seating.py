"""Tables with a known deal, and taps on them."""

from unittest import mock

from django.utils import timezone, translation

from games.tables.host import hosts
from games.tables.models import Table
from games.tables.session import GameSession
from tests.cast import phone_in
from vedaclass.rooms.models import Room
from vedaclass.rooms.timers import run_due


def open_table(teacher, game="veda", language="en", room=None, **choices):
    with translation.override(language):
        form = hosts()[game].form.usual(hosts()[game], teacher, room, **choices)
        assert form.is_valid(), form.errors
        with mock.patch("secrets.randbits", return_value=7):
            return form.open_table()


def redeal(table, deal=None, **options):
    """The same table from the start, with seat 0 first."""
    setup = {**table.setup, "first": 0, "options": {**table.setup["options"], **options}}
    if deal:
        setup["deal"] = deal.split()
    Table.objects.filter(pk=table.pk).update(setup=setup, head=f"{table.head[1:]}x")
    return Table.objects.get(pk=table.pk)


def veda(teacher, deal, **choices):
    table = open_table(teacher, **{"teams": 2, "briefing": False, **choices})
    return redeal(table, deal, columns=4)


def fresh(table):
    return Table.objects.get(pk=table.pk)


def phone_at(table, seat, name="Аня"):
    return phone_in(table.room, name, table.seats.get(number=seat).team)


def screen_of(client):
    return "hand" if hasattr(client, "member") else "board"


def tap(client, table, address, **data):
    data = {"seen": fresh(table).revision, **data}
    headers = {"X-Screen": screen_of(client)}
    return client.post(f"/tables/{table.pk}/{address}/", data, headers=headers)


def refusal(response):
    return response.content.decode() if response.get("X-Notice") else ""


def snapshot(client, table, screen=None, language="en"):
    address = f"/rooms/{table.room_id}/{screen or screen_of(client)}/now/"
    response = client.get(address, headers={"Accept-Language": language})
    assert response.status_code == 200
    return response.content.decode()


def play(table, *moves):
    table = fresh(table)
    with table.room.changing():
        session = GameSession(table)
        for move in moves:
            session.play(move)
        session.save()
    return table


def let_time_pass(table):
    assert Room.objects.filter(pk=table.room_id).exclude(due_at=None).update(due_at=timezone.now())
    run_due()


def moves_of(table):
    return list(table.moves.values_list("text", flat=True))
