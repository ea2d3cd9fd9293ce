"""Who is in a room, as screens list them."""

from collections.abc import Iterable
from functools import cached_property

from vedaclass.rooms.line_ups import phone_swap
from vedaclass.rooms.members import name_key
from vedaclass.rooms.models import Member, Room, Team
from vedaclass.rooms.teams import MOST_TEAMS
from vedaclass.school.models import Pupil


class Roster:
    def __init__(self, room: Room) -> None:
        self.room, everyone = room, room.everyone()
        self.teams = list(room.teams.all())
        self.childrens_teams = [team for team in self.teams if not team.is_bot]
        self.children = _by_name(each for each in everyone if each.admitted)
        self._waiting = [each for each in everyone if not each.admitted]

    def members_of(self, team: Team | None) -> list[Member]:
        pk = team and team.pk
        return [each for each in self.children if each.team_id == pk]

    @cached_property
    def groups(self) -> list[tuple[Team | None, list[Member]]]:
        """Each team with its children, and then the children who have none."""
        groups = [(team, self.members_of(team)) for team in (*self.teams, None)]
        return [(team, members) for team, members in groups if team or members]

    @cached_property
    def waiting(self) -> list[tuple[Member, Member | None]]:
        """Each with the place of that name, if there is one."""
        places = {name_key(each.name): each for each in self.children} if self._waiting else {}
        return [(each, places.get(name_key(each.name))) for each in self._waiting]

    @property
    def newcomers(self) -> list[Member]:
        return [member for member, place in self.waiting if not (place and place.device)]

    @property
    def returning(self) -> list[Member]:
        """A whole class, after the laptop's address has changed: cookies go by address."""
        return [member for member, place in self.waiting if place and place.device]

    @cached_property
    def removed(self) -> list[Member]:
        return list(Member.objects.filter(room=self.room, removed=True))

    @cached_property
    def pupils(self) -> list[Member]:
        """Those of the class list, here or not."""
        return _by_name(each for each in (*self.children, *self.removed) if each.pupil_id)

    @property
    def lacks_pupils(self) -> bool:
        """A split left some out, or the class has grown since."""
        known = [each.pupil_id for each in self.pupils if each.absent or not each.removed]
        pupils = Pupil.objects.filter(school_class=self.room.school_class_id or 0)
        return pupils.exclude(pk__in=known).exists()

    @property
    def panel_groups(self) -> list[tuple[Team | None, list[Member]]]:
        """As `groups`, with each removed child still in her line, where she is brought back."""
        playing = {team.pk: team for team in self.teams}
        groups: dict[Team | None, list[Member]] = {team: [] for team in self.teams}
        for each in _by_name((*self.children, *self.removed)):
            groups.setdefault(playing.get(each.team_id or 0), []).append(each)
        return list(groups.items())

    @cached_property
    def changed_phones(self) -> list[Member]:
        """Children whose earlier phone may have answered, unless it only waits to be let in."""
        asking = {each.device for each in self._waiting}
        changed = (each for each in (*self.children, *self.removed) if each.former_since)
        return [each for each in changed if each.device or each.former_device not in asking]

    @property
    def disputed(self) -> int:
        return sum(each.is_disputed for each in self.children)

    @property
    def playing(self) -> list[Member]:
        """The children in teams that no bot stands in for."""
        teams = {team.pk for team in self.childrens_teams}
        return [each for each in self.children if each.team_id in teams]

    @property
    def has_bunched_phones(self) -> bool:
        """Phones that join after the deal take their children's places, wherever those are."""
        return phone_swap(self.playing) is not None

    @property
    def can_undo(self) -> bool:
        return self.room.undoable().exists()

    @property
    def yet_to_speak(self) -> list[Member]:
        """Nobody, until someone has spoken: the whole class list would tell her nothing."""
        if not any(each.spoke_at for each in self.children):
            return []
        return [each for each in self.playing if not each.spoke_at]

    @property
    def team_counts(self) -> range:
        """How many teams of children there may be."""
        bots = len(self.teams) - len(self.childrens_teams)
        return range(1 if bots else 2, MOST_TEAMS - bots + 1)


def _by_name(members: Iterable[Member]) -> list[Member]:
    return sorted(members, key=lambda each: name_key(each.name))
