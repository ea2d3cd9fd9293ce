import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server import free_port
from tests.vedaclass.install.laptop import Visitor
from vedaclass.cores import keep_to_one_core
from vedaclass.folders import ROOT
from vedaclass.work_queue import heavy_work

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs two cores on Linux"
)


def in_a_thread(work, *arguments):
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(work, *arguments).result()


def test_neighbouring_servers_take_different_cores():
    def core_of(number):
        keep_to_one_core(number)
        return os.sched_getaffinity(0)

    first, second = in_a_thread(core_of, 1), in_a_thread(core_of, 2)
    assert len(first) == len(second) == 1 and first != second


def test_heavy_work_may_use_any_core():
    def during_and_after():
        keep_to_one_core(0)
        with heavy_work():
            during = os.sched_getaffinity(0)
        return during, len(os.sched_getaffinity(0))

    assert in_a_thread(during_and_after) == (os.sched_getaffinity(0), 1)


@pytest.mark.slow
def test_the_server_keeps_to_one_core_and_her_browser_does_not(tmp_path):
    (browser := tmp_path / "browser").write_text("#!/bin/sh\necho cores $(nproc)\n")
    browser.chmod(0o700)
    own = {"BROWSER": str(browser), "VEDACLASS_DATA": str(tmp_path / "data"), "DATABASE_URL": ""}
    port = free_port()
    start = [ROOT / "manage.py", "start", "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(
        [sys.executable, *start], env=os.environ | own, stdout=subprocess.PIPE
    ) as server:
        try:
            said = next(line for line in server.stdout if line.startswith(b"cores"))
            assert int(said.split()[1]) > 1
            # It answers only once the greeting is over.
            assert Visitor(f"http://127.0.0.1:{port}").visit("/health/")[0] == 200
            assert len(os.sched_getaffinity(server.pid)) == 1
        finally:
            server.kill()
