"""When the running server makes its daily backup: in a pause after work, and on closing."""

import ctypes
import math
import signal
import sys
import threading
import time
from typing import Any

from django.core.signals import request_finished, request_started
from django.db import connection

from vedaclass.backups import daily
from vedaclass.backups.scrubbing import is_erasing_finished
from vedaclass.install.processes import run_apart

PAUSE_SECONDS = 15
LEAST_GAP_SECONDS = 120
# A big school's backup takes long, so the gap grows to this many times its length.
GAP_FOR_A_BACKUP = 20
# With no pause, a backup is made after this many gaps.
MOST_GAPS = 5
# Windows: the window is closed, she signs out, or the computer shuts down.
_CLOSING = (2, 5, 6)


class Watch:
    """All times are monotonic, so the computer's clock may be set to anything."""

    def __init__(self) -> None:
        # A start counts as work, since the last run may have ended with no time for a backup.
        self.working_since = self.worked_at = self.tried_at = time.monotonic()
        self.saved_at, self.has_tried, self.gap = -math.inf, False, float(LEAST_GAP_SECONDS)
        self._request = threading.local()

    def begin(self) -> None:
        request_started.connect(self.note_request)
        request_finished.connect(self.note_answer)
        threading.Thread(target=self._keep_watch, name="daily backup", daemon=True).start()
        if sys.platform == "win32":
            # Kept here, or it would be collected while Windows still points at it.
            self._handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(self.on_console_event)
            ctypes.windll.kernel32.SetConsoleCtrlHandler(self._handler, True)
        elif signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
            # Closing the terminal then stops the server as Ctrl+C does.
            signal.signal(signal.SIGHUP, lambda *signalled: signal.raise_signal(signal.SIGTERM))

    def note_request(self, environ: dict[str, Any], **others: Any) -> None:
        self._request.is_work = environ.get("REQUEST_METHOD") == "POST"

    def note_answer(self, **others: Any) -> None:
        if getattr(self._request, "is_work", False):
            if self.worked_at <= self.tried_at:
                self.working_since = time.monotonic()
            self.worked_at = time.monotonic()

    def is_due(self) -> bool:
        now = time.monotonic()
        if self.has_tried and now - self.tried_at < self.gap:
            return False
        if self.worked_at < self.saved_at:
            return not is_erasing_finished()
        has_paused = now - self.worked_at >= PAUSE_SECONDS
        return has_paused or now - self.working_since >= MOST_GAPS * self.gap

    def back_up_apart(self) -> None:
        """In a process of its own, it does not compete with the lesson for Python's one lock."""
        began = time.monotonic()
        try:
            has_failed = run_apart("backup", "--daily").returncode != 0
        except OSError:
            has_failed = True
        if has_failed:
            daily.note_failure()
        else:
            self.saved_at = began
        self.tried_at, self.has_tried = time.monotonic(), True
        self.gap = max(LEAST_GAP_SECONDS, GAP_FOR_A_BACKUP * (self.tried_at - began))

    def end(self) -> None:
        """Backs up what is left. In this process, since Windows allows only five seconds."""
        try:
            if self.worked_at >= self.saved_at:
                daily.back_up()
        finally:
            connection.close()

    def on_console_event(self, event: int) -> bool:
        if event in _CLOSING:
            self.end()
        # Ctrl+C is left to the next handler.
        return False

    def _keep_watch(self) -> None:
        while True:
            time.sleep(1)
            if self.is_due():
                self.back_up_apart()
