import pytest
from django.utils import translation

from games.decks.board_fit import fits, lacking, left_out
from games.decks.models import Deck
from games.rules.veda.boards import BOARDS, draw_deal


def pairs(count):
    cards = {f"c{n}": {"kind": "object", "group": "g"} for n in range(count)}
    return {"groups": {"g": {"role": "none", "points": 1}}, "cards": cards}


def test_the_standard_deck_fills_every_board(db):
    deck = Deck.objects.get(key="veda-universe", language="en")
    assert [(fit.lacking, fit.left_out) for fit in fits(deck.frozen())] == [([], "")] * 5


@pytest.mark.parametrize("board", BOARDS)
def test_adding_what_it_asks_for_is_just_enough(board):
    needed = board // 2
    assert lacking(pairs(0), board) == [f"Add {needed} more pairs."]
    assert lacking(pairs(needed - 1), str(board)) == ["Add 1 more pair."]
    assert lacking(pairs(needed), board) == []
    assert len(draw_deal(BOARDS[board], pairs(needed), seed=1)) == needed * 2


def test_special_cards_are_named_but_never_stop_a_game():
    deck = pairs(40)
    assert left_out(deck, 81) == ""
    deck["cards"]["g"] = {"kind": "gravity", "points": 1}
    assert left_out(deck, 81).startswith("Pairs stand in for: action cards, sequences")
    assert left_out(pairs(40), 56) == ""
    with translation.override("ru"):
        assert lacking(pairs(5), 16) == ["Добавьте ещё 3 пары."]
