import pytest
from playwright.sync_api import expect

from quiz.bank.models import QuestionSet
from tests.browser.screens import PHONE, assert_accessible, assert_fits, shot
from tests.quiz.bank.questions import plain

STORY = "Mars has two small moons, and both were found in 1877."
GIFT = f"""{STORY}

Which is the larger moon? {{~Phobos ~Deimos}}

When were they found? {{#1877}}

Match them. {{=Io -> Jupiter =Titan -> Saturn =Triton -> Neptune}}

The {{=Moon}} goes round the {{=Earth ~Sun}}.
"""


@pytest.mark.slow
def test_mends_outlast_back_a_reload_and_a_second_tab(open_page, teacher):
    page = open_page("/questions/import/", teacher, size=PHONE, theme="light")
    page.locator("textarea").fill(GIFT)
    page.get_by_role("button", name="Show me the questions").click()
    page.get_by_label("Title").fill("Moons")
    other = open_page(page.url, teacher)
    page.locator(".import-entry", has_text=STORY).get_by_text("Make it a passage").click()
    page.get_by_label("up to and including").first.select_option(label="When were they found?")
    shot(page, "preview-phone")
    assert_fits(page)
    assert_accessible(page)
    page.get_by_role("button", name="Give them this passage").click()
    expect(page.get_by_text("This is now a passage")).to_be_visible()
    other.get_by_label("Phobos").check()
    expect(other.locator("#outcome")).to_contain_text("New questions: 4.")

    year = page.locator(".import-entry", has=page.locator(".prompt", has_text="they found"))
    year.get_by_role("link", name="Mend it").click()
    page.wait_for_url("**/mend/**")
    page.get_by_role("textbox", name="Question", exact=True).fill("In which year?")
    expect(page.locator("#preview")).to_contain_text("In which year?")
    shot(page, "preview-mending-phone")
    assert_fits(page)
    assert_accessible(page)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_label("Phobos")).to_be_checked()
    page.go_back()
    page.go_back()
    expect(page.locator(".prompt", has_text="In which year?")).to_be_visible()
    page.locator(".import-entry", has_text="Titan").get_by_text("Leave it out").last.click()
    page.locator("#confirm").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Moons")
    questions = plain(QuestionSet.objects.get(owner=teacher))
    assert [(each.passage, each.right) for each in questions] == [
        (STORY, ["Phobos"]),
        (STORY, ["1877"]),
        ("", ["Moon", "Earth"]),
    ]
