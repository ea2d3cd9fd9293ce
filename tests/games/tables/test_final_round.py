"""A game that is cut short ends where every team has had its turn."""

from collections import Counter
from datetime import timedelta

import pytest
from django.utils import timezone

from games.engine.bots import Level
from games.engine.events import Event
from games.tables import positions
from games.tables.bots import sight_at
from games.tables.final_round import Circle
from games.tables.models import Table
from games.tables.session import GameSession
from tests.games.tables.seating import (
    fresh,
    let_time_pass,
    moves_of,
    open_table,
    phone_at,
    play,
    redeal,
    refusal,
    snapshot,
    tap,
)

GAMES = {"veda": {"cards": 36, "briefing": False}, "uno": {}, "underwood": {}}


def seated(teacher, game, teams=3):
    return redeal(open_table(teacher, game, teams=teams, **GAMES[game]))


def one_move(table):
    session = GameSession(fresh(table))
    sight = sight_at(
        session.position,
        session.players[session.outcome.waiting_for],
        session.host.wordbook(session.position),
    )
    return play(table, session.position.game.bot.choose(Level("easy"), sight))


def play_out(table):
    for _ in range(200):
        if GameSession(fresh(table)).time_is_up:
            return GameSession(fresh(table))
        one_move(table)
    raise AssertionError("The circle never closed")


def turns_had(session):
    """Counted apart from `Circle`: every turn begun or lost, but the one that has only begun."""
    events = [event for played in session.position.recent for event in played.events]
    seats = [e.seat for e in events if e.kind in ("turn_passed", "passed_over")]
    return Counter([0, *seats[:-1]])


@pytest.mark.parametrize("game", GAMES)
def test_every_team_has_had_equal_turns(owner, owner_client, game):
    table = seated(owner, game)
    for _ in range(5):
        one_move(table)
    tap(owner_client, table, "end", after="circle")
    assert "Last circle!" in snapshot(phone_at(table, 1), table)
    session = play_out(table)
    assert not session.position.tally["reversed"]
    turns = turns_had(session)
    assert len(turns) == 3 and len(set(turns.values())) == 1, turns

    assert "Time is up!" in snapshot(owner_client, table) and not fresh(table).over
    assert "Time is up" in refusal(tap(owner_client, table, "move", move="t skip"))
    let_time_pass(table)
    ended = GameSession(fresh(table))
    assert ended.table.over and moves_of(table)[-1] == "t end"
    assert positions.replayed(fresh(table)).state == ended.position.state


@pytest.mark.parametrize("game", GAMES)
def test_skips_are_turns_and_undo_reopens_the_circle(owner, owner_client, game):
    table = seated(owner, game)
    play(table, "t skip")
    tap(owner_client, table, "end", after="circle")
    assert not GameSession(play(table, "t skip")).time_is_up
    assert GameSession(play(table, "t skip")).time_is_up
    tap(owner_client, table, "undo")
    assert fresh(table).room.due_at is None
    play(table, "t skip")
    let_time_pass(table)
    assert fresh(table).over

    # Taking the end back gives one more whole circle.
    tap(owner_client, table, "undo")
    assert moves_of(table) == ["t skip"] * 3 and not fresh(table).over
    assert not GameSession(play(table, "t skip", "t skip")).time_is_up
    assert GameSession(play(table, "t skip")).time_is_up


def test_in_underwood_no_team_is_left_with_more_draws(owner, owner_client):
    table = seated(owner, "underwood")
    tap(owner_client, table, "end", after="circle")
    play(table, *["t skip"] * 3)
    let_time_pass(table)
    outcome = GameSession(fresh(table)).outcome
    assert outcome.over and [len(hand) for hand in outcome.hands] == [13, 13, 13]


def closings(seats, *moves):
    """A move is the seats that it passes over, and then the one whose turn it is."""
    circle, closed = Circle(seats, 0), []
    for *lost, turn in moves:
        events = [*(Event("passed_over", seat) for seat in lost), Event("turn_passed", turn)]
        circle = circle.after(events)
        closed.append(circle.just_closed)
    return closed


def test_a_reverse_keeps_the_circle_open_for_the_teams_left_behind():
    # 1 reverses, so play returns to 0, who has played, before it reaches 3 and 2.
    assert closings(4, [1], [0], [3], [2], [1]) == [False, False, False, False, True]


def test_a_turn_lost_to_a_card_is_a_turn_had():
    assert closings(3, [1], [2, 0]) == [False, True]
    # Lost at the start of the next circle, it counts there.
    assert closings(3, [1], [2], [0, 1], [2], [0]) == [False, False, True, False, True]


@pytest.mark.parametrize("reverse", ["late", "at-once"])
def test_uno_leaves_nobody_out_of_any_circle(owner, reverse):
    position = GameSession(redeal(open_table(owner, "uno", teams=5), reverse=reverse)).position
    had, circles = set(), 0
    while (seat := position.game.outcome(position.state).waiting_for) is not None:
        moves = position.game.legal_moves(position.state, seat)
        position = position.after(next((m for m in moves if "reverse" in m), moves[0]))
        had |= {seat, *(e.seat for e in position.last_events if e.kind == "passed_over")}
        if position.game.outcome(position.state).waiting_for is not None:
            assert not position.circle.just_closed or len(had) == 5
        if position.circle.just_closed:
            had, circles = set(position.circle.have_played), circles + 1
    assert position.tally["reversed"] and circles > 2


def test_the_last_circle_is_announced_before_it_can_end(owner):
    table = seated(owner, "uno", teams=2)
    play(table, "t skip")
    Table.objects.filter(pk=table.pk).update(last_circle_at=timezone.now())
    assert not GameSession(play(table, "t skip")).time_is_up
    assert fresh(table).is_in_last_circle
    assert GameSession(play(table, "t skip", "t skip")).time_is_up


def test_no_round_is_dealt_when_time_is_up(owner, owner_client):
    table = seated(owner, "uno", teams=2)
    Table.objects.filter(pk=table.pk).update(last_circle_at=timezone.now() + timedelta(hours=1))
    while GameSession(fresh(table)).outcome.waiting_for is not None:
        one_move(table)
    Table.objects.filter(pk=table.pk).update(last_circle_at=timezone.now())
    tap(owner_client, table, "move", move="0 deal")
    let_time_pass(table)
    assert fresh(table).over and "0 deal" not in moves_of(table)


def test_a_game_resumed_on_its_own_is_no_longer_short_of_time(owner, owner_client):
    table = seated(owner, "uno")
    tap(owner_client, table, "end", after="circle")
    owner_client.post(f"/tables/{table.pk}/resume/")
    assert not GameSession(play(table, *["t skip"] * 3)).time_is_up
