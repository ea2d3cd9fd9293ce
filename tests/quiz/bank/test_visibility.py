"""The owner, her colleague, and a stranger who has not signed in."""

import pytest

from quiz.bank.models import QuestionSet
from tests.cast import make_set
from tests.quiz.bank.questions import EVERY_KIND, RED, card, plain

SETS = "/admin/bank/questionset/"
LOOKING = [
    "GET /admin/bank/questionset/{set}/change/",
    "GET /questions/{question}/",
    "GET /questions/sets/{set}/export/",
    "GET /questions/sets/{set}/export/csv/",
    "POST /questions/sets/{set}/preview/",
    "POST /questions/sets/{set}/copy/",
]
CHANGING = [
    "POST /questions/{question}/",
    "GET /questions/sets/{set}/new/",
    "POST /questions/sets/{set}/new/",
    "POST /questions/sets/{set}/move/",
    "POST /questions/sets/{set}/delete/",
    "GET /questions/import/?set={set}",
]


def statuses(client, question_set, requests):
    question = question_set.questions.first().pk
    sent = {"question": question, "place": 3, "kind": "text", "text": "Mine", "accepted": "now"}
    found = set()
    for request in requests:
        method, address = request.format(set=question_set.pk, question=question).split()
        response = client.get(address) if method == "GET" else client.post(address, sent)
        found.add(
            "sign in" if "/sign-in/" in str(response.get("Location")) else response.status_code
        )
    return found


def change(question_set, **fields):
    QuestionSet.objects.filter(pk=question_set.pk).update(**fields)


def test_a_private_set_is_hers_alone(sky, owner_client, colleague_client):
    assert statuses(owner_client, sky, LOOKING) == {200, 302}
    assert "Our sky" in owner_client.get(SETS).text
    assert statuses(colleague_client, sky, LOOKING + CHANGING) == {404}
    assert "Our sky" not in colleague_client.get(SETS, {"q": "giants"}).text


def test_a_shared_set_can_be_used_and_not_changed(sky, colleague_client):
    change(sky, shared=True)
    assert "Our sky" in colleague_client.get(SETS, {"q": "giants"}).text
    assert statuses(colleague_client, sky, LOOKING) == {200, 302}
    assert statuses(colleague_client, sky, CHANGING) == {404}
    assert plain(sky) == EVERY_KIND
    change(sky, archived=True)
    assert statuses(colleague_client, sky, LOOKING) == {404}


def test_a_stranger_is_asked_to_sign_in(sky, client):
    change(sky, shared=True)
    rest = ["GET /questions/import/", "GET /questions/import/sample/", "POST /questions/picture/"]
    assert statuses(client, sky, [*LOOKING[1:], *CHANGING, *rest]) == {"sign in"}
    assert "/sign-in/" in client.get(sky.get_absolute_url(), follow=True).redirect_chain[-1][0]


def test_a_starter_set_is_copied_to_be_changed(owner, owner_client):
    starter = QuestionSet.objects.starter().first()
    assert statuses(owner_client, starter, CHANGING) == {404}
    page = owner_client.get(f"/questions/{starter.questions.first().pk}/").text
    assert "Make my own copy" in page and "question-form" not in page
    owner_client.post(f"{SETS}{starter.pk}/copy/")
    copy = QuestionSet.objects.get(owner=owner)
    assert plain(copy) == plain(starter)
    assert statuses(owner_client, copy, CHANGING) == {200, 302}


@pytest.mark.parametrize("shared", [False, True])
def test_pickers_offer_only_her_own_sets(sky, colleague, colleague_client, shared):
    change(sky, shared=shared)
    hers, _ = (make_set(colleague, title, "en", [card("Who", "me")]) for title in ("A", "Second"))
    preview = colleague_client.post("/questions/import/", {"pasted": "cat\tкот"})["Location"]
    for address in (hers.get_absolute_url(), preview):
        page = colleague_client.get(address).text
        assert "Second" in page and "Our sky" not in page
    sent = {"into": sky.pk, "question": hers.questions.get().pk, "confirm": ""}
    assert colleague_client.post(f"/questions/sets/{hers.pk}/copy/", sent).status_code == 404
    assert colleague_client.post(preview, sent).context["destination"].errors["into"]
    assert plain(sky) == EVERY_KIND


def test_her_own_set_is_no_way_to_a_colleagues_question(sky, colleague, colleague_client):
    hers, red = make_set(colleague, "Hers", "en", []), sky.questions.first().pk
    for action in ("delete", "move", "copy", "preview"):
        sent = {"question": red, "stored": red, "place": 5}
        page = colleague_client.post(f"/questions/sets/{hers.pk}/{action}/", sent, follow=True)
        assert RED.text not in page.text
    assert RED.text not in colleague_client.get(f"/questions/sets/{hers.pk}/new/?like={red}").text
    assert plain(sky) == EVERY_KIND


def test_an_upload_is_seen_only_by_who_made_it(owner_client, colleague_client):
    preview = owner_client.post("/questions/import/", {"pasted": "cat\tкот"})["Location"]
    assert "кот" in owner_client.get(preview).text
    assert "no longer kept" in colleague_client.get(preview, follow=True).text
