import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from quiz.bank.models import BankQuestion, QuestionSet
from tests.cast import make_set
from tests.quiz.bank.questions import EVERY_KIND, GIANTS, MOON, RED, card, cards, log, plain


def act(client, question_set, action, numbers, **more):
    pks = list(question_set.questions.values_list("pk", flat=True))
    sent = {"question": [pks[number - 1] for number in numbers], **more}
    return client.post(f"/questions/sets/{question_set.pk}/{action}/", sent, follow=True)


def order_of(question_set):
    return "".join(each.text.removeprefix("Question ") for each in plain(question_set))


def numbers_on(page):
    return [number for number, _, _ in page.context["rows"]]


def test_the_page_has_every_question_with_its_key(sky, owner_client):
    page = owner_client.get(sky.get_absolute_url()).text
    keys = ["Phobos → Mars", "365.25 ± 0.5 days", "3. Uranus", "False", "Planets", "Ages 5–7"]
    assert [
        text for text in keys + [each.text.split("⟦")[0] for each in EVERY_KIND] if text not in page
    ] == []
    for action in ("/quiz/new/?set={}", "/practice/assign/?set={}", "/practice/share/{}/"):
        assert page.count(action.format(sky.pk)) == 1
        assert owner_client.get(action.format(sky.pk), follow=True).status_code == 200
    assert (
        f"{len(EVERY_KIND)} questions"
        in owner_client.get("/admin/bank/questionset/?show=mine").text
    )


def test_search_finds_answers_in_any_case_and_keeps_the_numbers(owner, owner_client):
    made = make_set(owner, "Звери", "ru", [*cards(60), card("Кто колючий?", "Ёжик")])
    assert numbers_on(owner_client.get(made.get_absolute_url(), {"q": "ежик КОЛЮЧ"})) == [61]
    assert "Nothing has these words" in owner_client.get(made.get_absolute_url(), {"q": "(["}).text
    assert numbers_on(owner_client.get(made.get_absolute_url(), {"page": 9}))[0] == 51


def test_queries_do_not_grow_with_the_set(owner, owner_client):
    def queries(size):
        made = make_set(owner, f"Of {size}", "en", cards(size))
        with CaptureQueriesContext(connection) as run:
            for address in (made.get_absolute_url(), "/admin/bank/questionset/"):
                owner_client.get(address)
                owner_client.get(address, {"q": "question"})
            owner_client.get(f"/questions/{BankQuestion.objects.latest('pk').pk}/")
        return len(run)

    assert queries(2) == queries(300)


@pytest.mark.parametrize("tied", [False, True])
@pytest.mark.parametrize(
    ("moved", "place", "order"),
    [
        ([3], 2, "13245"),
        ([3], 4, "12435"),
        ([5, 2], 1, "25134"),
        ([1], 99, "23451"),
        ([2], 0, "21345"),
    ],
)
def test_moving(owner, owner_client, moved, place, order, tied):
    made = make_set(owner, "Five", "en", cards(5))
    if tied:
        made.questions.update(position=0)
    act(owner_client, made, "move", moved, place=place)
    assert order_of(made) == order


def test_the_page_follows_a_moved_question(owner, owner_client):
    made = make_set(owner, "Many", "en", cards(51))
    assert numbers_on(act(owner_client, made, "move", [50], place=51)) == [51]
    assert "Type the number" in act(owner_client, made, "move", [1], place="first").text


def test_deleting_is_undone_with_results_and_overrules(sky, owner, owner_client, fifth):
    star = sky.questions.get(kind="text")
    star.overrules.create(teacher=owner, given="Helios", right=True)
    log(fifth, star, False)
    page = act(owner_client, sky, "delete", [1, 4]).text
    assert sky.questions.count() == len(EVERY_KIND) - 2
    assert BankQuestion.objects.missed_by(fifth) == []
    assert owner_client.get(f"/questions/{star.pk}/").status_code == 404
    assert "2 questions, from “Our sky”" in owner_client.get("/admin/bin/").text
    owner_client.post(re.search(r'hx-post="([^"]*restore/)"', page)[1])
    assert plain(sky) == EVERY_KIND
    assert BankQuestion.objects.missed_by(fifth) == [star]
    assert star.overrules.exists()
    assert list(QuestionSet.objects.filter(owner=owner)) == [sky]


def test_a_question_brings_its_deleted_set_back_with_it(sky, owner, owner_client, colleague_client):
    act(owner_client, sky, "delete", [1])
    owner_client.post(f"/admin/bank/questionset/{sky.pk}/delete/")
    restore = f"/admin/bank/questionset/{QuestionSet.objects.get(taken_from=sky).pk}/restore/"
    assert colleague_client.post(restore).status_code == 404
    owner_client.post(restore)
    assert plain(QuestionSet.objects.owned_by(owner).get()) == EVERY_KIND


def test_ticked_questions_are_copied_to_a_new_or_an_old_set(sky, owner, owner_client):
    act(owner_client, sky, "copy", [1, 3], into="")
    chosen = QuestionSet.objects.get(owner=owner, title="Chosen from “Our sky”")
    page = act(owner_client, sky, "copy", [1, 2], into=chosen.pk).text
    assert plain(chosen) == [RED, MOON, GIANTS]
    assert "Questions added: 1. Already in the set: 1." in page
