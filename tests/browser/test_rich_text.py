import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE, assert_fits, shot
from tests.browser.test_reading_aloud import heard, screen
from tests.quiz.rounds.classroom import Classroom, choice

ROOTS = choice(
    r"Which is ⟦b⟧not⟦/b⟧ a root of \(x^2-2=0\)?",
    r"\(\frac{1}{2}\)",
    r"\(\sqrt{2}\)",
    r"\(-\sqrt{2}\)",
    r"\(\frac{2}{\sqrt{2}}\)",
)


@pytest.mark.slow
def test_formulas_fit_the_board_and_a_phone_and_are_read_in_words(open_page, teacher):
    class_ = Classroom(teacher, [ROOTS])
    phone = class_.phone()
    board = screen(open_page, class_.room, "board", teacher, language="ru")
    board.locator("#next").click()
    expect(board.locator(".option .formula")).to_have_count(4)
    asked, *options = heard(board)
    assert asked == "Which is not a root of x squared minus 2 equals 0 ?"
    assert any(each.endswith("minus square root of 2") for each in options)
    hand = open_page(f"/rooms/{class_.room.pk}/hand/", phone, size=PHONE)
    for name, page in (("rich-board", board), ("rich-hand", hand)):
        shot(page, name)
        assert_fits(page)
