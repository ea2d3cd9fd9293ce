"""Every game is played with no mouse, and a screen reader is told each move."""

import pytest
from playwright.sync_api import expect

from games.tables.veda.phase import Phase
from tests.browser import test_underwood as underwood
from tests.browser import test_uno as uno
from tests.browser.screens import assert_accessible
from tests.browser.veda_player import moment_of, next_click, wait_for_the_table
from tests.games.tables.seating import fresh, moves_of, open_table, redeal, veda
from tests.games.tables.underwood.dealing import table_of

pytestmark = pytest.mark.slow

MOST_PRESSES = 40


def has_focus(page, selector):
    return page.evaluate("(selector) => document.activeElement.matches(selector)", selector)


def reach(page, selector, key="Tab"):
    page.locator(selector).first.wait_for()
    for _ in range(MOST_PRESSES):
        if has_focus(page, selector):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} does not lead to {selector}")


def enter(page, selector):
    if selector.startswith(".cell"):
        reach(page, ".cell")
        wanted = int(page.locator(selector).first.get_attribute("value"))
        behind = wanted < int(page.evaluate("document.activeElement.value"))
        reach(page, selector, "ArrowLeft" if behind else "ArrowRight")
    else:
        reach(page, selector)
    page.keyboard.press("Enter")


def assert_told(page, words):
    expect(page.locator("#announcer")).to_contain_text(words)


def test_veda(open_page, teacher):
    deal = "sun sun light hole  optical gravity zero belt  io io mars mars  crab ring luna titan"
    table = veda(teacher, deal)
    board = open_page(table.room.get_absolute_url(), teacher, theme="light")
    phases = set()
    while (moment := moment_of(table)).phase is not Phase.OVER:
        if moment.phase not in phases:
            phases.add(moment.phase)
            assert_accessible(board)
        board.evaluate("document.getElementById('announcer').replaceChildren()")
        seen = fresh(table).revision
        enter(board, next_click(moment))
        expect(board.locator(f"#screen [name=seen][value='{seen}']")).to_have_count(0)
        wait_for_the_table(board, table)
        expect(board.locator("#announcer"), f"{moment.phase} was silent").not_to_be_empty()
    assert phases >= {Phase.QUESTION, Phase.AIMING, Phase.DIRECTION, Phase.LOOKING}
    assert_told(board, "The winner")
    assert_accessible(board)


@pytest.mark.parametrize("theme", ["night", "light"])
def test_uno(open_page, teacher, theme):
    table = redeal(open_table(teacher, "uno", teams=2), uno.DEAL)
    board = open_page(table.room.get_absolute_url(), teacher, theme=theme)
    assert_accessible(board)
    told = {"draw": "+1 card", "call": "in time", "wild": "wild", "blue-6": "Round 1 is over"}
    for step in uno.ROUND:
        seat, what = step.split()
        head = fresh(table).head
        enter(board, {"call": f"[value='{seat} call']", "draw": "#draw"}.get(what, f"#held-{what}"))
        if what == "wild":
            assert_accessible(board)
            enter(board, ".naming .colour-blue")
        expect(board.locator(f"[name=head][value='{head}']")).to_have_count(0)
        assert_told(board, told.get(what, what.replace("-", ", ").replace("draw2", "draw two")))
    assert_accessible(board)
    assert has_focus(board, "#deal button")
    board.keyboard.press("Enter")
    assert_told(board, "On the table")


def test_underwood(open_page, teacher):
    table = table_of(teacher, underwood.DEAL, ("shared", "shared"))
    board = open_page(table.room.get_absolute_url(), teacher)
    for word, swap, before in (("cat", "", "Foxes"), ("dinosaurs", "a", "E to the ribbon")):
        assert_told(board, before)
        enter(board, "#hand-cover button")
        underwood.wait_for_the_keys(board)
        if swap:
            enter(board, f"#levers [value$='swap {swap}']")
            assert_told(board, "swapped A")
        board.keyboard.type(word)
        expect(board.locator("#draft[role=status] #lay")).to_be_enabled()
        board.keyboard.press("Enter")
        assert_told(board, word.upper())
        board.keyboard.type("e\n")
    assert_told(board, "Round 1 is over")
    assert_accessible(board)
    assert len(moves_of(table)) == 5


def test_what_is_swapped_in_works_at_once(open_page, teacher):
    """Or a quick Enter would send a new form as a plain page, and the move would be lost."""
    page = open_page("/", teacher)
    assert page.evaluate("""() => {
      let ready = false;
      document.addEventListener("htmx:afterProcessNode", () => (ready = true));
      htmx.swap("main", '<form hx-post="/"></form>', { swapStyle: "innerHTML",
        settleDelay: htmx.config.defaultSettleDelay });
      return ready;
    }""")
