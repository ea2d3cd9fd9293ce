"""Gaps and rich pairs, by touch and by keyboard, and written in the editor."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from quiz.practice.models import GuestLink
from tests.browser.screens import PHONE, assert_accessible, assert_fits, shot
from tests.quiz.kinds.samples import STORY, gapped, rich_questions
from tests.quiz.rounds.classroom import Classroom, make_set

pytestmark = pytest.mark.slow

SAMPLES = rich_questions(str)


def phone_asked(open_page, teacher, question):
    class_ = Classroom(teacher, [question])
    pupil = class_.phone()
    class_.step("next")
    phone = open_page(f"/rooms/{class_.room.pk}/hand/", pupil, size=PHONE, has_touch=True)
    expect(phone.locator(".answer-inputs")).to_be_visible()
    return class_, phone


def is_sent_right(class_, phone):
    phone.get_by_role("button", name="Send the answer").tap()
    expect(phone.locator("#answered")).to_be_visible()
    return class_.now.answers.get().right


def test_a_bank_by_touch_with_a_wrong_tap(open_page, teacher):
    class_, phone = phone_asked(open_page, teacher, SAMPLES["bank"])
    for word in ("Солнца", "Земли", "Венеры"):
        phone.locator(".chip", has_text=word).tap()
    phone.locator(".slot").first.tap()
    phone.locator(".chip", has_text="Марса").tap()
    assert_fits(phone)
    assert_accessible(phone)
    assert is_sent_right(class_, phone)


def test_gaps_of_every_sort_by_keyboard(open_page, teacher):
    question = gapped(r"A [cat] has [*four|six] legs, or [*\(2^2\)|\(2^3\)].")
    class_, phone = phone_asked(open_page, teacher, question)
    phone.get_by_role("textbox", name="Gap 1").focus()
    phone.keyboard.type("cat\nf")
    for key in ("Tab", "Enter"):
        phone.keyboard.press(key)
    if phone.locator(":focus").get_attribute("value") != class_.values(r"\(2^2\)")[0]:
        phone.keyboard.press("Tab")
    phone.keyboard.press("Enter")
    assert is_sent_right(class_, phone)


def test_a_selected_word_becomes_a_gap(open_page, teacher):
    question_set = make_set(teacher, [gapped("The [cat] drinks milk")])
    stored = question_set.questions.get()
    page = open_page(f"/questions/{stored.pk}/", teacher)
    page.get_by_role("textbox", name="Question", exact=True).click()
    for key in ("Control+End", "Control+Shift+ArrowLeft"):
        page.keyboard.press(key)
    page.get_by_role("button", name="Make a gap").click()
    expect(page.locator("#try-form .gaps-text input")).to_have_count(2)
    page.get_by_label("From a word bank").check()
    page.get_by_role("textbox", name="Spare words").fill("dog")
    expect(page.locator("#try-form .chip")).to_have_count(3)
    page.locator("#try-form .chip", has_text="cat").click()
    expect(page.locator("#try-form .slot").first).to_contain_text("cat")
    shot(page, "gaps-editor")


def test_practice_keeps_the_passage_beside_and_a_half_made_answer(open_page, teacher):
    question_set = make_set(teacher, [replace(SAMPLES["bank"], passage=STORY)])
    link = GuestLink.objects.create(teacher=teacher, question_set=question_set)
    page = open_page(link.get_absolute_url())
    page.get_by_text("Other ways").click()
    page.get_by_role("button", name="Test").click()
    page.locator(".chip", has_text="Марса").click()
    page.reload()
    expect(page.locator(".slot").first).to_contain_text("Марса")
    shot(page, "gaps-practice")
    passage, text = (page.locator(name).bounding_box() for name in (".passage", ".gaps-text"))
    assert passage["x"] + passage["width"] <= text["x"]
    assert_accessible(page)
