"""What she typed outlives a second tab, a sign-out, a lost connection and a wrong tap."""

import pytest
from playwright.sync_api import expect

from quiz.questions import Kind, Option, Question
from tests.browser.screens import PHONE, assert_accessible, assert_fits, shot
from tests.cast import PASSWORD, make_set

pytestmark = pytest.mark.slow

RED = Question(Kind.CHOICE, "Which is red?", (Option("Mars"), Option("Venus", False)))


@pytest.fixture
def stored(teacher):
    return make_set(teacher, "Our sky", "en", [RED]).questions.get()


@pytest.fixture
def editor(open_page, teacher, stored):
    return open_page(f"/questions/{stored.pk}/", teacher)


def save(page):
    page.locator(".under .primary").click()


def other_tab(page, path):
    tab = page.context.new_page()
    tab.goto(path)
    return tab


def sign_out_elsewhere(page):
    tab = other_tab(page, "/admin/")
    tab.get_by_role("button", name="Sign out").click()
    tab.wait_for_url("**/sign-in/")
    return tab


def assert_saved(page, stored, text):
    expect(page.get_by_text("Question 1 is saved.")).to_be_visible()
    stored.refresh_from_db()
    assert stored.text == text


def test_after_a_sign_out_she_types_on_signs_in_and_it_is_saved(editor, stored):
    sign_out_elsewhere(editor)
    editor.locator("[name=text]").fill("Which is rusty?")
    expect(editor.locator("#notice")).to_contain_text("Go on typing")
    save(editor)
    editor.get_by_label("Password").fill("not hers")
    editor.keyboard.press("Enter")
    expect(editor.locator("dialog [role=alert]")).to_contain_text("password")
    assert_accessible(editor)
    shot(editor, "signed-out")
    editor.get_by_label("Password").fill(PASSWORD)
    editor.keyboard.press("Enter")
    assert_saved(editor, stored, "Which is rusty?")


def test_a_tap_after_a_sign_out_asks_her_to_sign_in(editor):
    editor.context.clear_cookies()
    editor.locator("#try-form label").first.click()
    editor.get_by_role("button", name="Try this answer").click()
    editor.get_by_label("Password").fill(PASSWORD)
    editor.keyboard.press("Enter")
    expect(editor.locator("#notice")).to_contain_text("signed in again")
    editor.get_by_role("button", name="Try this answer").click()
    expect(editor.locator("#tried")).to_contain_text("Mars")


def test_a_page_older_than_her_sign_in_still_previews_and_saves(editor, teacher, stored):
    tab = sign_out_elsewhere(editor)
    tab.get_by_label("Your name").fill(teacher.username)
    tab.get_by_label("Password").fill(PASSWORD)
    tab.get_by_role("button", name="Sign in").click()
    expect(tab.get_by_role("button", name="Sign out")).to_be_visible()
    editor.locator("[name=text]").fill("Which is rusty?")
    expect(editor.locator("#preview")).to_contain_text("rusty")
    save(editor)
    assert_saved(editor, stored, "Which is rusty?")


def test_with_no_connection_the_form_stays(editor, stored):
    editor.locator("[name=text]").fill("Which is rusty?")
    expect(editor.locator("#preview")).to_contain_text("rusty")
    editor.context.set_offline(True)
    save(editor)
    expect(editor.locator("#notice")).to_contain_text("No connection")
    editor.context.set_offline(False)
    save(editor)
    assert_saved(editor, stored, "Which is rusty?")


def test_leaving_asks_and_cancelling_does_not(editor):
    asked = []
    editor.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    editor.locator("[name=text]").press_sequentially("!")
    editor.locator(".trail a").first.click(no_wait_after=True)
    expect(editor.locator("#preview")).to_contain_text("!")
    assert asked == ["beforeunload"]
    editor.get_by_role("link", name="Cancel").click()
    expect(editor.locator("h1")).to_have_text("Our sky")
    assert len(asked) == 1


@pytest.mark.parametrize(("language", "size"), [("en", (1024, 768)), ("ru", PHONE)])
def test_two_tabs_keep_both_questions(open_page, teacher, stored, language, size):
    second = open_page(f"/questions/{stored.pk}/", teacher, language=language, size=size)
    first = other_tab(second, second.url)
    first.locator("[name=explanation]").fill("Its dust is rusty.")
    save(first)
    expect(first.locator(".note.success")).to_be_visible()
    second.locator("[name=option1]").fill("Neptune")
    save(second)
    expect(second.locator(".versions")).to_contain_text("Its dust is rusty.")
    assert_fits(second)
    assert_accessible(second)
    shot(second, f"two-versions-{language}")
    second.locator("[name=both]").click()
    expect(second.locator(".note.success")).to_be_visible()
    assert stored.question_set.questions.count() == 2


@pytest.mark.parametrize(("language", "size"), [("ru", (1024, 768)), ("en", PHONE)])
def test_a_corrected_file_and_then_an_emptied_bin(open_page, teacher, language, size):
    near = Question(Kind.CHOICE, "Which is nearest?", (Option("Io"), Option("Titan", False)))
    hers = make_set(teacher, "Our sky", "en", [RED, near])
    page = open_page(f"/questions/import/?set={hers.pk}", teacher, language=language, size=size)
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))

    def look(name):
        assert_fits(page)
        assert_accessible(page)
        shot(page, f"{name}-{language}")

    rows = "Which is red?;Mars;Venus;2\nWhich is nearest?;Moon;Titan;1"
    page.locator("[name=pasted]").fill(f"Question;Option 1;Option 2;Answer\n{rows}")
    page.locator("main .primary").click()
    page.locator("#confirm").click()
    expect(page.locator("#import [role=alert]")).to_be_in_viewport()
    look("changes")
    page.locator("#changes [value=replace]").first.check()
    page.locator("#confirm").click()
    expect(page.locator(".note.success")).to_be_visible()
    assert [each.plain().right for each in hers.questions.all()] == [["Venus"], ["Moon"]]
    page.goto("/admin/bin/")
    look("bin")
    page.locator("main header a").click()
    expect(page.locator("main .no")).to_be_visible()
    look("emptying")
    page.locator("main .no").click()
    expect(page.locator(".empty")).to_be_visible()
    assert asked == []
