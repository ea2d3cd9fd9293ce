import random

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from quiz.practice.learners import PLACE_COOKIE
from quiz.practice.models import GuestLink
from tests.quiz.practice.cast import EVERY_KIND, VERBATIM, Thumb, make_set, sums


def link_to(owner, questions=EVERY_KIND):
    link = GuestLink.objects.create(teacher=owner, question_set=make_set(owner, questions))
    return link.get_absolute_url()


@pytest.mark.parametrize(("mode", "score"), [("quiz", "7 of 7"), ("drill", "1 of 1")])
def test_a_guest_practises_and_nothing_is_written(owner, mode, score):
    address = link_to(owner)
    with CaptureQueriesContext(connection) as queries:
        thumb = Thumb(Client(), f"{address}{mode}/")
        thumb.knows()
        before = thumb.session
        thumb.reload()
        assert thumb.session == before
        assert score in thumb.knows_the_rest()
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_a_guests_next_round_goes_on_through_the_set(owner):
    thumb = Thumb(Client(), link_to(owner, sums(22)) + "test/")
    first = thumb.session.questions
    while not thumb.session.is_over:
        thumb.misses()
    thumb.tap("begin")
    assert len(first | thumb.session.questions) == 22


def test_the_longest_answers_still_fit_in_the_cookie(owner):
    thumb, chance = Thumb(Client(), link_to(owner, [VERBATIM] * 6) + "test/"), random.Random(1)
    while not thumb.session.is_over:
        thumb.tap("answer", ["".join(chance.choices("абвгдежзиклмнопрстуфх ", k=1000))])
        assert len(thumb.client.cookies[PLACE_COOKIE].OutputString()) < 4096
    assert "0 of 6" in thumb.text


def test_a_damaged_cookie_leads_back_to_the_set(owner, client):
    address = link_to(owner)
    client.cookies[PLACE_COOKIE] = "nonsense"
    assert client.get(address + "quiz/").url == address


def test_a_new_link_closes_the_old_one_for_good(owner, owner_client, client):
    page = f"/practice/share/{make_set(owner).pk}/"
    assert not owner_client.get(page).context["link"]
    address = owner_client.post(page, follow=True).context["link"].get_absolute_url()
    assert "You are a guest" in client.get(address).text
    owner_client.post(page, {"off": ""})
    owner_client.post(page)
    assert client.get(address).status_code == 404


def test_a_colleagues_link_lasts_only_while_the_set_is_shared(owner, colleague_client, client):
    shared = make_set(owner, shared=True)
    page = f"/practice/share/{shared.pk}/"
    address = colleague_client.post(page, follow=True).context["link"].get_absolute_url()
    shared.shared = False
    shared.save()
    assert client.get(address).status_code == colleague_client.get(page).status_code == 404


def test_a_link_turned_off_by_mistake_can_be_turned_back_on(owner, owner_client, client):
    address = link_to(owner)
    page = f"/practice/share/{GuestLink.objects.get().question_set_id}/"
    owner_client.post(page, {"off": ""})
    assert client.get(address).status_code == 404
    owner_client.post(page, {"on": ""})
    assert client.get(address).status_code == 200
