import errno
import os
import signal
import sys
from types import SimpleNamespace

import pytest
from django.template import Context, Template

from tests.cast import make_class
from tests.vedaclass.backups.files import rows_in
from tests.vedaclass.install.laptop import Visitor
from vedaclass.backups import daily, storage
from vedaclass.system.trouble import Trouble


@pytest.fixture
def day(data, monkeypatch):
    """Plays so many seconds, with a tap at some of them, and gives the seconds of the backups."""

    def play(seconds, taps, method="POST", returncode=0):
        now, made = 0, []

        def run_apart(*command):
            made.append(now)
            return SimpleNamespace(returncode=returncode)

        monkeypatch.setattr(daily, "time", SimpleNamespace(monotonic=lambda: now))
        monkeypatch.setattr(daily, "run_apart", run_apart)
        watch = daily.Watch()
        for now in range(seconds):
            if now in taps:
                watch.note_request({"REQUEST_METHOD": method}), watch.note_answer()
            if watch.is_due():
                watch.back_up_apart()
        return made

    return play


def test_a_backup_follows_a_start_and_each_spell_of_work(day):
    assert day(2000, [300, 310, 320, 1000]) == [15, 335, 1015]
    assert day(500, [20]) == [15, 135]
    assert day(500, [300], method="GET") == [15]


def test_a_lesson_with_no_pause_is_backed_up_every_ten_minutes(day):
    assert day(1300, range(1, 1300)) == [601, 1202]


def test_a_backup_that_dies_is_tried_again_and_she_is_told(day):
    assert day(300, [], returncode=1) == [15, 135, 255]
    assert daily.warning() is daily.FAILED


def test_the_days_one_backup_holds_the_latest_work(data, owner):
    daily.back_up()
    make_class(owner, ["Ян"])
    daily.back_up()
    [kept] = storage.kept_backups()
    assert [row["name"] for row in rows_in(kept.file, "school_pupil")] == ["Ян"]


@pytest.mark.parametrize(("event", "backups"), [(0, 0), (2, 1), (6, 1)])
def test_closing_the_window_on_windows_backs_up(data, owner, monkeypatch, event, backups):
    monkeypatch.setattr(daily, "connection", SimpleNamespace(close=lambda: None))
    assert not daily.Watch().on_console_event(event)
    assert len(storage.kept_backups()) == backups


def test_a_failure_keeps_the_last_backup_and_shows_until_one_succeeds(
    data, owner, colleague, owner_client, monkeypatch
):
    def broken(handle):
        raise OSError(errno.EIO, "Input/output error")

    def shown_to(user):
        return Template("{% load backups %}{% backup_warning %}").render(Context({"user": user}))

    daily.back_up()
    before = storage.kept_backups()
    with monkeypatch.context() as disk, pytest.raises(OSError, match="Input/output"):
        disk.setattr(os, "fsync", broken)
        daily.back_up()
    assert storage.kept_backups() == before
    assert "backup failed" in shown_to(owner) and not shown_to(colleague).strip()
    assert "backup failed" in owner_client.get("/settings/backups/").text
    daily.back_up()
    assert not shown_to(owner).strip()


def test_a_damaged_database_is_never_backed_up_over_a_good_one(data, owner, monkeypatch):
    daily.back_up()
    before = storage.kept_backups()
    monkeypatch.setattr(daily, "is_database_whole", lambda: False)
    with pytest.raises(Trouble):
        daily.back_up()
    assert storage.kept_backups() == before and "damaged" in str(daily.warning())


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these to one process")
@pytest.mark.parametrize("way", ["SIGINT", "SIGHUP"])
def test_stopping_or_closing_the_terminal_backs_up_the_last_change(laptop, way):
    # Under nohup the server would rightly ignore a hang-up.
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    server = laptop.start()
    signal.signal(signal.SIGHUP, inherited)
    Visitor(server.url).sign_in().visit("/settings/", {"name": "Мария", "language": "en"})
    os.kill(server.process.pid, getattr(signal, way))
    assert server.process.wait(60) == 0
    [kept] = laptop.backups("daily")
    assert rows_in(kept, "school_teacher")[0]["username"] == "Мария"
