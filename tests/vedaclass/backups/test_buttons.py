import errno
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from tests.cast import make_class, make_teacher
from tests.quiz.rounds.classroom import Classroom
from vedaclass.backups import storage
from vedaclass.backups.views import pages
from vedaclass.school.models import Pupil

PAGE = "/settings/backups/"


def download(client):
    return b"".join(client.post(f"{PAGE}new/").streaming_content)


def upload(client, held):
    return client.post(f"{PAGE}upload/", {"backup": SimpleUploadedFile("../../x.zip", held)})


def test_she_downloads_uploads_is_asked_and_restores(data, owner, owner_client, colleague_client):
    make_class(owner)
    held = download(owner_client)
    Pupil.objects.all().delete()

    asking = upload(owner_client, held).url
    assert "<td>0</td><td>4</td>" in owner_client.get(asking).text
    assert Pupil.objects.count() == 0

    done = owner_client.post(asking, follow=True)
    assert Pupil.objects.count() == 4
    assert "The backup is restored." in done.text
    assert [file.name[19:] for file in storage.folder().iterdir()] == ["before-restore.vedaclass"]
    assert "Before a restore" in done.text
    assert colleague_client.get("/settings/").status_code == 302


def test_a_backup_with_another_password_asks_her_to_sign_in(data, owner, owner_client):
    held = download(owner_client)
    owner.set_password("on the new laptop")
    owner.save()
    owner_client.force_login(owner)
    done = owner_client.post(upload(owner_client, held).url, follow=True)
    assert done.redirect_chain == [("/sign-in/", 302)]
    assert "that you had then" in done.text


def test_she_is_warned_when_colleagues_would_lose_their_accounts(data, owner_client):
    asking = f"/settings/backups/{storage.keep_backup(storage.Occasion.RESTORE).name}/restore/"
    assert "fewer teachers" not in owner_client.get(asking).text
    make_teacher("Newcomer")
    assert "fewer teachers" in owner_client.get(asking).text


@pytest.mark.parametrize("held", [b"", b"My summer", b"PK\x05\x06" + bytes(18)])
def test_another_kind_of_file_is_refused_and_not_kept(data, owner_client, held):
    assert "not a VedaClass backup" in upload(owner_client, held).text
    assert list(storage.folder().iterdir()) == []


def test_an_upload_past_the_limit_is_refused(data, owner_client, monkeypatch):
    monkeypatch.setattr(pages, "LARGEST_UPLOAD", 1000)
    assert "needs the restore command" in upload(owner_client, bytes(2000)).text


def test_an_upload_needs_the_forms_token(data, owner):
    client = Client(enforce_csrf_checks=True)
    client.force_login(owner)
    assert upload(client, b"x").status_code == 403
    assert list(storage.folder().iterdir()) == []


def test_only_the_first_teacher_may_touch_a_backup(data, owner_client, colleague_client, client):
    kept = storage.keep_backup(storage.Occasion.DAILY)
    for path in ("", "new/", "upload/", f"{kept.name}/download/", f"{kept.name}/restore/"):
        for method in ("GET", "POST"):
            assert colleague_client.generic(method, PAGE + path).status_code == 403
            assert client.generic(method, PAGE + path).url.startswith("/sign-in/")
    assert owner_client.get(f"{PAGE}{kept.name}/download/").getvalue() == kept.read_bytes()
    (data / "secret-key").touch()
    assert owner_client.get(f"{PAGE}..%5Csecret-key/download/").status_code == 404


def test_a_restored_quiz_takes_answers_though_it_goes_another_way(data, owner):
    class_ = Classroom(owner).step("next")
    phone, held = class_.phone(), download(class_.teacher)
    class_.step("next").answer(phone, "Mars")
    class_.teacher.post(upload(class_.teacher, held).url)
    class_.step("void").answer(phone, "Saturn")
    assert list(class_.now.answers.values_list("given", flat=True)) == ["Saturn"]


def test_an_upload_that_a_scanner_holds_open_is_restored(data, owner_client, monkeypatch):
    held, refusals = download(owner_client), iter(range(1))
    replace, unlink = Path.replace, Path.unlink

    def moved_as_on_windows(file, target):
        if next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "The file is being used", str(file))
        return replace(file, target)

    def removed_as_on_windows(file, missing_ok=False):
        if "uploaded" in file.name:
            raise PermissionError(errno.EACCES, "The file is being used", str(file))
        unlink(file, missing_ok)

    monkeypatch.setattr(Path, "replace", moved_as_on_windows)
    monkeypatch.setattr(Path, "unlink", removed_as_on_windows)
    done = owner_client.post(upload(owner_client, held).url, follow=True)
    assert "The backup is restored." in done.text
