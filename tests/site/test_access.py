"""Nobody is let in but those whom `routes` names."""

import re
from dataclasses import replace
from types import SimpleNamespace
from urllib.parse import quote

import pytest
from django.db.models import Model

from tests.site.addressing import body_of, every_pattern, undone
from tests.site.pages import likeliest
from tests.site.routes import ROUTES
from tests.site.routes.accounts import SETTINGS
from tests.site.routes.backups import BACKUPS
from tests.site.routes.visitors import ANYONE
from tests.site.rows import all_rows, noting_writes, rows_of
from tests.site.school import COLLEAGUES, OWNERS, Key, School, Token
from vedaclass.school.content import Content

OUTSIDERS = {"stranger", "guest", "other pupil", "colleague", "neighbour"}
METHODS = ("GET", "POST")
every_route = pytest.mark.parametrize("route", ROUTES, ids=str)


@pytest.fixture(scope="module")
def site(one_transaction):
    school = School(OWNERS)
    before = all_rows()
    other = School(COLLEAGUES)
    other.teacher.rooms.update(desk_device=other.child.device)
    rows = all_rows()
    hers = {m: {pk: rows[m][pk] for pk in rows[m].keys() - before[m].keys()} for m in rows}
    visitors, next_door = school.visitors(), other.visitors()
    visitors |= {"colleague": next_door["owner"], "neighbour": next_door["phone"]}
    assert set(visitors) == ANYONE
    return SimpleNamespace(
        school=school, other=other, visitors=visitors, rows=rows, colleagues_rows=hers
    )


def shown(client, response):
    """The answer, and the page that it leads to, with any message."""
    text = str(response.headers) + body_of(response).decode(errors="replace")
    if "Location" in response and not response["Location"].startswith("/sign-in/"):
        text += body_of(client.get(response["Location"])).decode(errors="replace")
    return text


def has_key(route, school):
    return [name for name in route.places if isinstance(getattr(school, name), Key)]


def test_every_address_has_a_stated_rule(site):
    stated = {route.pattern(site.school) for route in ROUTES}
    assert set(every_pattern()) - stated == set(), "Add a line to tests/site/routes/."


@every_route
def test_others_are_turned_away_and_see_and_change_nothing(site, route):
    for who in sorted(ANYONE - route.rule):
        for method in METHODS:
            client = site.visitors[who]
            with undone(client), noting_writes() as written:
                response = route.send(client, method, site.school)
            assert not route.let_in(response), (who, method)
            assert OWNERS.encode() not in body_of(response), (who, method)
            assert not written, (who, method)


@pytest.mark.slow
@every_route
def test_those_named_get_in(site, route):
    for who in sorted(route.rule):
        client, answers = site.visitors[who], {}
        for method in route.methods:
            with undone(client), noting_writes() as written:
                answers[method] = response = route.send(client, method, site.school)
                if who in OUTSIDERS and not (has_key(route, site.school) or route.files):
                    assert OWNERS not in shown(client, response), (who, method)
            if method == "POST" and route.form and not route.shows and who not in OUTSIDERS:
                assert written, (who, body_of(response).decode())
        taken = [each for each in answers.values() if each.status_code != 405]
        assert all(map(route.let_in, taken)), (who, answers, body_of(taken[-1]).decode()[:300])
        assert taken or not route.methods


def test_a_wrong_key_opens_nothing(site):
    client = site.visitors["stranger"]
    for route in ROUTES:
        for name in has_key(route, site.school):
            key = getattr(site.school, name)
            assert len(key) >= 18
            for wrong in (key[:-1], key[:-1] + ("0" if key[-1] != "0" else "1")):
                for method in METHODS:
                    with undone(client), noting_writes() as written:
                        response = route.send(client, method, site.school, **{name: wrong})
                    assert response.status_code in (404, 405) and not written, route


def ids_in(route, school):
    named = (name for name in route.places if not name.startswith("starter"))
    return [name for name in named if isinstance(getattr(school, name), Model | Token)]


def assert_untouched(site, written):
    for model in written:
        now = rows_of(model)
        assert {pk: now.get(pk) for pk in site.colleagues_rows[model]} == site.colleagues_rows[
            model
        ]


@pytest.mark.slow
@pytest.mark.parametrize(
    "route", [r for r in ROUTES if r.places and r not in SETTINGS + BACKUPS], ids=str
)
def test_a_colleagues_id_among_her_own_reaches_nothing(site, route):
    client = site.visitors[likeliest(route)]
    for name in ids_in(route, site.school):
        for method in METHODS:
            with undone(client), noting_writes() as written:
                borrowed = {name: getattr(site.other, name)}
                response = route.send(client, method, site.school, **borrowed)
                assert COLLEAGUES not in shown(client, response), (name, method)
                assert_untouched(site, written)
                for model in written:
                    for pk, row in rows_of(model).items():
                        if row != site.rows[model].get(pk):
                            assert not leads_to_colleague(site, model, row), (name, method, row)


def leads_to_colleague(site, model, row):
    keys = (field for field in model._meta.fields if field.is_relation)
    points = any(row[key.attname] in site.colleagues_rows[key.related_model] for key in keys)
    return points or COLLEAGUES in str(row)


@pytest.mark.slow
def test_shared_materials_can_be_seen_but_not_changed(site):
    client, other = site.visitors["owner"], site.other
    materials = {name: each for name, each in vars(other).items() if isinstance(each, Content)}
    with undone():
        for name in ("set", "deck", "words"):
            type(materials[name]).objects.filter(pk=materials[name].pk).update(shared=True)
            assert COLLEAGUES in client.get(materials[name].get_absolute_url()).text
        rows = all_rows()
        shared = SimpleNamespace(
            colleagues_rows={m: {pk: rows[m][pk] for pk in site.colleagues_rows[m]} for m in rows}
        )
        for route in ROUTES:
            if {*materials, "question", "typed_question"} & set(route.places):
                with undone(client), noting_writes() as written:
                    route.send(client, "POST", other)
                    assert_untouched(shared, written)


def spoilt_ways(route, junk):
    """The route with junk in one place of its address, or in one field, at a time."""
    for part in ("address", "form"):
        text = getattr(route, part)
        for value in re.finditer(r"(?<==)[^&]*|\{[\w.]+\}", text):
            spoilt = text[: value.start()] + quote(junk) + text[value.end() :]
            yield replace(route, **{part: spoilt})


@pytest.mark.slow
@every_route
def test_a_value_that_no_database_holds_is_no_crash(site, route):
    client = site.visitors[likeliest(route)]
    for junk in ("9" * 30, "²", "a\0b"):
        for spoilt in spoilt_ways(route, junk):
            for method in METHODS if spoilt.form == route.form else ("POST",):
                with undone(client):
                    assert spoilt.send(client, method, site.school).status_code < 500


def test_a_null_character_is_dropped_from_an_answer(site):
    quiz, phone = site.school.quiz, site.visitors["phone"]
    with undone(phone):
        phone.post(f"/quiz/{quiz.pk}/answer/", {"round": site.school.round, "given": "Ma\0rs"})
        assert quiz.answers.latest("pk").given == "Mars"
