"""Changing what is on a room's board. Call these while the room is `changing`."""

from django.utils import timezone

from vedaclass.rooms import line_ups, members
from vedaclass.rooms.models import Activity, Room
from vedaclass.rooms.signals import roster_changing


def show_activity(room: Room, activity: Activity, *, with_bots: bool = False) -> None:
    """An activity that was here before gets its own teams back."""
    _put_aside(room)
    room.undoable().delete()
    if own := room.line_ups.filter(activity=activity).first():
        line_ups.bring_back(own)
    elif not with_bots:
        _send_bots_away(room)
    room.activity, room.due_at = activity, None
    line_ups.tell_teams_apart(room)
    members.add_new_pupils(room)
    line_ups.find_teams(room)
    if own is None:
        line_ups.fill_empty_teams(room)
        line_ups.note(room, activity)
    room.fetch_desk()


def show_lobby(room: Room) -> None:
    """What was being played stays stored, and can be resumed."""
    _put_aside(room)
    _send_bots_away(room)
    room.activity, room.due_at = None, None
    members.add_new_pupils(room)


def _put_aside(room: Room) -> None:
    roster_changing.send(Room, room=room)
    # Its teams were noted when it began, since the next game's set-up may have changed them.
    if room.activity_id is not None:
        room.line_ups.filter(activity=room.activity_id).update(
            seats=line_ups.seats_in(room), secret=room.shows_secrets(), left_at=timezone.now()
        )


def _send_bots_away(room: Room) -> None:
    """A bot stands in for a team of children for one game only."""
    room.teams.filter(is_bot=True, pk__in=room.members.values("team")).update(is_bot=False)
