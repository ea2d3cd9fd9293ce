"""The real server in a process of its own, under the benchmarks' settings."""

import sys
from contextlib import contextmanager

from django.conf import settings

from tests.server import Server
from vedaclass.folders import ROOT


@contextmanager
def real_server():
    server = Server(settings.DATA)
    try:
        yield server.start([sys.executable, "-m", __name__], cwd=ROOT)
    finally:
        server.kill()
    if "Traceback" in server.output():
        raise RuntimeError(f"The server failed:\n{server.output()}")


if __name__ == "__main__":
    # As `vedaclass` does, but keeping the settings that the environment names.
    from vedaclass.install.runner import run_command

    run_command(sys.argv[1:])
