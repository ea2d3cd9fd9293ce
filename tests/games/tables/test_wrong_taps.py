"""A tap made by mistake is harmless, or Undo takes all of it back."""

import re
from datetime import timedelta

import pytest

from games.tables.models import Table
from games.tables.session import GameSession
from games.tables.veda.phase import VedaStatus
from games.words.models import WordList
from tests.games.tables.seating import (
    fresh,
    moves_of,
    open_table,
    phone_at,
    play,
    redeal,
    refusal,
    snapshot,
    tap,
    veda,
)
from tests.games.tables.underwood.dealing import table_of
from vedaclass.rooms.models import Room


def phase(table):
    return VedaStatus(GameSession(fresh(table))).phase


def her_lists(owner):
    return list(WordList.objects.filter(owner=owner).order_by("pk").values_list("text", flat=True))


def test_skip_in_the_briefing_costs_no_turn_and_undo_brings_the_slide_back(owner, owner_client):
    table = open_table(owner)
    tap(owner_client, table, "veda/brief", slide=2)
    tap(owner_client, table, "move", move="t skip")
    assert (phase(table), moves_of(table)) == ("step", [])
    assert 'data-key="undo">' in snapshot(owner_client, table)
    tap(owner_client, table, "undo")
    assert fresh(table).notes == {"slide": 2}


def test_undoing_the_end_brings_the_briefing_back(owner, owner_client):
    table = open_table(owner)
    tap(owner_client, table, "end")
    tap(owner_client, table, "undo")
    assert phase(table) == "briefing"


@pytest.mark.parametrize(
    "moves",
    [
        ["0 open 0", "0 open 1"],
        ["0 open 2", "0 right", "0 play radio", "0 look 0", "0 look 1"],
    ],
)
@pytest.mark.parametrize("has_phone", [False, True])
def test_skip_while_cards_are_on_show_spares_the_next_team(owner, owner_client, moves, has_phone):
    table = play(veda(owner, "mars sun radio mars  sun"), *moves)
    if has_phone:
        phone_at(table, 0)
    tap(owner_client, table, "move", move="t skip")
    assert (phase(table), moves_of(table)) == ("step", moves)
    tap(owner_client, table, "move", move="t skip")
    assert moves_of(table) == [*moves, "t skip"]


def test_skip_during_the_race_to_call_only_ends_the_wait(owner, owner_client):
    own = " ".join(f"red-{n}" for n in range(1, 8))
    table = redeal(open_table(owner, "uno", teams=2), f"{own} {own.replace('red', 'blue')} red-0")
    for number in range(1, 6):
        play(table, f"0 play red-{number}", "t skip")
    assert GameSession(play(table, "0 play red-6")).is_held
    tap(owner_client, table, "move", move="t skip")
    assert not GameSession(fresh(table)).is_held and moves_of(table)[-1] == "0 play red-6"


def test_undo_gives_the_word_back_to_the_child_who_had_it(owner, owner_client):
    table = veda(owner, "mars sun mars sun")
    for name in ("Аня", "Ян"):
        phone_at(table, 0, name)
    assert GameSession(play(table, "0 open 0", "0 open 1")).players[0].speaker.name == "Ян"
    tap(owner_client, table, "undo")
    assert GameSession(fresh(table)).players[0].speaker.name == "Аня"


def test_undo_forgets_an_allowed_word_and_the_lists_made_for_it(owner, owner_client):
    table, move = table_of(owner), "0 word tacod +animal"
    tap(phone_at(table, 0), table, "underwood/appeal", move=move)
    tap(owner_client, table, "underwood/allow")
    assert her_lists(owner) == ["tacod", "tacod"]
    tap(owner_client, table, "undo")
    assert her_lists(owner) == [] and "Does this count?" in snapshot(owner_client, table)
    assert refusal(tap(owner_client, table, "move", move=move))


def test_undo_keeps_what_was_allowed_before(owner, owner_client):
    tap(owner_client, table_of(owner), "underwood/allow", move="0 word tacod")
    for move in ("0 word tacod +animal", "0 word tacdi"):
        table = table_of(owner)
        tap(owner_client, table, "underwood/allow", move=move)
        tap(owner_client, table, "undo")
        assert her_lists(owner) == ["tacod"]


def test_undo_takes_back_a_refused_appeal_and_no_move(owner, owner_client):
    table = table_of(owner)
    tap(phone_at(table, 0), table, "underwood/appeal", move="0 word tacod")
    tap(owner_client, table, "underwood/decline")
    tap(owner_client, table, "undo")
    tap(owner_client, table, "underwood/allow")
    assert moves_of(table) == ["0 word tacod"]


def test_a_game_ended_from_the_home_page_can_be_found_and_goes_on(owner, owner_client):
    table = play(open_table(owner, "uno"), "t skip")
    owner_client.post(table.get_absolute_url(), {"end": "yes"})
    assert list(Table.objects.ended_early()) == [table]
    owner_client.post(f"/rooms/{table.room_id}/lobby/")
    for _ in range(2):
        owner_client.post(table.get_absolute_url(), {"reopen": "yes"})
    table = fresh(table)
    assert moves_of(table) == ["t skip"] and table.is_on_board and not table.over


def test_a_last_circle_can_be_called_off(owner, owner_client):
    table = open_table(owner, "uno", teams=2)
    tap(owner_client, table, "end", after="circle")
    assert "Call off the last circle" in snapshot(owner_client, table)
    tap(owner_client, table, "end", after="never")
    assert not GameSession(play(table, "t skip", "t skip")).time_is_up


def test_a_last_circle_outlasts_the_clock_being_set_back(owner, owner_client):
    table = open_table(owner, "uno", teams=2)
    tap(owner_client, table, "end", after="circle")
    ahead = fresh(table).played_at + timedelta(hours=3)
    Table.objects.update(last_circle_at=ahead)
    table.room.activities.update(played_at=ahead)
    Room.objects.update(used_at=ahead)
    assert GameSession(play(table, "t skip", "t skip")).time_is_up


def set_up_page(client):
    page = re.search(r'name="page" value="(\w+)"', client.get("/games/uno/new/").text)[1]
    usual = {"page": page, "teams": 3, "target": 0, "reverse": "late", "wild4": "any-time"}
    return lambda **changes: client.post("/games/uno/new/", usual | changes)


def test_the_set_up_sent_twice_starts_one_game(owner_client):
    start = set_up_page(owner_client)
    board = start().url
    table = play(Table.objects.get(), "t skip")
    assert start().url == board and list(Table.objects.all()) == [table]
    assert set_up_page(owner_client)().url != board


def test_back_and_other_choices_deal_again_for_the_same_phones(owner_client):
    start = set_up_page(owner_client)
    board = start().url
    first = Table.objects.get()
    phone = phone_at(first, 2)
    assert start(teams=2).url == board
    second = Table.objects.exclude(pk=first.pk).get()
    assert second.is_on_board and "Your cards" in snapshot(phone, second)


def test_two_teams_cannot_share_a_name(owner_client):
    start = set_up_page(owner_client)
    assert "cannot both be called" in start(name0="Stars", name2="stars ").text
    start(name0="Whales")
    assert len({seat.team.name for seat in Table.objects.get().seats.all()}) == 3
