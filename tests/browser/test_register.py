"""A lesson with no phones: the absent, the seating plan and the scores."""

import pytest
from playwright.sync_api import expect

from tests.cast import make_class
from tests.games.lessons.teaching import Teaching, sums

pytestmark = pytest.mark.slow


def test_she_marks_the_absent_and_seats_the_class_by_keyboard(open_page, teacher):
    school_class = make_class(teacher, [f"Child {number:02}" for number in range(28)])
    lesson = Teaching(teacher, school_class=school_class, question_set=sums(teacher))
    board = open_page(lesson.now.room.get_absolute_url(), teacher)
    board.get_by_role("button", name="Child 05").click()
    expect(board.locator("#crowd li")).to_have_count(27)
    assert board.locator("#roll-call .names").evaluate("e => e.scrollHeight <= e.clientHeight + 1")

    board.get_by_role("button", name="Seating plan").click()
    board.locator("#desk-0-0").press("Enter")
    expect(board.locator("#panel")).to_contain_text("Where does Child 00 sit?")
    expect(board.locator("#desk-0-0")).to_be_focused()
    board.wait_for_function("() => !document.querySelector('.htmx-settling')")
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        board.keyboard.press(key)
    expect(board.locator("#desk-1-1")).to_have_text("Child 00")
    expect(board.locator("#desk-0-0")).to_have_text("Child 07")
    board.keyboard.press("Escape")

    board.locator("#onward").click()
    expect(board.locator("#lobby")).to_have_count(0)
    board.locator("#attendance").click()
    board.get_by_role("button", name="Child 05").click()
    expect(board.locator("#panel")).to_contain_text("Here: 28 of 28")

    lesson.go_to("game")
    desk = open_page(f"/rooms/{lesson.now.room_id}/desk/", teacher, size=(360, 640))
    expect(desk.locator("#score-strip b")).to_have_text(["0", "0", "0"])


def test_the_desk_follows_the_scores_and_asks_about_an_overlooked_absence(open_page, teacher):
    school_class = make_class(teacher, [f"Child {number}" for number in range(6)])
    room = Teaching(teacher, school_class=school_class, question_set=sums(teacher)).now.room
    desk = open_page(f"/rooms/{room.pk}/desk/", teacher, size=(360, 640))
    expect(desk.locator("#split")).to_be_visible()
    expect(desk.locator(".invitation")).to_be_hidden()
    desk.locator("#onward").click()
    desk.locator("#next").click()
    expect(desk.locator(".grid")).to_be_visible()
    expect(desk.locator("#score-strip b")).to_have_text(["0"] * 3)
    desk.evaluate("import(document.querySelector('[data-module*=grid]').dataset.module)")
    key = desk.locator(".tally .is-right").evaluate("e => [...e.parentNode.children].indexOf(e)")
    desk.locator(".brushes .letter").nth(key).click()
    desk.locator("#next").click()
    expect(desk.locator("#score-strip b")).to_have_text(["100"] * 3)

    desk.locator("#attendance").click()
    desk.locator("#absent").get_by_role("button", name="Child 0").click()
    desk.once("dialog", lambda dialog: dialog.accept())
    desk.get_by_role("button", name="Was not here").click()
    expect(desk.locator("#count")).to_contain_text("Right: 5 of 5")
    expect(desk.locator("#panel")).to_be_hidden()


def test_a_clicker_turns_the_atlas(open_page, teacher):
    page = open_page("/decks/atlas/", teacher)
    page.locator(".card-sheet a").first.click()
    for key, place in (("PageDown", "2 /"), ("PageUp", "1 /")):
        page.wait_for_load_state()
        page.keyboard.press(key)
        expect(page.locator(".atlas-bar")).to_contain_text(place)
