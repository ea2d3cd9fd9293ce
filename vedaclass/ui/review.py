"""Forms that save a paste or upload only as previewed.

The page shows the reading beside the box, and htmx redraws it as she types or ticks. The reading
carries a fingerprint of what it would save, and a form sent with any other comes back unsaved.
"""

import hashlib
from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.functional import cached_property

from vedaclass.files.choices import Choices, SourcePart


def fingerprint(shown: object) -> str:
    return hashlib.sha256(ascii(shown).encode()).hexdigest()[:20]


def by_reason(parts: Iterable[SourcePart]) -> list[tuple[str, list[SourcePart]]]:
    """The parts left out, by reason. The rarest comes first, so that it is seen."""
    groups: dict[str, list[SourcePart]] = {}
    for part in parts:
        if part.reason:
            groups.setdefault(part.reason, []).append(part)
    return sorted(groups.items(), key=lambda group: len(group[1]))


class ReviewForm(forms.Form):
    """A subclass reads with `choices` while it cleans, and sets `shown` to a fingerprint."""

    shown = ""
    # She pressed the button before the reading had come, or it has changed since.
    unseen = False

    @cached_property
    def choices(self) -> Choices:
        sent: Any = self.data
        taken, dropped = (sent.getlist(name) if name in sent else () for name in ("take", "drop"))
        return Choices(frozenset(taken), frozenset(dropped))

    def left_out(self) -> list[tuple[str, list[SourcePart]]]:
        """Each reason, with the parts that it applies to."""
        raise NotImplementedError

    def left_out_count(self) -> int:
        return sum(not part.kept for _, parts in self.left_out() for part in parts)

    def is_approved(self) -> bool:
        """Whether it is valid, and would save just what her page showed."""
        self.unseen = self.is_valid() and self.data.get("seen") != self.shown
        return self.is_valid() and not self.unseen
