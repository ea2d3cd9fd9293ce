"""A database that is gone, emptied or damaged, and a new laptop."""

import re
import sqlite3
from contextlib import closing

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import DatabaseError
from django.test import Client

from tests.cast import make_class, make_teacher
from tests.vedaclass.backups.test_restoring import checked_and_restored
from tests.vedaclass.install.laptop import Visitor, greeting_of
from vedaclass.backups import daily, loss, storage
from vedaclass.backups.storage import Occasion
from vedaclass.backups.views.recovery import is_data_lost, recovery_path
from vedaclass.school.models import Pupil, Teacher
from vedaclass.school.teachers.accounts import first_run_path
from vedaclass.system.data_folder import has_noted_loss


@pytest.fixture
def lost(data, owner):
    """Two backups, oldest first, of a database that then lost everything."""
    school_class = make_class(owner, ["Ян"])
    older = storage.keep_backup(Occasion.DAILY)
    school_class.enrol(["Алёна"])
    newer = storage.keep_backup(Occasion.DAILY)
    Teacher.objects.all().delete()
    loss.notice_loss()
    return older, newer


def offered_in(page):
    return re.search(r'name="backup" value="([^"]+)"', page)[1]


def test_neither_a_new_folder_nor_a_used_one_counts_as_lost(data, db):
    loss.notice_loss()
    make_teacher("Owner"), daily.back_up(), loss.notice_loss()
    assert not has_noted_loss()


def test_the_newest_backup_is_offered_and_the_link_works_once(lost, client):
    page = client.get(path := recovery_path()).text
    assert is_data_lost() and "needs restoring" in page and "pupils: 2" in page
    assert not Teacher.objects.exists()

    done = client.post(path, {"backup": offered_in(page)}, follow=True)
    assert "that you had then" in done.text and not has_noted_loss()
    assert client.post(path, {"backup": lost[0].name}).url == "/sign-in/"
    assert Pupil.objects.count() == 2 and not storage.kept_backups(Occasion.RESTORE)


def test_her_bookmark_leads_to_the_offer_only_at_that_computer(lost, client):
    assert "needs restoring" in client.get("/classes/", follow=True).text
    assert (
        recovery_path() not in client.get("/classes/", follow=True, REMOTE_ADDR="192.168.1.7").text
    )
    assert recovery_path() in client.get(first_run_path()).text


def test_a_damaged_backup_is_passed_over(lost, client):
    older, newer = lost
    whole = newer.read_bytes()
    newer.write_bytes(whole[:100] + bytes(3000) + whole[3100:])
    assert offered_in(client.get(recovery_path()).text) == older.name
    assert client.post(recovery_path(), {"backup": newer.name}).status_code == 400
    older.unlink()
    assert "no whole backup" in client.get(recovery_path()).text


def test_nobody_restores_without_the_link_or_the_forms_token(lost, client):
    form = {"backup": lost[1].name}
    for path in ("/recover/guess/", "/recover/guess/upload/"):
        assert client.post(path, form).url == "/sign-in/"
    for path in (recovery_path(), f"{recovery_path()}upload/"):
        assert Client(enforce_csrf_checks=True).post(path, form).status_code == 403
    assert client.post(recovery_path(), form, REMOTE_ADDR="192.168.1.7").url == "/sign-in/"
    assert "no longer here" in client.post(recovery_path(), {"backup": "../secret-key"}).text
    assert not Teacher.objects.exists()


def test_a_new_laptop_is_restored_from_a_file_with_no_account(lost, client):
    file = SimpleUploadedFile("stick.vedaclass", lost[1].read_bytes())
    lost[0].unlink(), lost[1].unlink(), storage.forget_loss()
    sending = f"{recovery_path()}upload/"
    assert "not a VedaClass" in client.post(sending, {"backup": SimpleUploadedFile("a", b"a")}).text
    page = client.post(sending, {"backup": file}, follow=True).text
    client.post(recovery_path(), {"backup": offered_in(page)})
    assert Pupil.objects.count() == 2 and not storage.kept_backups()


def test_beginning_afresh_never_prunes_the_backups_of_the_lost_data(lost, monkeypatch):
    monkeypatch.setitem(storage.NEWEST_KEPT, Occasion.DAILY, 1)
    daily.back_up()
    assert len(storage.kept_backups()) == 2
    make_teacher("Afresh")
    daily.back_up(), daily.back_up()
    checked_and_restored(storage.kept_backups()[0].file)
    assert all(each.exists() for each in lost) and len(storage.protected()) == 2
    checked_and_restored(lost[1])
    assert Pupil.objects.count() == 2 and storage.protected() == []


@pytest.mark.parametrize("is_damage", [True, False])
def test_no_error_page_says_that_all_is_safe(data, db, client, monkeypatch, is_damage):
    def fail():
        cause = sqlite3.DatabaseError()
        cause.sqlite_errorcode = sqlite3.SQLITE_CORRUPT if is_damage else sqlite3.SQLITE_ERROR
        raise DatabaseError from cause

    monkeypatch.setattr("vedaclass.school.teachers.accounts.is_first_run", fail)
    client.raise_request_exception = False
    page = client.get("/sign-in/").text
    assert "is safe" not in page and ("offer the newest good backup" in page) == is_damage


def damage_one_page(file):
    with closing(sqlite3.connect(file)) as database:
        page = "SELECT rootpage - 1 FROM sqlite_master WHERE name = 'school_pupil'"
        [(at,)] = database.execute(page)
    with file.open("r+b") as opened:
        opened.seek(at * 4096), opened.write(b"\xff" * 4096)


def empty_but_for_the_journal(file):
    file.write_bytes(b""), file.with_name(f"{file.name}-wal").write_bytes(b"the latest work")


MISHAPS = {
    "missing": (lambda file: file.unlink(), False),
    "emptied": (lambda file: file.write_bytes(b""), False),
    "only a journal": (empty_but_for_the_journal, True),
    "cut short": (lambda file: file.write_bytes(file.read_bytes()[:50_000]), True),
    "one page": (damage_one_page, True),
}


@pytest.mark.slow
@pytest.mark.parametrize(("mishap", "is_kept"), MISHAPS.values(), ids=MISHAPS)
def test_a_start_leads_her_from_the_mishap_to_her_class(laptop, mishap, is_kept):
    laptop.run("backup", "--daily")
    mishap(laptop.data / "vedaclass.sqlite3")
    server = laptop.start()
    said = greeting_of(server)
    assert "is ready" not in said and "choose your name" not in said
    assert bool(list(laptop.data.glob("backups/*.damaged.sqlite3"))) == is_kept

    anna, path = Visitor(server.url), re.search(r"/recover/\S+", said)[0]
    anna.visit(path, {"backup": offered_in(anna.visit(path)[1])})
    assert "5А" in anna.sign_in().visit("/classes/")[1]
    assert "Traceback" not in server.output()
