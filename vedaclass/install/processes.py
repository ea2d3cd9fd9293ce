"""Runs one of our own commands in another process."""

import os
import subprocess
import sys
from pathlib import Path

from django.conf import settings

from vedaclass.folders import ROOT


def run_apart(*arguments: str, scratch: Path | None = None) -> subprocess.CompletedProcess[bytes]:
    """On the same data, or quietly on a new SQLite database in the folder `scratch`."""
    environment = {**os.environ, "VEDACLASS_DATA": str(scratch or settings.DATA)}
    if scratch:
        environment["DATABASE_URL"] = ""
    return subprocess.run(
        [sys.executable, "-m", "vedaclass", *arguments],
        cwd=ROOT,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=scratch is not None,
        check=False,
    )
