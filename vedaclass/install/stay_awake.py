"""Keeps the laptop and its projector on while a class plays or practises."""

import threading
from collections.abc import Mapping

from django.core.signals import request_started
from wakepy import keep

from vedaclass.rooms.hub import hub
from vedaclass.system.addresses import is_this_computer

# After the last tap. Then the laptop's own settings hold again.
AWAKE_SECONDS = 30 * 60


class StayAwake(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="stay awake", daemon=True)
        self.tapped = threading.Event()

    def start(self) -> None:
        request_started.connect(self.note_request)
        super().start()

    def note_request(self, environ: Mapping[str, str], **rest: object) -> None:
        """A tap counts if it is a phone's, or a room is on some screen."""
        from_phone = not is_this_computer(environ.get("REMOTE_ADDR", ""), environ["SERVER_NAME"])
        if environ["REQUEST_METHOD"] == "POST" and (from_phone or hub.streams):
            self.tapped.set()

    def run(self) -> None:
        while self.tapped.wait():
            self.hold_while_tapped()

    def hold_while_tapped(self) -> None:
        with keep.presenting(on_fail="pass"):
            while self.tapped.wait(AWAKE_SECONDS):
                self.tapped.clear()
