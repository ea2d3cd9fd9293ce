from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Event:
    """Something that a move made happen, such as a card opened or a pair taken."""

    kind: str
    seat: int | None = None
    details: Mapping[str, Any] = field(default_factory=dict)
    # The one seat that may see it; None means everybody.
    only_for: int | None = None

    def seen_by(self, seat: int | None) -> bool:
        return self.only_for is None or self.only_for == seat
