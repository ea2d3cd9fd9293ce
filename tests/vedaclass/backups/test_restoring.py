import errno
import io
import json
import os
import random
import zipfile
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from uuid import UUID

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import connection, models

from games.decks.models import Deck
from tests.cast import client_of, make_class
from tests.vedaclass.backups.files import everything, members_in, rewrite, rows_in
from vedaclass.backups import archive, tables
from vedaclass.backups.archive import BadBackup, open_backup
from vedaclass.backups.manifest import NAME
from vedaclass.backups.restore import restore
from vedaclass.backups.storage import kept_backups
from vedaclass.backups.writer import save_backup
from vedaclass.pictures import store
from vedaclass.rooms.models import Room
from vedaclass.school.models import Pupil
from vedaclass.system.trouble import Trouble

PUPILS = "tables/school_pupil.jsonl"
PICTURE = f"pictures/{store.name_of(b'a picture')}.webp"


@pytest.fixture
def file(data, owner, tmp_path):
    names = ("Ян", "'); DROP TABLE x; --", 'two\nlines\u2028 "🚀" \\ %s')
    Room.open(owner, make_class(owner, names)).members.create(name="Гость")
    Deck.objects.create(owner=owner, title="Фото", back=store.keep(b"a picture"))
    save_backup(file := tmp_path / "копия урока.vedaclass")
    return file


def checked_and_restored(file):
    with open_backup(file) as backup:
        backup.check()
        return restore(backup)


def test_every_row_and_picture_comes_back_and_what_was_replaced_is_kept(file, owner, data):
    before = everything()
    client_of(owner)
    owner.classes.all().delete()
    make_class(owner, ["Новенькая"])
    (data / PICTURE).write_bytes(b"spoilt by the disk")

    replaced = checked_and_restored(file)

    assert everything() == before
    assert (data / PICTURE).read_bytes() == b"a picture"
    assert not Session.objects.exists()
    assert [row["name"] for row in rows_in(replaced, "school_pupil")] == ["Новенькая"]
    assert rows_in(replaced, "django_session") == []


def test_an_id_once_given_out_is_not_given_again(file, owner):
    last = Pupil.objects.latest("pk").pk + 100
    rewrite(file, lambda members: members[NAME]["tables"]["school_pupil"].update(last_id=last))
    checked_and_restored(file)
    assert owner.classes.get().pupils.create(name="Ещё").pk == last + 1


@pytest.mark.parametrize(
    ("field", "value"),
    [
        (models.DateTimeField(), datetime(2026, 9, 1, 8, 30, 0, 123456, UTC)),
        (models.DateField(), date(1961, 4, 12)),
        (models.TimeField(), time(9, 7, 0, 1)),
        (models.DurationField(), timedelta(days=-1, microseconds=5)),
        (models.DecimalField(max_digits=5, decimal_places=2), Decimal("1.10")),
        (models.FloatField(), 0.1 + 0.2),
        (models.UUIDField(), UUID(int=7)),
        (models.BinaryField(), b"\0\xff"),
        (models.JSONField(), {"a": [None, "null", 2**70]}),
    ],
)
def test_every_kind_of_value_survives_as_json(field, value):
    assert field.to_python(json.loads(tables._encoder.encode(value))) == value


def replacing_in(name, old, new):
    return lambda members: members.update({name: members[name].replace(old, new, 1)})


def orphan_a_pupil(members):
    rows = [json.loads(line) for line in members[PUPILS].splitlines()]
    rows[0][members[NAME]["tables"]["school_pupil"]["columns"].index("school_class_id")] = 10**6
    members[PUPILS] = "\n".join(map(json.dumps, rows)).encode()


SPOILT = {
    "no manifest": (lambda m: m.pop(NAME), "not a VedaClass backup"),
    "odd manifest": (lambda m: m[NAME].update(tables=[1]), "damaged"),
    "deep manifest": (lambda m: m.update({NAME: b"[" * 10**5}), "damaged"),
    "newer format": (lambda m: m[NAME].update(format=2), "newer"),
    "newer release": (lambda m: m[NAME].update(version="99.0.0"), "newer"),
    "newer migration": (lambda m: m[NAME]["migrations"].append(["school", "9999_x"]), "newer"),
    "odd erasures": (lambda m: m[NAME].update(erased=[1]), "damaged"),
    "lost table": (lambda m: m.pop(PUPILS), "damaged.*school_pupil"),
    "unlisted table": (lambda m: (m.pop(PUPILS), m[NAME]["tables"].pop("school_pupil")), "damaged"),
    "lost row": (lambda m: m.update({PUPILS: m[PUPILS].partition(b"\n")[2]}), "damaged"),
    "odd column": (replacing_in(PUPILS, b"]\n", b",1]\n"), "damaged"),
    "orphan": (orphan_a_pupil, "cannot hold"),
    "lost picture": (lambda m: m.pop(PICTURE), "damaged"),
    "changed picture": (lambda m: m.update({PICTURE: b"another"}), "damaged"),
    "a way up": (lambda m: m.update({"pictures/../../escaped.webp": b"x"}), "damaged"),
    "a Windows way up": (lambda m: m.update({"..\\escaped.webp": b"x"}), "damaged"),
    "the key": (lambda m: m.update({"secret-key": b"x"}), "damaged"),
}


@pytest.mark.parametrize(("spoil", "reason"), SPOILT.values(), ids=SPOILT)
def test_a_spoilt_backup_is_refused_and_nothing_is_touched(file, owner, tmp_path, spoil, reason):
    rewrite(file, spoil)
    make_class(owner, ["Новенькая"])
    files = {each for each in tmp_path.rglob("*.*") if each.suffix != ".lock"}
    before = everything()
    with pytest.raises(BadBackup, match=reason):
        checked_and_restored(file)
    assert everything() == before
    assert {each for each in tmp_path.rglob("*.*") if each.suffix != ".lock"} == files


def test_random_damage_is_refused_or_harmless(file):
    whole, chance = file.read_bytes(), random.Random(1)
    pupils, refused = rows_in(file, "school_pupil"), 0
    for n in range(40):
        # Half of the damage lands in the archive's own index, at its end.
        at = chance.randrange(len(whole) - 3000 if n % 2 else 0, len(whole))
        rest = b"" if n % 10 == 0 else bytes([whole[at] ^ 1 << n % 8]) + whole[at + 1 :]
        file.write_bytes(whole[:at] + rest)
        try:
            with open_backup(file) as backup:
                backup.check()
        except BadBackup:
            refused += 1
        else:
            assert rows_in(file, "school_pupil") == pupils
    assert refused >= 20


def test_a_file_that_unpacks_past_the_limit_is_refused_unread(file, monkeypatch):
    monkeypatch.setattr(archive, "MOST_BYTES", 2**24)
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as opened:
        opened.writestr("tables/zeros.jsonl", bytes(2**24))
    with pytest.raises(BadBackup, match="8 GB at most"), open_backup(file):
        pass


def test_a_backup_too_big_to_restore_is_never_made(file, monkeypatch):
    monkeypatch.setattr(archive, "MOST_BYTES", 100)
    before = file.read_bytes()
    with pytest.raises(Trouble, match="8 GB at most"):
        save_backup(file)
    assert file.read_bytes() == before


def test_one_spoilt_picture_does_not_spoil_the_backup(file, data):
    (data / PICTURE).write_bytes(b"")
    save_backup(file)
    assert PICTURE not in members_in(file)


def test_with_no_room_to_keep_the_present_data_nothing_is_replaced(file, owner, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    make_class(owner, ["Новенькая"])
    before = everything()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        checked_and_restored(file)
    assert (everything(), kept_backups()) == (before, [])


@pytest.mark.parametrize(("typed", "pupils"), [("", 0), ("no\n", 0), (" Да\n", 3), ("yes\n", 3)])
def test_the_command_asks_first(file, monkeypatch, capsys, typed, pupils):
    Pupil.objects.all().delete()
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    if pupils:
        call_command("restore", file)
    else:
        with pytest.raises(Trouble, match=r"Nothing was changed.*--yes"):
            call_command("restore", file)
    assert "Teachers: 1, classes: 1, pupils: 3" in capsys.readouterr().out
    assert Pupil.objects.count() == pupils


def test_the_backup_command_overwrites_only_a_backup(file, tmp_path):
    call_command("backup", file)
    (essay := tmp_path / "essay.docx").write_text("My summer")
    with pytest.raises(Trouble, match="not overwritten"):
        call_command("backup", essay)
    with pytest.raises(Trouble, match="no such folder"):
        call_command("backup", tmp_path / "stick" / "copy")
    call_command("backup", tmp_path)
    assert essay.read_text() == "My summer"
    assert len(list(tmp_path.glob("backup-*.vedaclass"))) == 1


def test_no_table_is_left_out(db):
    in_database = set(connection.introspection.table_names()) - {"django_migrations"}
    assert set(tables.stored_tables()) == in_database
