"""The frame that all content shares, tried on question sets."""

import pytest

from quiz.bank.models import QuestionSet

LIST = "/admin/bank/questionset/"


@pytest.fixture
def hers(owner):
    return QuestionSet.objects.create(owner=owner, title="Звёзды и Ёжики", language="ru")


def listed(client, **query):
    return [entry[0] for entry in client.get(LIST, query).context["entries"]]


def test_a_stranger_is_sent_to_our_sign_in_page(client, db):
    asked = client.get(LIST)
    assert client.get(asked.url).url == f"/sign-in/?next={LIST}"


def test_a_teacher_needs_no_permissions_and_meets_no_users_or_groups(owner_client, hers):
    assert hers.title in owner_client.get("/admin/").text
    for address in ("auth/group/", "school/teacher/", "auth/", "password_change/", "autocomplete/"):
        assert owner_client.get(f"/admin/{address}").status_code == 404


def test_a_private_set_does_not_exist_for_a_colleague(colleague_client, hers):
    for show in ("", "mine", "colleagues", "starter", "archive"):
        assert hers not in listed(colleague_client, show=show, q="Звёзды")
    for view in ("change", "delete", "history"):
        assert colleague_client.get(f"{LIST}{hers.pk}/{view}/").status_code == 404
    for view in ("change", "delete", "copy", "shelve", "restore"):
        assert colleague_client.post(f"{LIST}{hers.pk}/{view}/").status_code == 404


def test_a_shared_set_can_be_seen_and_copied_but_not_changed(
    owner_client, colleague_client, colleague, hers
):
    owner_client.post(f"{LIST}{hers.pk}/shelve/", {"shared": "1"})
    assert listed(colleague_client, show="colleagues") == [hers]
    assert "Make my own copy" in colleague_client.get(hers.get_absolute_url()).text
    for view in ("change", "delete", "shelve", "restore"):
        sent = {"title": "Mine", "language": "en", "archived": "1"}
        assert colleague_client.post(f"{LIST}{hers.pk}/{view}/", sent).status_code == 404
    colleague_client.post(f"{LIST}{hers.pk}/copy/")
    copy = QuestionSet.objects.get(owner=colleague)
    assert (copy.title, copy.shared) == ("Звёзды и Ёжики (copy)", False)


def test_starter_content_cannot_be_changed(owner_client):
    starter = QuestionSet.objects.starter().first()
    assert starter in listed(owner_client, show="starter")
    assert owner_client.post(starter.get_absolute_url(), {"title": "x"}).status_code == 404


@pytest.mark.parametrize("words", ["ЗВЕЗДЫ", "ежики звёз", " ёЖ\x00 "])
def test_search_ignores_case_and_yo(owner_client, hers, words):
    assert listed(owner_client, q=words, show="mine") == [hers]


@pytest.mark.parametrize("words", ["(", ".*", "\\", "звезды кометы", "%"])
def test_search_takes_signs_as_text(owner_client, hers, words):
    assert listed(owner_client, q=words, show="mine") == []


def test_an_archived_set_leaves_her_list_and_her_colleagues(owner_client, colleague_client, hers):
    owner_client.post(f"{LIST}{hers.pk}/shelve/", {"shared": "1", "archived": "1"})
    assert hers not in listed(owner_client)
    assert listed(owner_client, show="archive") == [hers]
    assert listed(colleague_client, show="archive") == []


def test_deleting_asks_first_and_can_be_undone(owner_client, colleague_client, hers):
    assert "Delete “Звёзды и Ёжики”?" in owner_client.get(f"{LIST}{hers.pk}/delete/").text
    assert hers in listed(owner_client)
    after = owner_client.post(f"{LIST}{hers.pk}/delete/", follow=True)
    assert f'hx-post="{LIST}{hers.pk}/restore/"' in after.text
    assert hers not in listed(owner_client)
    assert hers.title in owner_client.get("/admin/bin/").text
    assert hers.title not in colleague_client.get("/admin/bin/").text
    owner_client.post(f"{LIST}{hers.pk}/restore/")
    assert hers in listed(owner_client)


def test_a_new_set_is_hers_and_a_refused_change_keeps_what_was_typed(owner_client, owner):
    made = owner_client.post(f"{LIST}add/", {"title": "<b>Moons", "language": "en"})
    assert QuestionSet.objects.get(owner=owner).get_absolute_url() == made.url
    page = owner_client.post(made.url, {"title": "", "description": "Typed", "language": "en"}).text
    assert "Typed</textarea>" in page
    assert "&lt;b&gt;Moons</h1>" in page
