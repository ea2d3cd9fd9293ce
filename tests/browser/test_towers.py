"""Topic Towers on the projector."""

import pytest
from playwright.sync_api import expect

from tests.cast import make_class
from tests.games.lessons.teaching import sums
from tests.games.tables.seating import open_table

pytestmark = pytest.mark.slow


def test_she_renames_a_tower_and_the_class_answers_a_window(open_page, teacher):
    choices = {"windows": 30, "teams": 4, "questions": sums(teacher, 30).pk}
    table = open_table(teacher, "towers", **choices, school_class=make_class(teacher).pk)
    board = open_page(table.room.get_absolute_url(), teacher, size=(1024, 768))
    board.click("#edit")
    board.get_by_label("The tower’s name").first.fill("Far away")
    board.get_by_role("button", name="Done").click()
    expect(board.locator("#tower-0")).to_have_text("Far away")
    assert board.evaluate("document.documentElement.scrollHeight <= innerHeight")

    board.click("#window-0-0")
    board.locator(".brushes .letter").first.click()
    board.click("#next")
    expect(board.locator(".quiz-reveal")).to_be_visible()
    board.click("#next")
    expect(board.locator("span#window-0-0")).to_be_visible()
    expect(board.locator(".towers button.window")).to_have_count(29)
