"""What every game in the registry must do. A new game adds its line to PROBES."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.bots import Level, Wordbook
from games.engine.chance import Chance
from games.engine.game import Refused, Setup
from games.engine.records import read_record, replay, write_record
from games.engine.simulation import play_out
from games.rules import GAMES

pytestmark = pytest.mark.parametrize("name", GAMES)

WORDS = Wordbook(
    frozenset(
        [
            "ар",
            "ас",
            "ил",
            "ад",
            "ум",
            "еж",
            "ток",
            "кот",
            "рак",
            "сон",
            "нос",
            "лес",
            "река",
            "нота",
        ]
    )
)


def veda_cards(state):
    return [*filter(None, state.field), *sum(state.hands + state.piles, ())]


def veda_rehidden(state, seat, chance):
    looked_at = getattr(state.task, "seen", ()) if seat == state.turn else ()
    hidden = [cell for cell in state.face_down() if cell not in looked_at]
    field, copies = list(state.field), list(state.copies)
    for cell, other in zip(hidden, chance.shuffled(hidden), strict=True):
        field[cell], copies[cell] = state.field[other], chance.below(2)
    return replace(state, field=tuple(field), copies=tuple(copies))


def held(state):
    return sum(state.hands, state.stock)


def rehidden(state, seat, chance):
    """The stock and the other seats' hands dealt anew, from another seed."""
    others = [hand for number, hand in enumerate(state.hands) if number != seat]
    cards = iter(chance.shuffled(sum(others, state.stock)))
    hands = tuple(
        hand if number == seat else tuple(next(cards) for _ in hand)
        for number, hand in enumerate(state.hands)
    )
    return replace(state, hands=hands, stock=tuple(cards), match=replace(state.match, seed=-1))


def uno_rehidden(state, seat, chance):
    state = rehidden(state, seat, chance)
    if state.drawn and seat != state.turn:
        return replace(state, drawn=state.hands[state.turn][-1])
    return state


def underwood_cards(state):
    laid = (card for word in state.words for card in word.cards + word.prizes)
    return [*held(state), *state.ribbon, *laid]


def towers_windows(state):
    view = state.shown
    return [*view.shut, *(each.window for each in (*view.played, view.opened) if each)]


# Every card of a state; the state with all that a seat cannot see changed; options to play with.
PROBES = {
    "veda": (
        veda_cards,
        veda_rehidden,
        [{"columns": 7}, {}, {"cards": "objects"}],
    ),
    "uno": (
        lambda state: held(state) + state.discards,
        uno_rehidden,
        [{"target": 150}, {"target": 0, "reverse": "at-once"}, {"target": 0, "wild4": "no-colour"}],
    ),
    "underwood": (underwood_cards, rehidden, [{"target": 40}, {"target": 0}, {"target": 0}]),
    "towers": (towers_windows, lambda state, *_: replace(state, golden=(9, 9)), [{}] * 3),
}


@cache
def random_games(name):
    """Each as its record and every state on the way."""
    game, games = GAMES[name], []
    for seed, seats in enumerate((game.seats[0], game.seats[-1], 3)):
        setup = Setup(name, seats, seed % seats, PROBES[name][2][seed], seed=2**100 + seed)
        record = play_out(game, setup, [Level.RANDOM] * seats, WORDS).record
        states = [game.start(setup)]
        for move in record.moves:
            states.append(game.apply(states[-1], move)[0])
        games.append((record, states))
    return games


def some_positions(name, each=15):
    for record, states in random_games(name):
        for state in Chance(0).shuffled(states)[:each]:
            yield state, range(record.setup.seats)


def test_random_play_ends_by_itself(name):
    for record, states in random_games(name):
        outcome = GAMES[name].outcome(states[-1])
        assert outcome.over
        assert "t end" not in record.moves
        assert {outcome.scores[seat] for seat in outcome.winners} == {max(outcome.scores)}


def test_no_card_is_made_or_lost(name):
    cards = PROBES[name][0]
    for _, states in random_games(name):
        dealt = Counter(cards(states[0]))
        assert all(Counter(cards(state)) == dealt for state in states)


def test_a_record_replays_to_the_same_state(name):
    for record, states in random_games(name):
        assert replay(GAMES[name], read_record(write_record(record).encode(), GAMES)) == states[-1]


def test_changing_hidden_cards_changes_neither_a_view_nor_its_moves(name):
    game, chance = GAMES[name], Chance(1)
    for state, seats in some_positions(name):
        for seat in (None, *seats):
            other = PROBES[name][1](state, seat, chance)
            assert game.view(other, seat) == game.view(state, seat)
            assert seat is None or game.legal_moves(other, seat) == game.legal_moves(state, seat)


def test_legal_moves_are_accepted_and_tell_plain_events(name):
    game = GAMES[name]
    for state, seats in some_positions(name):
        moves = [move for seat in seats for move in game.legal_moves(state, seat)]
        assert bool(moves) != game.outcome(state).over
        for move in Chance(2).shuffled(moves)[:30]:
            after, events = game.apply(state, move)
            assert Counter(PROBES[name][0](after)) == Counter(PROBES[name][0](state))
            details = [event.details for event in events]
            assert details
            assert json.loads(json.dumps(details)) == details


def test_moves_that_are_not_listed_are_refused(name):
    game = GAMES[name]
    tried = sorted({move for record, _ in random_games(name) for move in record.moves})
    for state, seats in some_positions(name, each=5):
        legal = {move for seat in seats for move in game.legal_moves(state, seat)}
        for move in tried:
            if move not in legal and " word " not in move:
                with pytest.raises(Refused):
                    game.apply(state, move)


def test_the_teacher_can_always_skip_and_end(name):
    game = GAMES[name]
    for state, _ in some_positions(name):
        if game.outcome(state).waiting_for is not None:
            state, events = game.apply(state, "t skip")
            assert events[0].kind == "skipped"
        if not game.outcome(state).over:
            assert game.outcome(game.apply(state, "t end")[0]).over


@pytest.mark.parametrize(
    "move",
    ["", "0", "t", "t end now", "-1 call", "٠ open 0", "0 open ²", "0 fly", "9" * 5000 + " draw"],
    ids=range(9),
)
def test_an_unreadable_move_is_refused_as_such(name, move):
    with pytest.raises(Refused, match="unreadable"):
        GAMES[name].apply(random_games(name)[0][1][0], move)


JUNK = st.sampled_from(
    ["", "t", "-1", "99", "9" * 30, "٣", "[", "[]", "+", "from", "*", "\0", "\ud800"]
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    at=st.integers(0, 10_000),
    place=st.integers(0, 5),
    cut=st.integers(0, 2),
    junk=JUNK | st.text("aя019[]+ -", max_size=4),
)
def test_a_damaged_move_is_made_or_clearly_refused(name, at, place, cut, junk):
    record, states = random_games(name)[1]
    at %= len(record.moves)
    words = record.moves[at].split()
    words[place : place + cut] = [junk]
    try:
        assert GAMES[name].apply(states[at], " ".join(words))[1]
    except Refused as refusal:
        assert refusal.code.isidentifier()
