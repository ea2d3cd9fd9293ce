"""What holds for every page: its language, its headers and its errors."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from vedaclass.system import uploads

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("ru-RU,ru;q=0.9,en;q=0.8", "ru"),
        ("en-GB,ru;q=0.5", "en"),
        ("kk,ru;q=0.9", "ru"),
        ("fr", "en"),
    ],
)
@pytest.mark.parametrize("path", ["/sign-in/", "/no/such/page/"])
def test_the_language_follows_the_browser(client, path, accepted, language):
    assert f'<html lang="{language}"' in client.get(path, HTTP_ACCEPT_LANGUAGE=accepted).text


def test_a_chosen_language_outweighs_the_browsers(client):
    client.post("/language/", {"language": "ru"})
    assert '<html lang="ru"' in client.get("/sign-in/", HTTP_ACCEPT_LANGUAGE="en").text


@pytest.mark.parametrize("path", ["/sign-in/", "/settings/", "/admin/", "/no/such/page/"])
def test_a_page_may_load_and_run_only_our_own_files(owner_client, path):
    assert set(owner_client.get(path)["Content-Security-Policy"].split("; ")) == {
        "default-src 'self'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
        "object-src 'none'",
    }


def test_another_sites_name_is_refused(client):
    assert client.get("/sign-in/", HTTP_HOST="localhost:8000").status_code == 200
    refused = client.get("/sign-in/", HTTP_HOST="elsewhere.example", HTTP_ACCEPT_LANGUAGE="ru")
    assert refused.status_code == 400
    assert "По этому адресу VedaClass не отвечает" in refused.text


def test_a_form_without_its_token_says_what_to_do():
    refused = Client(enforce_csrf_checks=True).post("/sign-in/")
    assert refused.status_code == 403
    assert "reload the page" in refused.text


def test_a_tap_on_what_has_gone_gets_a_notice(client):
    answer = client.post("/no/such/page/", HTTP_HX_REQUEST="true")
    assert (answer["X-Notice"], answer.text) == ("1", "That is no longer here. Reload the page.")


def test_a_fault_shows_no_inner_workings(client, monkeypatch):
    monkeypatch.setattr("vedaclass.school.teachers.accounts.is_first_run", lambda: 1 / 0)
    client.raise_request_exception = False
    answer = client.get("/sign-in/")
    assert answer.status_code == 500
    assert "Something went wrong" in answer.text
    assert "ZeroDivision" not in answer.text


def test_nobody_can_fill_the_disk_with_one_upload(client, monkeypatch):
    monkeypatch.setattr(uploads, "LARGEST", 1000)
    answer = client.post("/language/", {"file": SimpleUploadedFile("big", bytes(2000))})
    assert "too much to send" in answer.text
