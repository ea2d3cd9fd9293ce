"""Which parts of a previewed file the teacher ticked or unticked."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Choices:
    """The ticks, keyed by text so that they survive typing elsewhere."""

    taken: frozenset[str] = frozenset()
    dropped: frozenset[str] = frozenset()
    _met: Counter[str] = field(default_factory=Counter)

    def part(self, text: str, reason: str = "", place: str = "") -> "SourcePart":
        """The next part of this reading. With a reason, it is left out unless she takes it."""
        label = " ".join(text.split())[:100]
        self._met[label] += 1
        key = f"{self._met[label]}:{label}"
        kept = key in self.taken if reason else key not in self.dropped
        return SourcePart(text, reason, place, key, kept)


@dataclass(frozen=True)
class SourcePart:
    """A line, cell, column or sheet. With no `key`, only retyping it can bring it in."""

    text: str
    reason: str = ""
    place: str = ""
    key: str = ""
    kept: bool = False
