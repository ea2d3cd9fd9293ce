import os
from datetime import UTC, datetime, timedelta

import pytest

from vedaclass.backups import daily, storage
from vedaclass.backups.storage import Occasion, kept_backups
from vedaclass.system.trouble import Trouble

JANUARY = datetime(2027, 1, 1, 12, tzinfo=UTC)


@pytest.fixture
def set_clock(monkeypatch):
    return lambda moment: monkeypatch.setattr("django.utils.timezone.now", lambda: moment)


def put(occasion):
    (file := storage.new_place(occasion)).touch()
    storage.note_newest(file)
    storage.prune()
    return file


def test_a_year_leaves_the_last_week_and_one_for_each_recent_month(data, set_clock):
    (hers := storage.folder() / "before the exam.vedaclass").touch()
    for day in (JANUARY + timedelta(days=n) for n in range(365)):
        if day.day in (1, 15) or day.month == 12:
            set_clock(day)
            put(Occasion.DAILY)
    assert [f"{each.made_at:%m-%d}" for each in kept_backups()] == [
        *(f"12-{day}" for day in range(31, 24, -1)),
        *(f"{month:02}-01" for month in range(12, 6, -1)),
    ]
    assert hers.exists()


def test_neither_a_long_holiday_nor_a_wrong_clock_loses_the_newest(data, set_clock):
    for day in (*range(7), 400):
        set_clock(JANUARY + timedelta(days=day))
        put(Occasion.DAILY)
    assert len(kept_backups()) == 8
    for year in (2099, 2001):
        set_clock(datetime(year, 1, 1, tzinfo=UTC))
        assert put(Occasion.DAILY) == kept_backups()[0].file
    assert JANUARY in [each.made_at for each in kept_backups()]


def test_two_in_one_second_are_both_kept(data, set_clock):
    set_clock(JANUARY)
    assert put(Occasion.RESTORE) != put(Occasion.RESTORE)


def test_what_a_crash_left_half_written_is_cleared_next_day(data):
    old, fresh = storage.folder() / "old.part", storage.folder() / "fresh.part"
    old.touch(), fresh.touch(), os.utime(old, (0, 0))
    put(Occasion.DAILY)
    assert (old.exists(), fresh.exists()) == (False, True)


def test_each_day_of_use_gets_one_backup(data, owner, set_clock, settings):
    settings.TIME_ZONE = "Asia/Vladivostok"
    for hours, count in ((0, 1), (1, 1), (3, 2), (-48, 3), (-47, 3)):
        set_clock(JANUARY + timedelta(hours=hours))
        daily.back_up()
        assert len(kept_backups(Occasion.DAILY)) == count


def test_the_daily_backup_leaves_the_last_of_the_disk_to_the_lesson(
    data, owner_client, monkeypatch
):
    monkeypatch.setattr(daily, "ROOM_FOR_A_LESSON", 2**70)
    with pytest.raises(Trouble, match="nearly full"):
        daily.back_up()
    assert kept_backups() == []
    assert "nearly full" in owner_client.get("/settings/").text
