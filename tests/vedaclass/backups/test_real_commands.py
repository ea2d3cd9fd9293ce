"""Backups between real processes, releases and databases."""

import shutil
import time

import pytest

from tests.vedaclass.backups.files import rows_in
from tests.vedaclass.install.laptop import Visitor
from vedaclass import __version__
from vedaclass.backups.archive import open_backup
from vedaclass.folders import ROOT

pytestmark = pytest.mark.slow

# It names no database, as most migrations do not.
LATER_MIGRATION = """
from django.db import migrations, models

def give_titles(apps, editor):
    apps.get_model("school", "Pupil").objects.update(name=models.functions.Concat("name", "mark"))

class Migration(migrations.Migration):
    dependencies = [("school", %r)]
    operations = [
        migrations.AddField("pupil", "mark", models.CharField(max_length=1, default="+")),
        migrations.RunPython(give_titles),
        migrations.RemoveField("pupil", "mark"),
    ]
"""

# A class and its pupil are written together after each table is read.
BACK_UP_DURING_A_LESSON = """
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from vedaclass.backups import writer
from vedaclass.school.models import Teacher

def write():
    Teacher.objects.get().classes.create(name="late").pupils.create(name="late")

def add_table(*arguments, add=writer._add_table, lesson=ThreadPoolExecutor(1)):
    lesson.submit(write).result(timeout=20)
    return add(*arguments)

writer._add_table = add_table
writer.save_backup(Path(%r))
"""

# Loading the starter content again would renumber its cards.
RESTORE_AND_NO_MORE = """
from django.core.management import call_command
from vedaclass.system import starter
starter.loaders.clear()
call_command("restore", %r, yes=True)
"""


@pytest.fixture
def later_release(tmp_path):
    code = tmp_path / "later"
    for folder in ("vedaclass", "quiz", "games", "fixtures"):
        shutil.copytree(ROOT / folder, code / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "manage.py", code)
    (code / "vedaclass/__init__.py").write_text('__version__ = "99.0.0"\n')
    migrations = code / "vedaclass/school/migrations"
    last = max(migrations.glob("0*.py")).stem
    (migrations / "0900_later.py").write_text(LATER_MIGRATION % last)
    return code


def test_todays_backup_opens_in_a_later_release_even_after_a_squash(
    laptop, laptops, later_release, tmp_path
):
    laptop.run("backup", file := tmp_path / "today.vedaclass")
    later = laptops("later data", code=later_release)
    later.run("restore", file)
    assert later.pupils() == ["Ян+", "Алёна+"]

    migrations = later_release / "vedaclass/school/migrations"
    replaced = [("school", each.stem) for each in sorted(migrations.glob("0*.py"))]
    (migrations / "0001_squashed.py").write_text(
        "from importlib import import_module\nfrom django.db import migrations\n"
        f"old = [import_module('.' + n, __package__).Migration for _, n in {replaced}]\n"
        f"class Migration(migrations.Migration):\n    replaces = {replaced}\n"
        "    dependencies = old[0].dependencies\n"
        "    operations = [each for m in old for each in m.operations]\n"
    )
    later.run("restore", file, "--yes")
    assert later.pupils() == ["Ян+", "Алёна+"]


def test_an_upgrade_is_backed_up_and_the_old_release_refuses_its_data(
    laptop, laptops, later_release, tmp_path
):
    later = laptops(code=later_release)
    later.run("reset_password")
    assert later.pupils() == ["Ян+", "Алёна+"]
    later.run("backup", newer := tmp_path / "newer.vedaclass")
    [before] = laptop.backups("before-upgrade")

    for note in ("99.0.0", __version__):
        (laptop.data / "version").write_text(note)
        stored = laptop.stored()
        start = ("start", "--host", "127.0.0.1", "--port", "0", "--no-browser")
        for command in (start, ("migrate",), ("restore", before, "--yes"), ("backup", newer)):
            assert "from a newer VedaClass" in laptop.run(*command, fails=True)
        assert laptop.stored() == stored

    going_back = laptops("another folder")
    assert "from a newer VedaClass" in going_back.run("restore", newer, fails=True)
    assert not going_back.data.exists()
    going_back.run("restore", before)
    assert going_back.pupils() == ["Ян", "Алёна"]


def assert_backs_up_one_moment(laptop, file):
    laptop.python(f"exec({BACK_UP_DURING_A_LESSON % str(file)!r}, {{}})")
    assert "late" in laptop.pupils()
    assert [row["name"] for row in rows_in(file, "school_pupil")] == ["Ян", "Алёна"]
    assert [row["name"] for row in rows_in(file, "school_schoolclass")] == ["5А"]


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(laptop, tmp_path):
    assert_backs_up_one_moment(laptop, tmp_path / "lesson.vedaclass")


def test_a_laptops_backup_goes_to_postgresql_and_back(laptop, laptops, postgres_url, tmp_path):
    if "demo" in laptop.run("help", "--commands").split():
        laptop.run("demo")
    laptop.run("backup", first := tmp_path / "laptop.vedaclass")
    school = laptops("school", DATABASE_URL=postgres_url)
    school.python(RESTORE_AND_NO_MORE % str(first))
    school.run("backup", second := tmp_path / "school.vedaclass")
    laptop.python(RESTORE_AND_NO_MORE % str(second))
    laptop.run("backup", third := tmp_path / "back.vedaclass")

    with open_backup(first) as backup:
        for table in backup.manifest.tables:
            assert rows_in(first, table) == rows_in(second, table) == rows_in(third, table), table


def test_on_postgresql_a_backup_is_of_one_moment_and_ids_go_on(
    laptop, laptops, postgres_url, tmp_path
):
    laptop.run("backup", file := tmp_path / "laptop.vedaclass")
    school = laptops("school", DATABASE_URL=postgres_url)
    school.run("restore", file)
    assert_backs_up_one_moment(school, file)
    school.run("restore", file, "--yes")
    assert school.pupils() == ["Ян", "Алёна"]


@pytest.mark.parametrize("at", [0, 40_000])
def test_a_damaged_database_is_set_aside_for_the_backup(laptop, tmp_path, at):
    laptop.run("backup", file := tmp_path / "copy.vedaclass")
    database = laptop.data / "vedaclass.sqlite3"
    damaged = database.read_bytes()[:at].ljust(database.stat().st_size, b"\xff")
    database.write_bytes(damaged)
    assert "The database is damaged" in laptop.run("reset_password", fails=True)
    laptop.run("restore", file, typed="да\n".encode())
    assert laptop.pupils() == ["Ян", "Алёна"]
    assert [each.read_bytes() for each in laptop.data.glob("backups/*.sqlite3")] == [damaged]


def test_a_running_server_backs_itself_up_and_carries_on_after_a_restore(laptop):
    server = laptop.start()
    assert laptop.backups("daily") == []
    anna = Visitor(server.url).sign_in()
    deadline = time.monotonic() + 120
    while not laptop.backups("daily") and time.monotonic() < deadline:
        time.sleep(0.1)
    [daily] = laptop.backups("daily")
    anna.visit("/settings/", {"name": "Другая", "language": "en"})
    laptop.run("restore", daily, "--yes")
    anna.sign_in("Анна")
    assert "Traceback" not in server.output()
