import pytest
from playwright.sync_api import expect

from quiz.asking.models import Answer
from tests.browser.screens import PHONE, assert_accessible, assert_fits_projectors, shot
from tests.cast import make_class
from tests.quiz.asking.test_open_answers import WHY
from tests.quiz.rounds.classroom import Classroom


@pytest.mark.slow
def test_she_marks_one_on_the_board_and_the_rest_later_by_keyboard(open_page, teacher):
    school_class = make_class(teacher)
    room = Classroom(teacher, [WHY], school_class=school_class)
    first, *others = (room.phone(each.name, pupil=each) for each in school_class.roll())
    room.step("next")
    hand = open_page(f"/rooms/{room.room.pk}/hand/", first, size=PHONE)
    hand.get_by_label("Answer in your own words").fill("Air scatters light.\nBlue most of all.")
    for phone in others:
        room.answer(phone, "It mirrors the sea, which is blue because it mirrors the sky. " * 2)
    hand.get_by_role("button", name="Send the answer").click()
    expect(hand.locator("#answered")).to_be_visible()
    board = open_page(f"/rooms/{room.room.pk}/board/", teacher)
    board.locator("#next").click()
    expect(board.locator("#awaiting")).to_contain_text("To mark: 4")
    expect(board.get_by_text("Blue most of all")).to_be_hidden()
    assert_fits_projectors(board)
    board.get_by_role("button", name="Mark on the board").click()
    for key in ("ArrowDown", "+"):
        board.keyboard.press(key)
    expect(hand.locator("#revealed")).to_contain_text("Right!")
    shot(board, "open-board")

    page = open_page(f"/reports/{school_class.pk}/", teacher)
    page.get_by_role("link", name="Mark", exact=True).click()
    page.wait_for_load_state()
    for key in ("ArrowDown", "-", "+", "-"):
        page.keyboard.press(key)
    expect(page.locator("#awaiting")).to_contain_text("All marked")
    for key in ("ArrowUp", "ArrowUp", "-"):
        page.keyboard.press(key)
    expect(page.locator(".to-mark.is-wrong")).to_have_count(3)
    shot(page, "open-marking")
    assert_accessible(page)
    assert [each.right for each in Answer.objects.counted().order_by("pk")] == [False] * 3 + [True]
