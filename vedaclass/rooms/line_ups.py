"""Who sits in which team: noting it, bringing it back, and seating newcomers.

Call these while the room is `changing`.
"""

import secrets
from collections import Counter
from collections.abc import Sequence

from django.db.models import Count, Q

from vedaclass.rooms.models import (
    LONGEST_TEAM_NAME,
    Activity,
    LineUp,
    Member,
    Room,
    Team,
    unused_name,
)
from vedaclass.school.names import same


def note(room: Room, activity: Activity | None = None) -> None:
    teams = list(room.teams.all())
    room.line_ups.create(
        activity=activity,
        teams=[team.pk for team in teams],
        bots=[team.pk for team in teams if team.is_bot],
        seats=seats_in(room),
    )


def bring_back(line_up: LineUp) -> None:
    """A child who came later stays in her team if it plays, or is left for `find_teams`."""
    teams = Team.with_retired.filter(room=line_up.room_id)
    teams.update(retired=True)
    teams.filter(pk__in=line_up.teams).update(retired=False, is_bot=False)
    teams.filter(pk__in=line_up.bots).update(is_bot=True)
    members = list(Member.objects.filter(room=line_up.room_id, admitted=True))
    here = {same(each.name) for each in members if not each.removed}
    for member in members:
        team = line_up.seats.get(str(member.pk))
        # With no team, it was a split that left the child out, and not the teacher's cross.
        if team and not (member.team_id or member.absent) and same(member.name) not in here:
            member.removed = False
        if team is None and member.team_id not in line_up.bots:
            team = member.team_id
        member.team_id = team if team in line_up.teams else None
    Member.objects.bulk_update(members, ["team", "removed"])


def seats_in(room: Room) -> dict[str, int | None]:
    """Each child's team, by the member's key."""
    return {str(pk): team for pk, team in room.members.admitted().values_list("pk", "team")}


def tell_teams_apart(room: Room) -> None:
    """Numbers a team that has an earlier one's name."""
    taken: list[str] = []
    for team in room.teams.all():
        taken.append(unused_name(team.name, taken, LONGEST_TEAM_NAME))
        if taken[-1] != team.name:
            room.teams.filter(pk=team.pk).update(name=taken[-1])


def find_teams(room: Room) -> None:
    """Puts each child who has no team in the smallest one."""
    members = room.members.admitted()
    sizes = dict.fromkeys(room.teams.filter(is_bot=False).values_list("pk", flat=True), (0, 0))
    if not (sizes and (loose := list(members.filter(team=None)))):
        return
    seated = members.filter(team__in=list(sizes)).order_by().values_list("team")
    counted = seated.annotate(all=Count("pk"), phones=Count("pk", filter=~Q(device="")))
    sizes |= {team: (children, phones) for team, children, phones in counted}
    secrets.SystemRandom().shuffle(loose)
    # Phones go first, so that as many teams as possible have one.
    for member in sorted(loose, key=lambda each: not each.device):
        team = member.team_id = min(sizes, key=sizes.__getitem__)
        sizes[team] = sizes[team][0] + 1, sizes[team][1] + bool(member.device)
    Member.objects.bulk_update(loose, ["team"])


def fill_empty_teams(room: Room) -> None:
    """A team made after the class was shared out gets its share of those with no phone."""
    for team in room.teams.filter(is_bot=False).exclude(
        pk__in=room.members.exclude(team=None).values("team")
    ):
        while top_up(room, team.pk):
            pass


def top_up(room: Room, team: int) -> Member | None:
    """Moves one child with no phone here from a team that is larger by two, and returns her."""
    children = list(room.members.admitted().filter(team__is_bot=False, team__retired=False))
    sizes = Counter(each.team_id for each in children)
    spare = (each for each in children if not each.device and sizes[each.team_id] > sizes[team] + 1)
    moved = max(spare, key=lambda one: (sizes[one.team_id], not one.spoke_at, one.pk), default=None)
    if moved:
        moved.team_id = team
        moved.save(update_fields=["team"])
    return moved


def phone_swap(children: Sequence[Member]) -> tuple[Member, Member] | None:
    """A child from a team with several phones, and one from a team with none."""
    seated = [each for each in children if each.team_id]
    phones = Counter(each.team_id for each in seated if each.device)
    spare = next((x for x in reversed(seated) if x.device and phones[x.team_id] > 1), None)
    other = next((x for x in reversed(seated) if not phones[x.team_id]), None)
    return (spare, other) if spare and other else None


def spread_phones(children: Sequence[Member]) -> None:
    """Swaps as few as it takes for as many teams as possible to have a phone."""
    while pair := phone_swap(children):
        one, other = pair
        one.team_id, other.team_id = other.team_id, one.team_id
        Member.objects.bulk_update(pair, ["team"])


def keep_move(room: Room, moved: Member) -> None:
    """She stays in her new team when a game that was put aside comes back."""
    for line_up in room.line_ups.exclude(activity=None):
        if moved.team_id in line_up.teams and str(moved.pk) in line_up.seats:
            line_up.seats[str(moved.pk)] = moved.team_id
            line_up.save(update_fields=["seats"])
