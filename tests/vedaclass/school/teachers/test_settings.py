import re
from datetime import datetime, timedelta

import pytest
from django.conf import settings
from django.core.management import call_command
from django.test import Client

from tests.cast import PASSWORD, client_of
from vedaclass import __version__
from vedaclass.rooms.models import Room
from vedaclass.school.models import Teacher
from vedaclass.school.teachers.accounts import password_path, password_tokens
from vedaclass.system.trouble import Trouble

NEW = {"password": "rings of Saturn", "again": "rings of Saturn"}
COLLEAGUES = "/settings/colleagues/"


def link_on(text):
    return re.search(r"/welcome/[\w/-]+", text)[0]


def follow(link, name="Мария"):
    return Client().post(link, {"language": "ru", "name": name, **NEW}).status_code


def test_she_changes_her_name_and_language(owner, owner_client):
    page = owner_client.post("/settings/", {"name": "<b>Анна", "language": "ru"}, follow=True).text
    assert "Настройки сохранены" in page
    assert "<b>Анна" not in page
    assert Teacher.objects.values_list("username", "language").get() == ("<b>Анна", "ru")


def test_two_teachers_cannot_share_a_name(owner, colleague_client):
    page = colleague_client.post("/settings/", {"name": "o w n e r", "language": "en"}).text
    assert "Another teacher has this name" in page


def test_only_the_first_teacher_is_told_where_the_data_lives(owner_client, colleague_client):
    hers, theirs = owner_client.get("/settings/").text, colleague_client.get("/settings/").text
    assert f"VedaClass {__version__}" in theirs
    assert str(settings.DATA) in hers
    assert str(settings.DATA) not in theirs


def test_a_new_password_needs_the_old_and_signs_out_her_other_devices(owner, owner_client):
    other = client_of(owner)
    assert (
        "not your password"
        in owner_client.post("/settings/password/", {"current": "x", **NEW}).text
    )
    owner_client.post("/settings/password/", {"current": PASSWORD, **NEW})
    assert Teacher.objects.get().check_password(NEW["password"])
    assert [each.get("/settings/").status_code for each in (owner_client, other)] == [200, 302]


def test_the_old_password_cannot_be_guessed_from_an_open_laptop(owner_client):
    for current in ["guess"] * 15 + [PASSWORD]:
        page = owner_client.post("/settings/password/", {"current": current, **NEW}).text
    assert "Too many" in page


def test_an_invitation_works_once(owner_client):
    link = link_on(owner_client.post(COLLEAGUES, {"name": "Маша"}, follow=True).text)
    assert (follow(link), follow(link, "Вовочка")) == (302, 404)
    maria = Teacher.objects.get(username="Мария")
    assert "/welcome/" not in owner_client.get(f"{COLLEAGUES}{maria.pk}/").text


def test_an_invitation_ends_after_a_week(owner_client, monkeypatch):
    link = link_on(owner_client.post(COLLEAGUES, {"name": "Маша"}, follow=True).text)
    later = datetime.now() + timedelta(days=7, minutes=1)
    monkeypatch.setattr(password_tokens, "_now", lambda: later)
    assert follow(link) == 404


def test_an_invitation_opens_where_teachers_may_sign_in(owner_client, settings):
    page = owner_client.post(COLLEAGUES, {"name": "Маша"}).url
    laptop = {"HTTP_HOST": "127.0.0.1:8000"}
    assert "http://127.0.0.1:8000/welcome/" in owner_client.get(page, **laptop).text
    settings.PUBLIC_URL = "https://class.example.org"
    assert "https://class.example.org/welcome/" in owner_client.get(page, **laptop).text


def test_a_reset_locks_nobody_out_until_its_newest_link_is_used(
    owner_client, colleague, colleague_client
):
    reset = f"{COLLEAGUES}{colleague.pk}/reset/"
    earlier, later = (link_on(owner_client.post(reset, follow=True).text) for _ in range(2))
    assert colleague_client.get("/settings/").status_code == 200
    assert Teacher.objects.get(pk=colleague.pk).check_password(PASSWORD)
    assert (follow(earlier), follow(later)) == (404, 302)
    assert colleague_client.get("/settings/").status_code == 302


@pytest.mark.parametrize("way", ["cancelled", "she signs in", "off and on"])
def test_a_reset_link_that_is_not_needed_stops_working(owner_client, colleague, way):
    page = f"{COLLEAGUES}{colleague.pk}/"
    link = link_on(owner_client.post(f"{page}reset/", follow=True).text)
    if way == "cancelled":
        owner_client.post(f"{page}reset/", {"cancel": ""})
    elif way == "she signs in":
        Client().post("/sign-in/", {"name": "Colleague", "password": PASSWORD})
    else:
        for to in ("off", "on"):
            owner_client.post(f"{page}switch/", {"to": to})
    assert follow(link) == 404
    assert "/welcome/" not in owner_client.get(page).text


def test_switching_off_and_on_revives_no_session_or_invitation(
    owner_client, colleague, colleague_client
):
    link = link_on(owner_client.post(COLLEAGUES, {"name": "Маша"}, follow=True).text)
    for each in Teacher.objects.exclude(username="Owner"):
        for to in ("off", "on"):
            owner_client.post(f"{COLLEAGUES}{each.pk}/switch/", {"to": to})
    assert colleague_client.get("/settings/").status_code == 302
    assert follow(link) == 404
    assert owner_client.get("/settings/").status_code == 200


def test_switching_on_twice_signs_nobody_out(owner_client, colleague, colleague_client):
    owner_client.post(f"{COLLEAGUES}{colleague.pk}/switch/", {"to": "on"})
    assert colleague_client.get("/settings/").status_code == 200


def test_an_account_is_switched_off_and_on_with_its_classes_kept(
    owner_client, colleague, colleague_client
):
    colleague.classes.create(name="5А")
    form = {"name": "Colleague", "password": PASSWORD}
    owner_client.post(f"{COLLEAGUES}{colleague.pk}/switch/", {"to": "off"})
    assert colleague_client.get("/settings/").status_code == 302
    assert "switched off" in Client().post("/sign-in/", form).text
    owner_client.post(f"{COLLEAGUES}{colleague.pk}/switch/", {"to": "on"})
    assert Client().post("/sign-in/", form).status_code == 302
    assert colleague.classes.count() == 1


def test_only_the_first_teacher_manages_accounts_and_never_her_own(
    owner, owner_client, colleague_client, client
):
    for path in ("", f"{owner.pk}/", f"{owner.pk}/reset/", f"{owner.pk}/switch/"):
        assert colleague_client.post(COLLEAGUES + path, {"name": "X"}).status_code == 403
        assert client.post(COLLEAGUES + path).url.startswith("/sign-in/")
    for path in ("reset/", "switch/"):
        assert owner_client.post(f"{COLLEAGUES}{owner.pk}/{path}").status_code == 404


def test_a_command_resets_her_own_password(owner, colleague, capsys):
    call_command("reset_password")
    link = link_on(capsys.readouterr().out)
    assert (follow(link, "Owner"), follow(link, "Owner")) == (302, 404)
    assert Teacher.objects.get(pk=owner.pk).check_password(NEW["password"])
    with pytest.raises(Trouble, match=r"These are the teachers.*Colleague"):
        call_command("reset_password", "Nobody")


@pytest.mark.parametrize("way", ["switch", "link", "own change"])
def test_her_paired_phone_is_signed_out_with_her_other_devices(
    owner_client, colleague, colleague_client, way
):
    room = Room.open(colleague)
    Room.objects.update(desk_device="her phone")
    if way == "own change":
        colleague_client.post("/settings/password/", {"current": PASSWORD, **NEW})
    elif way == "link":
        colleague.refresh_from_db()
        follow(password_path(colleague))
    else:
        owner_client.post(f"/settings/colleagues/{colleague.pk}/{way}/", {"to": "off"})
    room.refresh_from_db()
    assert room.desk_device == ""
