"""An Underwood table with a deal of the test's choosing."""

from games.tables.host import hosts
from games.tables.models import Table, new_head
from games.tables.session import changing
from tests.cast import phone_in

# Seat 0 can lay "cat" or nearly go out with "discount"; seat 1 holds the only z, x, j and q.
DEAL = "c a t d i n o  z x j q e e l  r  s u animal  b b m  g g p  f f h"


def table_of(teacher, deal=DEAL, players=("team", "team"), **options):
    seats = {f"player{number}": player for number, player in enumerate(players)}
    chosen = {"teams": len(players), "letters": "en", **seats, **options}
    host = hosts()["underwood"]
    form = host.form.usual(host, teacher, **chosen)
    assert form.is_valid(), form.errors
    table = form.open_table()
    setup = {**table.setup, "first": 0, "seed": 1, "deal": deal and deal.split()}
    Table.objects.filter(pk=table.pk).update(setup=setup, head=new_head())
    table.room.refresh_from_db()
    with table.room.changing():
        table.room.wake_in(None)
    return Table.objects.get(pk=table.pk)


def phone_at(table, seat):
    return phone_in(table.room, f"Pupil {seat}", table.seats.get(number=seat).team)


def play(table, *moves):
    with changing(table, None) as session:
        for move in moves:
            session.play(move)


def moves_of(table):
    return list(table.moves.values_list("text", flat=True))
