"""UNO with ten pairs in place of the digits."""

import re

import pytest
from django.core.management import call_command

from games.decks.models import Deck
from games.rules.uno.cards import COLOURS
from games.tables.host import hosts
from games.tables.models import Table
from games.tables.session import GameSession
from games.tables.uno.likeness import meanings
from games.tables.uno.pairs import Pairing
from quiz.asking.models import Answer, Asked
from quiz.bank.models import QuestionSet
from quiz.questions import Kind, Option, Question
from tests.cast import make_class
from tests.games.tables.seating import fresh, moves_of, open_table, phone_at, redeal, snapshot, tap
from tests.pdfs import texts
from vedaclass.rooms.models import Room
from vedaclass.rooms.teams import make_teams

DEAL = (
    "yellow-3 green-3 blue-3 green-5 blue-6 blue-skip wild "
    "red-1 red-2 red-4 red-5 red-6 red-7 red-8 red-3 green-1 green-2"
)


def times_tables():
    return Deck.objects.get(key="times-tables", language="en").pk


def set_of(teacher, pairs):
    questions = [Question(Kind.TEXT, first, (Option(second),)) for first, second in pairs]
    made = QuestionSet.objects.create_with_questions(teacher, "Pairs", "en", questions)
    return f"set-{made.pk}"


def try_card(client, table, card):
    alias = Pairing.of(table.content).alias_of(card)
    return tap(client, table, "uno/move", move=f"0 play {alias}", head=fresh(table).head)


def partner_of_top(table):
    pairing = Pairing.of(table.content)
    threes = (f"{colour}-3" for colour in COLOURS)
    return next(card for card in threes if pairing.side_of(card) != pairing.side_of("red-3"))


def logged():
    return list(Answer.objects.filter(void=False).order_by("pk").values_list("right", "helped"))


@pytest.fixture
def table(owner, owner_client):
    chosen = {"teams": 2, "deck": times_tables(), "school_class": make_class(owner).pk}
    table = redeal(open_table(owner, "uno", **chosen), DEAL)
    try_card(owner_client, table, "yellow-3")
    assert "Remember the pairs" in snapshot(owner_client, table) and not moves_of(table)
    tap(owner_client, table, "uno/begin")
    return table


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("3 × 4", "2 · 6 = ?", True),
        ("24 : 2", "twelve", True),
        (r"\(\frac{2}{4}\)", "50%", True),
        ("1½", "1,5", True),
        ("2³", "√64", True),
        ("big, large", "Large", True),
        ("to go (by bus)", "⟦b⟧go⟦/b⟧", True),
        ("2³", "23", False),
        ("CO", "Co", False),
        ("1914–1918", "1941–1945", False),
        ("1/0", "9^9^9^9", False),
    ],
)
def test_faces_that_could_be_matched(one, other, alike):
    assert bool(meanings(one, "en") & meanings(other, "en")) == alike


def test_set_up_says_what_a_set_lacks(owner):
    pairs = [(f"3 × {n}", str(3 * n)) for n in range(2, 10)]
    deck = set_of(owner, [*pairs, ("2 × 6", "a dozen"), ("word " * 30, "long")])
    assert hosts()["uno"].form.usual(hosts()["uno"], owner, deck=deck).errors["deck"] == [
        "UNO needs ten pairs. Still to add: 2. Pairs with two different faces: 10. "
        "Too long for a card: 1. Could be matched with another pair: 1."
    ]


def test_no_screen_tells_a_digit_or_what_fits(table, owner_client):
    page = snapshot(owner_client, table)
    hand = page[page.index('class="in-hand"') : page.index('class="tray-buttons"')]
    assert not re.search(r"(red|yellow|green|blue)-\d", page)
    assert hand.count("<button") == 7 and "disabled" not in hand


def test_tries_are_logged_once_and_undone_one_by_one(table, owner_client):
    for card in ("green-5", "green-5", "blue-skip", "blue-6"):
        try_card(owner_client, table, card)
    assert "Not a pair" in snapshot(owner_client, table) and not moves_of(table)
    try_card(owner_client, table, partner := partner_of_top(table))
    assert GameSession(fresh(table)).record().moves == (f"0 play {partner}",)
    tries = [(False, False), (False, False), (True, True)]
    while tries:
        assert logged() == tries
        tap(owner_client, table, "undo")
        tries.pop()
    try_card(owner_client, table, partner)
    assert logged() == [(True, False)]


def test_a_wrong_try_from_a_hidden_hand_shows_only_on_its_phone(table, owner_client):
    phone, rival = phone_at(table, 0), phone_at(table, 1, "Ян")
    try_card(phone, table, "green-5")
    shown = ["Not a pair" in snapshot(each, table) for each in (phone, rival, owner_client)]
    assert shown == [True, False, False]


def test_a_try_is_logged_after_the_bin_has_taken_unanswered_wordings(table, owner_client):
    Asked.objects.all().delete()
    try_card(owner_client, table, "green-5")
    assert Answer.objects.get().asked.plain().right == [
        Pairing.of(table.content).both_sides()[3][1].text
    ]


def test_what_the_class_missed_is_always_dealt_again(table, owner, owner_client):
    try_card(owner_client, table, "green-5")
    missed = Asked.objects.get(answers__right=False).plain().right[0]
    form = hosts()["uno"].form.usual(hosts()["uno"], owner, deck=times_tables())
    assert form.is_valid()
    for seed in range(8):
        ten = form.cleaned_data["deck"].draw(seed, table.room.school_class)
        assert missed in [pair.sides[1].text for pair in ten]


def test_a_pupil_alone_gets_the_deck_of_her_class(table, owner):
    room = Room.objects.create(teacher=owner, school_class=table.room.school_class, solo=True)
    make_teams(room, ["Ян"])
    open_table(owner, "uno", room=room, teams=2, player1="easy")
    alone = Table.objects.get(room=room)
    assert Pairing.of(alone.content) and not alone.notes, "it opens on play"


@pytest.mark.parametrize("teams", range(2, 7))
def test_the_default_game_leaves_room_for_questions(owner, teams):
    form = hosts()["uno"].form.usual(hosts()["uno"], owner, teams=teams, deck=times_tables())
    assert form.is_valid() and 10 <= form.minutes() * form.stretch() <= 35


def test_it_prints_with_a_key(db, tmp_path):
    file = tmp_path / "uno.pdf"
    call_command(
        "print_deck", file, game="uno", deck=str(times_tables()), backs="no", language="en"
    )
    *cards, rules, key = texts(file.read_bytes())
    assert len(cards) == 12 and "".join(cards).count("3 × 4") == 4
    assert "pairs stand in" in rules and "3 × 4" in key


def test_the_class_is_asked_from_the_set_on_the_cards(owner):
    deck = set_of(owner, [(f"3 × {n}", str(3 * n)) for n in range(2, 12)])
    form = hosts()["uno"].form.usual(hosts()["uno"], owner, deck=deck)
    assert form.is_valid() and form.class_set.title == "Pairs"
