"""A room's teams. Call these while the room is `changing`."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from vedaclass.rooms import line_ups
from vedaclass.rooms.members import Refusal
from vedaclass.rooms.models import LONGEST_TEAM_NAME, Room, Team, unused_name
from vedaclass.school.names import same
from vedaclass.ui.colours import Colour

# Plural, short, and nothing that is on a card.
NAMES = (
    pgettext_lazy("team", "Foxes"),
    pgettext_lazy("team", "Whales"),
    pgettext_lazy("team", "Dragons"),
    pgettext_lazy("team", "Lions"),
    pgettext_lazy("team", "Owls"),
    pgettext_lazy("team", "Tigers"),
    pgettext_lazy("team", "Dolphins"),
    pgettext_lazy("team", "Pandas"),
    pgettext_lazy("team", "Eagles"),
    pgettext_lazy("team", "Wolves"),
)
MOST_TEAMS = len(NAMES)


def make_teams(room: Room, names: Sequence[str]) -> list[Team]:
    """Adds teams in the colours still free. An empty name gets its colour's own, if unused."""
    teams = list(room.teams.all())
    colours = {team.colour for team in teams}
    free = [pair for pair in zip(Colour.values, NAMES, strict=True) if pair[0] not in colours]
    made: list[Team] = []
    for name, (colour, own) in zip(names, free, strict=False):
        taken = [team.name for team in (*teams, *made)]
        wanted = set(map(same, (*taken, *names)))
        usual = (each for each in map(str, (own, *reversed(NAMES))) if same(each) not in wanted)
        name = unused_name(name or next(usual, str(own)), taken, LONGEST_TEAM_NAME)
        made.append(room.teams.create(name=name, colour=colour))
    return made


def check_names(names: Sequence[str]) -> None:
    """Raises `Refusal` if two are alike. Empty ones are not compared."""
    keys = list(map(same, names))
    for place, name in enumerate(names):
        if name and keys[place] in keys[:place]:
            raise Refusal(_("Two teams cannot both be called “%(name)s”.") % {"name": name})


def undo(room: Room) -> None:
    """Takes back the latest split or breaking up."""
    if before := room.undoable().last():
        line_ups.bring_back(before)
        added = room.members.filter(device="").exclude(pupil=None).exclude(pk__in=before.seats)
        added.update(removed=True, team=None)
        before.delete()
        line_ups.tell_teams_apart(room)
        line_ups.find_teams(room)


def split(room: Room, count: int) -> None:
    """Deals the children afresh into so many teams, beside those of bots."""
    teams = list(room.teams.filter(is_bot=False))
    for team in teams[count:]:
        retire(team)
    make_teams(room, [""] * (count - len(teams)))
    room.members.update(team=None)
    line_ups.find_teams(room)


def retire(team: Team) -> None:
    team.members.update(team=None)
    team.retired = True
    team.save()
