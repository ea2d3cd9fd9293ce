import errno
import shutil
import subprocess
from contextlib import suppress

import pytest
from django.db import connection

from tests.vedaclass.install.laptop import Visitor
from vedaclass.school.models import Teacher

FULL = "The disk is full, so that was not saved."
START = ("start", "--host", "127.0.0.1", "--port", 0, "--no-browser")


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}], ids=["page", "tap"])
def test_a_page_and_a_tap_say_that_the_disk_is_full(owner_client, headers):
    def no_room(execute, sql, *others):
        if sql.startswith("UPDATE"):
            raise OSError(errno.ENOSPC, "No space left on device")
        return execute(sql, *others)

    owner_client.raise_request_exception = False
    with connection.execute_wrapper(no_room):
        answer = owner_client.post("/settings/", {"name": "N", "language": "ru"}, headers=headers)
    assert (answer.status_code, "X-Notice" in answer) == (507, bool(headers))
    assert FULL in answer.text
    assert Teacher.objects.get().username == "Owner"


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=40m", "tmpfs", disk]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("Mounting a small disk needs root on Linux.")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


def fill(disk, leaving=0):
    with suppress(OSError), (disk / "films").open("ab", buffering=0) as films:
        while shutil.disk_usage(disk).free > leaving:
            films.write(bytes(4096))


@pytest.mark.slow
def test_a_disk_that_really_fills_damages_nothing(small_disk, laptop, tmp_path):
    laptop.data = shutil.copytree(laptop.data, small_disk / "data")
    laptop.run("backup", elsewhere := tmp_path / "copy.vedaclass")
    server = laptop.start()
    anna = Visitor(server.url).sign_in()
    fill(small_disk)

    # The log may have room inside it for a few more changes.
    for n in range(2000):
        status, page = anna.visit("/settings/", {"name": f"Анна {n}", "language": "en"})
        if status != 200:
            break
    assert status == 507
    assert FULL in page
    status, notice = anna.visit("/language/", {"language": "ru"}, HX_Request="true")
    assert (status, notice.startswith(FULL)) == (507, True)
    assert anna.visit("/settings/")[0] == 200
    assert anna.visit("/settings/backups/new/", {})[1].startswith("PK")
    assert FULL in laptop.run("backup", small_disk / "copy.vedaclass", fails=True)
    assert FULL in laptop.run("restore", elsewhere, "--yes", fails=True)
    laptop.run("backup", tmp_path / "memory stick.vedaclass")

    (small_disk / "films").unlink()
    assert ("Анна" if n == 0 else f"Анна {n - 1}") + '"' in anna.visit("/settings/")[1]
    assert anna.visit("/settings/", {"name": "Мария", "language": "en"})[0] == 200
    assert "Traceback" not in server.output()
    server.kill()

    # Room to keep the present data, but not to write the backup's.
    laptop.python("from django.db import connection; connection.cursor().execute('VACUUM')")
    fill(small_disk, leaving=elsewhere.stat().st_size + 150_000)
    assert FULL in laptop.run("restore", elsewhere, "--yes", fails=True)
    fill(small_disk)
    assert FULL in laptop.run(*START, fails=True)
    (small_disk / "films").unlink()
    assert "Мария" in laptop.run("reset_password")
    whole = "from vedaclass.backups.restore import *; print(is_database_whole())"
    assert (laptop.python(whole), laptop.pupils()) == ("True", ["Ян", "Алёна"])
    assert list(small_disk.rglob("*.part")) == []
