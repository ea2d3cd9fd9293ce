import time

import pytest
from django.test import Client

from tests.cast import PASSWORD, make_teacher
from vedaclass.school.teachers.accounts import first_run_path, password_path


def sign_in(client, password=PASSWORD, name="Owner", path="/sign-in/"):
    return client.post(path, {"name": name, "password": password})


def phone(number):
    return Client(REMOTE_ADDR=f"192.168.1.{number}")


def test_her_name_is_known_however_she_types_it_and_her_language_follows_her(db, client):
    teacher = make_teacher("Алёна И. Петрова")
    teacher.language = "ru"
    teacher.save()
    assert sign_in(client, name=" алена и петрова").url == "/"
    assert "Настройки" in client.get("/settings/").text
    client.post("/sign-out/")
    assert client.get("/settings/").status_code == 302


@pytest.mark.parametrize(
    ("asked", "led"),
    [("/settings/", "/settings/"), ("//elsewhere.example/", "/"), ("/\\elsewhere.example", "/")],
)
def test_signing_in_leads_only_to_our_own_pages(owner, client, asked, led):
    assert sign_in(client, path=f"/sign-in/?next={asked}").url == led


@pytest.fixture
def on_a_server(settings):
    settings.PUBLIC_URL = "http://class.example.org"


@pytest.mark.usefixtures("on_a_server")
def test_ten_wrong_guesses_bring_a_wait_that_ends(owner, monkeypatch):
    pupil, now = phone(5), time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    for _ in range(10):
        assert "is wrong" in sign_in(pupil, "guess").text
    assert "Too many" in sign_in(pupil).text
    assert sign_in(phone(6)).status_code == 302
    now += 61
    assert sign_in(pupil).status_code == 302


@pytest.mark.usefixtures("on_a_server")
def test_a_class_guessing_together_is_stopped_and_does_not_lock_her_out(owner, monkeypatch):
    her_tablet, now = phone(2), time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    sign_in(her_tablet)
    her_tablet.post("/sign-out/")
    for n in range(50):
        sign_in(phone(n % 10), "guess")
    assert "Too many" in sign_in(phone(99)).text
    assert sign_in(her_tablet).status_code == 302
    assert sign_in(Client(REMOTE_ADDR="127.0.0.1")).status_code == 302


def test_the_admin_has_no_way_in_of_its_own(owner, client):
    assert (
        client.post("/admin/login/", {"username": "Owner", "password": PASSWORD}).url == "/sign-in/"
    )
    assert client.get("/settings/").status_code == 302


def test_a_laptop_takes_no_password_from_its_wifi(owner):
    for path in ("/sign-in/", password_path(owner), first_run_path()):
        page = phone(5).get(path).text
        assert "only on the computer" in page and 'type="password"' not in page
        assert sign_in(phone(5), path=path).status_code == 403


@pytest.mark.parametrize(
    ("asking", "status"),
    [
        ({"REMOTE_ADDR": "192.168.1.5"}, 302),
        ({"HTTP_X_FORWARDED_FOR": "192.168.1.5"}, 302),
        ({"REMOTE_ADDR": "::1"}, 200),
        ({"REMOTE_ADDR": "192.168.1.2", "SERVER_NAME": "192.168.1.2"}, 200),
    ],
)
def test_her_session_works_only_at_the_laptop(owner_client, asking, status):
    assert owner_client.get("/settings/", HTTP_HOST="localhost", **asking).status_code == status


@pytest.mark.usefixtures("on_a_server")
def test_a_clock_set_back_brings_no_wait(owner, monkeypatch):
    pupil, now = phone(5), time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    sign_in(pupil, "guess")
    now -= 3 * 3600
    for _ in range(10):
        assert "is wrong" in sign_in(pupil, "guess").text
    assert "Too many" in sign_in(pupil).text
