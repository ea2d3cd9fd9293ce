"""A move reads each row once, and its screens are painted from what it read."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.tables.session import GameSession
from tests.games.tables.seating import fresh, open_table, phone_at, redeal, tap, veda
from vedaclass.rooms.hub import Stream, hub
from vedaclass.rooms.painting import paint

DEAL = "mars sun mars sun"


@pytest.fixture
def watch(monkeypatch, django_capture_on_commit_callbacks):
    """Opens streams at a table. Gives a function that taps, and returns the queries made."""

    def watch(table, phones):
        streams = [Stream(table.room_id, screen, "en") for screen in ("board", "desk")] + [
            Stream(table.room_id, "hand", "en", each.member.pk, device=each.member.device)
            for each in phones
        ]
        told = []
        monkeypatch.setattr(hub, "changed", lambda room, only, loaded: told.append(loaded))

        def tap_and_paint(client, address, **data):
            with CaptureQueriesContext(connection) as made:
                with django_capture_on_commit_callbacks(execute=True):
                    response = tap(client, table, address, **data)
                painted = paint(table.room_id, streams, told[-1])
            assert (response.status_code, response.get("X-Stale")) == (204, None)
            # The first is `tap` looking up the revision.
            queries = [each["sql"].split()[0] for each in made if "SAVEPOINT" not in each["sql"]][
                1:
            ]
            assert painted == paint(table.room_id, streams)
            return queries

        return tap_and_paint

    return watch


def assert_cheap(queries, updates=3):
    """It reads the table with its room, the members and the seats, and adds the move."""
    if connection.vendor == "sqlite":
        assert sorted(queries) == ["INSERT", *["SELECT"] * 3, *["UPDATE"] * updates]
    else:
        # There it also locks, notifies, and paints from rows read afresh.
        assert len(queries) <= 4 + updates + 6


@pytest.mark.parametrize("children", [2, 12])
def test_a_move_costs_the_same_few_queries_however_many_watch(owner, watch, children):
    table = veda(owner, DEAL)
    phones = [phone_at(table, number % 2, f"Child {number}") for number in range(children)]
    tap_and_paint = watch(table, phones)
    tap_and_paint(phones[0], "veda/pick", cell=0)
    # The turn passes, so the speaker's row is written too.
    assert_cheap(tap_and_paint(phones[0], "veda/pick", cell=1), updates=4)


def test_a_move_of_uno_costs_no_more(owner, watch):
    table = redeal(open_table(owner, "uno", teams=2))
    phones = [phone_at(table, seat, f"Child {seat}") for seat in range(2)]
    tap_and_paint, due = watch(table, phones), GameSession(table).outcome.waiting_for
    queries = tap_and_paint(phones[due], "uno/move", move=f"{due} draw", head=fresh(table).head)
    assert_cheap(queries, updates=3 + (GameSession(fresh(table)).outcome.waiting_for != due))


def test_undo_is_painted_with_the_earlier_speaker(owner, owner_client, watch):
    table = veda(owner, DEAL)
    tap_and_paint = watch(table, [phone_at(table, 0, name) for name in ("Аня", "Борис")])
    for cell in (0, 1):
        tap_and_paint(owner_client, "veda/pick", cell=cell)
    tap_and_paint(owner_client, "undo")


def test_whatever_a_tap_updates_is_painted(owner, owner_client, watch, monkeypatch):
    table = veda(owner, DEAL)

    def check(session, viewer, move):
        assert session.players[0].name != "Comets"
        table.room.teams.update(name="Comets")

    monkeypatch.setattr(table.host, "check", check)
    watch(table, [])(owner_client, "move", move="0 open 0")
