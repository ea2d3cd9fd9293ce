"""Faults that lessons meet, where no one game's tests hold them."""

import re

import pytest

from games.tables.host import hosts
from games.tables.session import GameSession
from tests.games.tables.seating import open_table, phone_at, play, snapshot, tap, veda
from tests.games.tables.veda.test_setup import small_deck
from vedaclass.folders import ROOT


def test_the_two_cards_of_a_pair_may_differ(owner, owner_client):
    deck = small_deck(owner, 8)
    table = play(veda(owner, "w0 w0 w1 w1", deck=deck.pk, cards=16), "0 open 0", "0 open 1")
    field = re.search(r'id="field".*?</form>', snapshot(owner_client, table), re.S)[0]
    assert sorted(re.findall(r'class="name [^"]*">([^<]*)', field)) == ["word 0", "слово 0"]
    assert GameSession(table).outcome.hands[0] == ("w0", "w0")


def test_no_two_colours_share_a_shape():
    tokens = (ROOT / "vedaclass/ui/static/ui/tokens.css").read_text(encoding="utf-8")
    shapes = re.findall(r"^\.colour-\w+ \{.*--shape: (.*?);", tokens, re.M)
    assert len(set(shapes)) == len(re.findall(r"^\.colour-", tokens, re.M)) >= 10


@pytest.mark.parametrize("game", hosts())
def test_whatever_has_a_colour_on_the_board_has_its_shape(owner, owner_client, game):
    table = open_table(owner, game, teams=8, briefing=False)
    if game == "veda":
        play(table, f"{table.setup['first']} open {table.setup['deal'].index('mars')}")
    coloured = re.split(r'(?=class="[^"]*\bcolour-)', snapshot(owner_client, table))[1:]
    # A panel may leave its shape to the first thing in it, which has the same colour.
    pairs = zip(coloured, [*coloured[1:], ""], strict=True)
    bare = [
        part[:80]
        for part, inner in pairs
        if "shape" not in part and re.search(r"colour-\w+", part)[0] not in inner[:80]
    ]
    assert len(coloured) >= 8
    assert bare == []


@pytest.mark.parametrize(
    ("game", "choices", "rule"),
    [
        ("veda", {"match": "exact"}, "twin"),
        ("uno", {"reverse": "at-once"}, "Play turns round at once."),
        ("underwood", {"target": 100}, "100"),
    ],
)
def test_the_rules_in_force_are_one_tap_away(owner, owner_client, game, choices, rule):
    def rules(client, table):
        address = re.search(r'hx-get="(/tables/\d+/rules/)"', snapshot(client, table))[1]
        return client.get(address).text

    usual, table = open_table(owner, game), open_table(owner, game, **choices)
    for client in (owner_client, phone_at(table, 0)):
        assert rules(client, table).count(rule) > rules(owner_client, usual).count(rule)


@pytest.mark.parametrize("game", hosts())
def test_the_teacher_skips_an_absent_player_and_takes_it_back(owner, owner_client, game):
    table = open_table(owner, game, briefing=False)
    absent = GameSession(table).outcome.waiting_for
    assert tap(phone_at(table, absent), table, "move", move="t skip").has_header("X-Notice")
    tap(owner_client, table, "move", move="t skip")
    table.refresh_from_db()
    assert GameSession(table).outcome.waiting_for != absent
    tap(owner_client, table, "undo")
    table.refresh_from_db()
    assert GameSession(table).outcome.waiting_for == absent
