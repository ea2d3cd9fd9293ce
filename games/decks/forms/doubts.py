"""Asks the teacher about texts that her change to a card may have made untrue."""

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
    """The unchanged texts in doubt. The editor saves once each is kept or removed."""

    def __init__(self, sent: Mapping[str, Any]) -> None:
        self._sent = sent
        # By the names of their radio buttons.
        self.asked: dict[str, FieldDoubt] = {}

    @property
    def unanswered(self) -> bool:
        return any(doubt.answer not in (KEEP, REMOVE) for doubt in self.asked.values())

    def removes(self, label: object, text: str, owner: str = "") -> bool:
        """Whether the teacher chose to remove the text. Equal texts are asked about once."""
        if not text:
            return False
        name = f"still-{fingerprint((owner, text.split()))}"
        doubt = self.asked.setdefault(name, FieldDoubt(label, text, self._sent.get(name, "")))
        return doubt.answer == REMOVE


def rewritten(old: str | None, new: str | None) -> bool:
    """Whether the texts differ beyond capitals, ё and punctuation outside numbers."""
    before, after = (
        re.findall(r"[-−]?\d+(?:[.,]\d+)*|[^\W\d]+", plain_word(text or "")) for text in (old, new)
    )
    return bool(old) and new is not None and before != after
