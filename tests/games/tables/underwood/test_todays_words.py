import re

from games.decks.models import STANDARD_DECK, Deck
from games.engine.records import read_record, replay, write_record
from games.rules import GAMES
from games.tables.host import hosts
from games.tables.session import GameSession
from games.tables.underwood.clue_board import held_back, read_listed_words
from games.tables.underwood.lists import lists_in
from games.words.clues import Clue
from games.words.models import WordList
from quiz.formats.parsing.keys import typed_answer
from tests.cast import make_set
from tests.games.tables.underwood.dealing import phone_at, play, table_of
from tests.games.tables.underwood.test_words import draft, move_in, own_list, screen, tap

CHECK_IN = "c h e c k i n  z x j q e e l  r  s u t  b b m"


def trip(owner):
    words = WordList(owner=owner, title="Trip", language="en", kind="topic")
    clues = {
        "check in": Clue("отметиться"),
        "luggage": Clue("heavy luggage"),
        "voyage": Clue("a trip with luggage"),
    }
    words.add([*clues, "ferry"], clues)
    return words


def form_of(owner, **chosen):
    host = hosts()["underwood"]
    return host.form.usual(host, owner, **{"letters": "en", **chosen})


def listed(table):
    return {each.spelling: each.clue for each in lists_in(table.content).listed.values()}


def test_a_word_is_only_its_clue_on_every_screen_until_it_is_laid(owner, owner_client):
    table = table_of(owner, CHECK_IN, en_only=trip(owner).pk)
    phone, rival = phone_at(table, 0), phone_at(table, 1)
    pages = [screen(phone, table, "hand"), screen(owner_client, table, "board")]
    pages += [screen(rival, table, "hand"), phone.get(f"/tables/{table.pk}/rules/").text]
    for page in pages:
        assert all(
            part in page for part in ("отметиться", "5+2", "heavy …", "a trip with …", "ferry")
        )
        assert not re.search("check ?in|luggage|voyage", page)
    assert ['class="ready"' in page for page in pages] == [True, False, False, False]
    tap(phone, table, "move", move_in(draft(phone, table, "Check in")))
    board = screen(owner_client, table, "board")
    assert all(part in board for part in ('class="laid"', ">check in<", "1 of 4"))


def test_a_table_is_dealt_for_its_list_and_its_record_replays(owner):
    table = table_of(owner, None, en_words=trip(owner).pk)
    play(table, "t skip", "t skip", "t end")
    session = GameSession(table)
    record = read_record(write_record(session.record()).encode(), GAMES)
    assert sorted(record.setup.deck["words"]) == ["checkin", "ferry", "luggage", "voyage"]
    assert replay(GAMES["underwood"], record) == session.position.state


def test_a_set_is_played_from_either_side_and_set_up_names_what_cannot_be_laid(owner):
    own_list(owner, "banned", "rat")
    pairs = {"собака": "a dog", "to go (by bus), to ride": "ехать", "крыса": "rat"}
    pairs |= {"2 + 2": "4", "ответственность": "responsibility"}
    cards = [typed_answer(asked, [answer]) for asked, answer in pairs.items()]
    key = f"set-{make_set(owner, 'Pairs', 'ru', cards).pk}"
    assert listed(table_of(owner, None, en_words=key)) == {
        "dog": Clue("собака"),
        "go": Clue("ехать"),
    }
    russian = table_of(owner, None, letters="ru", ru_words=key)
    assert set(listed(russian)) == {"собака", "ехать", "крыса"}
    form = form_of(owner, en_words=key)
    assert form.is_valid()
    said = " ".join(form.remarks())
    for part in ("rat. It is among your banned", "4. It has digits", "word: responsibility"):
        assert part in said


def test_a_deck_gives_its_names_with_pictures_for_clues(owner):
    deck = Deck.objects.starter().get(language="en", key=STANDARD_DECK)
    clues = listed(table_of(owner, None, en_words=f"deck-{deck.pk}"))
    assert len(clues) > 5
    assert all(clue.picture for clue in clues.values())


def test_words_of_which_none_can_be_dealt_start_no_game(owner):
    form = form_of(owner, en_words=own_list(owner, "topic", "responsibility").pk)
    assert "None of these words" in form.non_field_errors()[0]


def test_the_usual_game_fits_a_lesson(owner):
    for teams, words in ((2, ""), (6, ""), (2, trip(owner).pk), (6, trip(owner).pk)):
        assert (form := form_of(owner, teams=teams, en_words=words)).is_valid()
        assert 20 <= form.minutes() <= 30


def test_a_clue_that_is_another_word_waits_for_it():
    rows = [("huge", "giant"), ("giant", "великан"), ("big", "large"), ("large", "big")]
    words = read_listed_words(rows)
    assert held_back(words, list(words)) == {"huge", "large"}
    assert held_back(words, ["huge", "large"]) == set()
