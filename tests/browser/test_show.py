"""The board's sounds and effects, and a question that fills it."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE, PROJECTORS, assert_fits, resize
from tests.games.tables.seating import veda
from tests.quiz.rounds.classroom import RED, Classroom

pytestmark = pytest.mark.slow

_WATCH = """
  window.seen = { notes: 0, effects: 0 };
  const { start } = OscillatorNode.prototype, { animate } = Element.prototype;
  OscillatorNode.prototype.start = function (at) { seen.notes += 1; start.call(this, at); };
  Element.prototype.animate = function (...args) {
    seen.effects += 1;
    const animation = animate.apply(this, args);
    if (this.parentNode.id === "effects") animation.pause();
    return animation;
  };
"""
_FONT_SIZE = "(it) => parseFloat(getComputedStyle(it).fontSize)"
_FLIGHTS = "#effects > :not(.shape)"


def watched(page):
    """Counts notes and effects from a reload on, and holds what flies in the air."""
    page.add_init_script(_WATCH)
    page.reload()
    page.locator("#bar h1").click()
    return page


def played(page):
    """Whether anything has sounded, and whether anything has moved, since the last call."""
    return page.evaluate("['notes', 'effects'].map((n) => [seen[n] > 0, (seen[n] = 0)][0])")


def take_the_pair(board):
    for cell in (0, 1):
        board.locator(f".cell[value='{cell}']").click()
        expect(board.locator(f".cell[value='{cell}'] .card")).to_be_visible()


def test_a_won_pair_flies_once_and_an_undo_is_silent(open_page, teacher):
    address = veda(teacher, "mars mars io io sun sun").room.get_absolute_url()
    board = watched(open_page(address, teacher, reduced_motion="no-preference"))
    score = board.locator("[data-score]").first
    take_the_pair(board)
    expect(board.locator(_FLIGHTS)).to_have_count(2)
    expect(score).to_have_text("6")
    assert played(board) == [True, True]
    board.locator("#undo button").click()
    expect(score).to_have_text("0")
    expect(board.locator(_FLIGHTS)).to_have_count(0)
    assert played(board) == [False, False]

    board.locator("#screen-menu summary").click()
    board.locator("#end").click()
    board.get_by_role("button", name="End and count the points").click()
    expect(board.locator("#effects .shape").first).to_be_attached()
    assert played(board) == [True, True]
    board.reload()
    board.locator("#bar h1").click()
    with board.expect_response("**/stream/"):
        board.evaluate("dispatchEvent(new Event('online'))")
    expect(board.locator("#finale")).to_be_visible()
    assert played(board) == [False, False]


@pytest.mark.parametrize(
    ("switch", "motion", "expected"),
    [("sound", "reduce", [False, False]), ("motion", "no-preference", [True, False])],
)
def test_the_switches_are_obeyed(open_page, teacher, switch, motion, expected):
    address = veda(teacher, "mars mars io io").room.get_absolute_url()
    board = watched(open_page(address, teacher, reduced_motion=motion))
    board.locator("#screen-menu summary").click()
    board.locator(f"[data-switch={switch}]").click()
    board.keyboard.press("Escape")
    take_the_pair(board)
    assert board.locator("[data-score]").first.inner_text() == "6"
    assert played(board) == expected


def test_a_short_question_fills_the_board_to_music_that_no_phone_plays(open_page, teacher):
    class_ = Classroom(teacher, [RED], teams=["", ""], seconds=120)
    hand = f"/rooms/{class_.room.pk}/hand/"
    phone = watched(open_page(hand, class_.phone("Anya", class_.teams[0]), size=PHONE))
    board = watched(open_page(class_.room.get_absolute_url(), teacher))
    board.keyboard.press("PageDown")
    text = board.locator(".prompt-text")
    expect(text).to_be_visible()
    for size in PROJECTORS:
        resize(board, size)
        assert_fits(board)
        for word in board.locator(".slide .option-text").all():
            assert word.evaluate(f"(it) => it.offsetHeight / ({_FONT_SIZE})(it)") < 2
        assert text.evaluate(_FONT_SIZE) > size[1] / 13
    played(board)
    while not played(board)[0]:
        expect(board.locator("#timer")).to_be_visible()
    expect(phone.locator("#answer")).to_be_visible()
    assert played(phone) == [False, False]
