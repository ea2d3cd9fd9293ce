"""When she rewrites one thing, whatever was written about the old one may no longer be true."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from vedaclass.language.letters import plain_word
from vedaclass.ui.review import fingerprint

KEEP, REMOVE = "keep", "remove"


class FieldDoubt(NamedTuple):
    label: object
    text: str
    answer: str


class Doubts:
    """The editor asks about each such text that she left as it was, and saves once she answers."""

    def __init__(self, sent: Mapping[str, Any] | None) -> None:
        self._sent = sent or {}
        # By the names of their radio buttons.
        self.asked: dict[str, FieldDoubt] = {}

    @property
    def unanswered(self) -> bool:
        return any(doubt.answer not in (KEEP, REMOVE) for doubt in self.asked.values())

    def removes(self, label: object, text: str, owner: str = "") -> bool:
        """Asks, and says whether she wants it gone. An owner's equal texts are asked once."""
        if not text:
            return False
        name = f"still-{fingerprint((owner, text.split()))}"
        return (
            self.asked.setdefault(name, FieldDoubt(label, text, self._sent.get(name, ""))).answer
            == REMOVE
        )


def rewritten(old: str | None, new: str | None) -> bool:
    """Capitals, ё and punctuation change nothing that was said, except within a number."""
    before, after = (
        re.findall(r"[-−]?\d+(?:[.,]\d+)*|[^\W\d]+", plain_word(text or "")) for text in (old, new)
    )
    return bool(old) and new is not None and before != after
