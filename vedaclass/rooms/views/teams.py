"""The teacher makes and changes teams."""

from django.http import QueryDict
from django.utils.translation import gettext as _

from vedaclass.rooms import line_ups, teams
from vedaclass.rooms.members import Refusal, add_class_list
from vedaclass.rooms.models import LONGEST_TEAM_NAME, Room
from vedaclass.rooms.naming import read_name
from vedaclass.rooms.roster import Roster
from vedaclass.rooms.views.decorators import changes_room
from vedaclass.ui.params import number_in


@changes_room
def split(room: Room, data: QueryDict) -> None:
    _must_be_in_lobby(room)
    count, counts = number_in(data.get("count")), Roster(room).team_counts
    if count not in counts:
        limits = {"least": counts.start, "most": counts.stop - 1}
        raise Refusal(_("There can be from %(least)s to %(most)s teams.") % limits)
    line_ups.note(room)
    if data.get("who") == "class":
        add_class_list(room)
    elif data.get("who") == "joined":
        room.members.filter(device="").exclude(pupil=None).update(removed=True, team=None)
    teams.split(room, count)


@changes_room
def fill(room: Room, data: QueryDict) -> None:
    """Moves nobody, so it is safe during play."""
    add_class_list(room)
    line_ups.find_teams(room)


@changes_room
def spread_phones(room: Room, data: QueryDict) -> None:
    _must_be_in_lobby(room)
    if (roster := Roster(room)).has_bunched_phones:
        line_ups.note(room)
        line_ups.spread_phones(roster.playing)


@changes_room
def rename(room: Room, data: QueryDict, team: int) -> None:
    name = read_name(data.get("name", ""), LONGEST_TEAM_NAME)
    teams.check_names([*room.teams.exclude(pk=team).values_list("name", flat=True), name])
    room.teams.filter(pk=team).update(name=name)


@changes_room
def remove(room: Room, data: QueryDict, team: int) -> None:
    _must_be_in_lobby(room)
    for found in room.teams.filter(pk=team):
        line_ups.note(room)
        teams.retire(found)
    line_ups.find_teams(room)


@changes_room
def undo(room: Room, data: QueryDict) -> None:
    _must_be_in_lobby(room)
    teams.undo(room)


def _must_be_in_lobby(room: Room) -> None:
    if room.activity_id:
        raise Refusal(_("These teams are playing. Finish the game or put it aside first."))
