import pytest
from playwright.sync_api import expect

from quiz.practice.models import GuestLink
from tests.browser.screens import PHONE
from tests.quiz.bank.questions import BODIES
from tests.quiz.rounds.classroom import make_set


@pytest.mark.slow
def test_a_half_made_sorting_outlives_a_reload(open_page, teacher):
    link = GuestLink.objects.create(teacher=teacher, question_set=make_set(teacher, [BODIES]))
    page = open_page(link.get_absolute_url(), size=PHONE)
    page.locator(".other-ways summary").click()
    page.locator("button.way").first.click()
    for item, group in (("Vega", "Stars"), ("Mars", "Planets"), ("Sirius", "Stars")):
        page.wait_for_load_state()
        page.locator("[data-piece]", has_text=item).click()
        page.locator("[data-target]", has_text=group).click()
        page.reload()
    page.get_by_role("button", name="Answer", exact=True).click()
    expect(page.locator("#verdict")).to_contain_text("Right!")
