"""Each turn, another child speaks for the team."""

from collections.abc import Sequence

from vedaclass.rooms.models import Member


def next_speaker(team: Sequence[Member]) -> Member | None:
    """Whoever has waited longest."""
    return min(
        team, key=lambda each: each.spoke_at.timestamp() if each.spoke_at else 0, default=None
    )
