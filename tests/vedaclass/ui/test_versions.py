"""Saving from a page that was opened before another save."""

import pytest

from quiz.questions import Kind, Option, Question
from tests.cast import make_set

MOON = Question(Kind.TEXT, "Our satellite?", (Option("Moon"),))


@pytest.fixture
def hers(owner):
    return make_set(owner, "Sky", "en", [MOON])


def tab(client, address, page=None, **typed):
    """Opens the page now, and returns its Save button."""
    version = (page or client.get(address)).context["version"].seen
    return lambda **more: client.post(address, {"version": version, **typed, **more})


def editor(client, hers, page=None):
    address = f"/questions/{hers.questions.first().pk}/"
    return tab(client, address, page, kind="text", text=MOON.text, accepted="Moon")


def test_the_second_tab_is_shown_both_and_may_then_save(owner_client, hers):
    first, second = editor(owner_client, hers), editor(owner_client, hers)
    assert first(explanation="<b>First").status_code == 302
    page = second(accepted="Luna")
    assert page.context["version"].differences == [
        ("The answers", "Moon", "Luna"),
        ("Explanation", "<b>First", ""),
    ]
    assert "&lt;b&gt;First" in page.text and "Luna</textarea>" in page.text
    assert hers.questions.get().plain().right == ["Moon"]
    editor(owner_client, hers, page)(accepted="Luna")
    assert hers.questions.get().plain().right == ["Luna"]


def test_a_refused_form_stays_as_old_as_it_was(owner_client, hers):
    first, second = editor(owner_client, hers), editor(owner_client, hers)
    first(explanation="First")
    again = editor(owner_client, hers, second(accepted=""))
    assert again(accepted="Luna").context["version"].differences


def test_a_double_tap_and_another_language_are_no_clash(owner_client, hers):
    save = editor(owner_client, hers)
    owner_client.cookies["django_language"] = "ru"
    assert [save(topic="Sky").status_code for _ in range(2)] == [302, 302]


def test_a_question_deleted_in_another_tab_comes_back_with_what_she_typed(owner_client, hers):
    save = editor(owner_client, hers)
    owner_client.post(f"/questions/sets/{hers.pk}/delete/", {"question": hers.questions.get().pk})
    save(accepted="Luna")
    assert hers.questions.get().plain().right == ["Luna"]
    assert "The bin is empty" in owner_client.get("/admin/bin/").text


def test_a_sets_title_and_settings(owner_client, hers):
    shown = owner_client.get(hers.get_absolute_url()).context["details_form"].initial
    first, second = (tab(owner_client, hers.get_absolute_url(), **shown) for _ in range(2))
    editor(owner_client, hers)(topic="A question's change is no clash")
    assert first(description="First").status_code == 302
    page = second(title="Stars")
    assert page.context["version"].differences == [
        ("Title", "Sky", "Stars"),
        ("Description", "First", ""),
    ]
    hers.refresh_from_db()
    assert (hers.title, hers.description) == ("Sky", "First")
