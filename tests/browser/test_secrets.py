"""Each screen's traffic is recorded whole, and holds just the cards that the screen may know."""

import re

import pytest
from playwright.sync_api import expect

from games.rules.uno.cards import DECK
from games.tables.session import GameSession
from games.tables.uno.cards import name_of
from games.tables.veda.questions import asking_now
from tests.browser.screens import PHONE
from tests.browser.veda_player import click, wait_for_the_table
from tests.browser.wire import Wire
from tests.games.tables.seating import fresh, open_table, phone_at, redeal, veda
from tests.games.tables.underwood.dealing import table_of

pytestmark = pytest.mark.slow


class Screens:
    """A board, a desk, and phones for the first two teams. Boris's school holds the stream back."""

    def __init__(self, open_page, teacher, table):
        room = f"/rooms/{table.room_id}"
        anya, boris = phone_at(table, 0, "Anya"), phone_at(table, 1, "Boris")
        self.board = open_page(f"{room}/board/", teacher)
        self.desk = open_page(f"{room}/desk/", teacher, size=PHONE)
        self.anya = open_page(f"{room}/hand/", anya, size=PHONE)
        self.boris = open_page(f"{room}/hand/", boris, size=PHONE)
        self.wires = {
            name: Wire(getattr(self, name), polling=name == "boris")
            for name in ("board", "desk", "anya", "boris")
        }

    def assert_known(self, traces, *, to_all="", **to_one):
        """`traces` has a pattern for each secret. Those named have been sent, and no others."""
        for name, wire in self.wires.items():
            sent = wire.everything()
            known = {secret for secret, trace in traces.items() if re.search(trace, sent)}
            assert known == {*to_all.split(), *to_one.get(name, "").split()}, name


@pytest.fixture
def screens_at(open_page, teacher):
    opened = []

    def screens_at(table):
        opened.append(Screens(open_page, teacher, table))
        return opened[-1]

    yield screens_at
    for screens in opened:
        for wire in screens.wires.values():
            wire.close()


def any_of(*texts):
    return "|".join(map(re.escape, texts))


def cell(number):
    return f".cell[value='{number}']"


def test_veda_keeps_face_down_cards_answers_and_telescopes(screens_at, teacher):
    deal = "radio xray jupiter saturn  titan sirius halley crab  neptune venus venus neptune"
    table = veda(teacher, deal, teams=3)
    cards = table.setup["deck"]["cards"]
    traces = {
        key: any_of(f">{card['name']}<", card["picture"], card["line"], *card["facts"])
        for key, card in cards.items()
        if card["kind"] == "object"
    }
    screens = screens_at(table)
    board, desk, anya, boris = screens.board, screens.desk, screens.anya, screens.boris

    click(anya, cell(0))
    question = asking_now(GameSession(fresh(table))).question
    traces |= {"answer": any_of(question.right[0]), "reason": any_of(question.explanation)}
    boris.get_by_role("textbox").fill("A big dish")
    boris.keyboard.press("Enter")
    expect(boris.locator("#joined-in")).to_be_visible()
    traces["guess"] = "A big dish"
    screens.assert_known(traces, desk="answer reason")

    click(desk, "#reveal button")
    click(desk, "#marks .yes")
    del traces["answer"], traces["reason"]
    anya.locator("#playable").wait_for()
    for selector in ("#playable button", "#choices button", cell(2), cell(3)):
        click(anya, selector)
    screens.assert_known(traces, anya="jupiter saturn")

    click(anya, "#go-on button")
    wait_for_the_table(boris, table)
    click(boris, cell(9))
    for selector in ("#skip button", cell(1), "#reveal button", "#marks .yes"):
        wait_for_the_table(board, table)
        click(board, selector)
    for selector in ("#playable button", "#choices button", "#eyes-shut button"):
        click(board, selector)
    for number in (4, 5, 6):
        click(board, cell(number))
    peeped = "titan sirius halley"
    screens.assert_known(traces, to_all="venus", anya="jupiter saturn", board=peeped, desk=peeped)


def test_uno_keeps_each_hand_and_the_stock(screens_at, teacher):
    hands = [" ".join(f"{colour}-{n}" for n in range(1, 8)) for colour in ("red", "blue", "green")]
    deal = f"{' '.join(hands)} red-0 yellow-8 yellow-9 yellow-skip"
    table = redeal(open_table(teacher, "uno", teams=3, player2="shared"), deal)
    traces = {
        card: any_of(f'"{name_of(card)}"', f" {name_of(card)}.") + f"|(?<![a-z]){card}"
        for card in DECK
        if "-" in card
    }
    screens = screens_at(table)
    screens.assert_known(traces, to_all="red-0", anya=hands[0], boris=hands[1])

    screens.anya.locator("#held-red-1").click()
    screens.boris.locator("#draw:enabled").click()
    screens.board.locator("#hand-cover button").click()
    screens.board.locator("#draw").click()
    expect(screens.anya.locator("#draw")).to_be_enabled()
    screens.assert_known(
        traces, to_all="red-0 red-1", anya=hands[0], boris=f"{hands[1]} yellow-8", board=hands[2]
    )


def test_underwood_keeps_each_hand_the_stock_and_a_word_in_the_making(screens_at, teacher):
    hands = ("c a t c a t z", "d o g d o g x", "h e n h e n q")
    deal = f"{' '.join(hands)}  r  s s s  l l l  m m m  u u u  j k w"
    table = table_of(teacher, deal, ("team", "team", "shared"))
    traces = {
        letter: rf'<b>{letter}</b>|(?:ribbon |swap |data-\w+="){letter}"' for letter in deal.split()
    }
    traces["draft"] = r"\bcats\b"
    screens = screens_at(table)
    anya, boris, board = screens.anya, screens.boris, screens.board
    anya.locator("#word").fill("cats")
    expect(anya.locator("#lay")).to_be_enabled()
    screens.assert_known(traces, to_all="r", anya=f"{hands[0]} s draft", boris=hands[1])

    for phone, letter in ((anya, "z"), (boris, "x")):
        phone.locator("[data-ends-turn]").click()
        phone.locator(f"[data-gives={letter}]").click()
    board.locator("#hand-cover button").click()
    expect(board.locator("#word")).to_be_visible()
    screens.assert_known(
        traces,
        to_all="r z x",
        anya=f"{hands[0]} s draft",
        boris=f"{hands[1]} l",
        board=f"{hands[2]} m",
    )
