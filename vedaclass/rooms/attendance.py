"""Who is absent today. Call these while the room is `changing`.

An absent pupil is a removed member, so nothing that reads `room.members` can call or count her.
The room forgets it when it rests: see `retention`.
"""

from collections import Counter

from django.utils import timezone

from vedaclass.rooms import line_ups, members
from vedaclass.rooms.models import PHONES_KEPT, Member, Room
from vedaclass.rooms.signals import counting_entries, never_came


def mark_absent(room: Room, child: Member) -> Member | None:
    """Returns the child, if any, who changes teams to keep them even."""
    if child.removed:
        return None
    members.remove(room, child)
    if not _may_even_out(room, child):
        return None
    assert child.team_id is not None
    if moved := line_ups.top_up(room, child.team_id):
        line_ups.keep_move(room, moved)
    return moved


def mark_present(room: Room, child: Member) -> Member | None:
    """She goes back to her team, unless another needs her more. Returns her if so."""
    if not child.removed:
        return None
    members.bring_back(room, child)
    child.refresh_from_db()
    if child.device or not _may_even_out(room, child):
        return None
    sizes = Counter(each.team_id for each in room.members.admitted())
    smallest = min(room.teams.filter(is_bot=False), key=lambda team: sizes[team.pk])
    if sizes[child.team_id] <= sizes[smallest.pk] + 1:
        return None
    child.team = smallest
    child.save()
    line_ups.keep_move(room, child)
    return child


def entered_today(child: Member) -> int:
    """The commonest answer goes to everyone, so also to a child whose absence was overlooked."""
    counts = counting_entries.send(Room, member=child, since=timezone.now() - PHONES_KEPT)
    return sum(int(count or 0) for _, count in counts)


def drop_entered_today(child: Member) -> None:
    if child.removed:
        never_came.send(Room, member=child, since=timezone.now() - PHONES_KEPT)


def _may_even_out(room: Room, child: Member) -> bool:
    """Not while hands are hidden, since a child who moves has seen her team's."""
    plays = room.teams.filter(pk=child.team_id or 0, is_bot=False).exists()
    return plays and not room.holds_secrets()
