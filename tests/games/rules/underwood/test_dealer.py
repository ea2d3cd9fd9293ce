import json
from collections import Counter
from pathlib import Path

import pytest

from games.engine.bots import Level, Wordbook
from games.engine.game import BadSetup, Setup
from games.engine.records import Record
from games.engine.simulation import play_out
from games.rules.commands import simulate
from games.rules.underwood.cards import LETTERS, LISTED, PRIZES
from games.rules.underwood.game import Underwood
from games.rules.underwood.share import listed_turns

LISTS = Path(__file__).parent / "lists"
WORDS = ["checkin", "luggage", "passport", "quiz", "map"]
GAME = Underwood()


def setup_of(words=WORDS, seats=2, **more):
    return Setup("underwood", seats, options={"letters": "en"}, deck={"words": words}, **more)


def share(capsys, name, players, games):
    asked = ["--words", str(LISTS / name), "--players", players, "--games", str(games)]
    assert simulate(["underwood", *asked, "--option", "target=40"]) == 0
    return json.loads(capsys.readouterr().out)["listed_word_share"]


@pytest.mark.parametrize("seats", [2, 6, 10])
def test_the_deck_keeps_the_rulebooks_size_prizes_and_prices(seats):
    state = GAME.start(setup_of(seats=seats, first=1))
    cards = Counter(sum(state.hands, state.stock + state.ribbon))
    assert (cards.total(), cards["*"], sum(cards[prize] for prize in PRIZES)) == (120, 4, 14)
    assert [len(hand) for hand in state.hands] == [7, 10, *[7] * (seats - 2)]
    assert state.letters == LETTERS["en"]


def test_the_deal_is_the_same_in_every_release():
    state, _ = GAME.apply(GAME.start(setup_of(seed=1)), "t skip")
    assert ["".join(hand) for hand in state.hands] == ["uelaggg*cends", "sstproppem"]


def test_the_share_counts_only_words_that_are_left_and_can_be_laid():
    deal = tuple("mapzeee" + "xjqeeel" + "r" + "sut" + "bbm" + "ggd" + "ffh")
    moves = ("0 ribbon z", "1 ribbon x", "0 word map", "0 ribbon e", "1 ribbon j")
    assert list(listed_turns(Record(setup_of(["map"], deal=deal), moves))) == [True, False, True]


@pytest.mark.parametrize("level", [Level.EASY, Level.HARD])
def test_bots_lay_listed_words_first(level):
    wordbook = Wordbook(frozenset({"gap", "sport", "page"}), {LISTED: frozenset(WORDS)})
    setup = Setup("underwood", 2, options={"letters": "en", "target": 0}, deck={"words": WORDS})
    move = play_out(GAME, setup, [level] * 2, wordbook).record.moves[0]
    assert move.split()[2] in WORDS


@pytest.mark.parametrize("words", [[], "cat", ["c"], ["кот"], [7], ["a" * 12]])
def test_a_record_with_a_bad_list_is_refused(words):
    with pytest.raises(BadSetup, match="word"):
        GAME.start(setup_of(words))


def test_simulate_plays_a_file_and_names_what_it_cannot_read(capsys):
    assert share(capsys, "travel.txt", "hard,easy", 3) >= 0.7
    assert simulate(["underwood", "--words", str(LISTS / "gone.txt")]) == 2
    assert simulate(["uno", "--words", str(LISTS / "travel.txt")]) == 2
    assert "gone.txt cannot be read" in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(each.name for each in LISTS.iterdir()))
@pytest.mark.parametrize("players", ["random,hard,easy", ",".join(["easy", "hard"] * 3)])
def test_a_listed_word_can_be_laid_in_most_turns(capsys, name, players):
    assert share(capsys, name, players, 10) >= 0.7
