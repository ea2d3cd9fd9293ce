"""What a room's lobby offers of the games, and when a game waits there for its phones."""

from collections.abc import Iterator

from django.urls import reverse

from games.tables.host import hosts
from games.tables.models import Seat, Table
from vedaclass.rooms.board import show_lobby
from vedaclass.rooms.lobby import LobbyChoice
from vedaclass.rooms.models import Room

# A note: hands were on phones that the room has since forgotten.
PHONES_GONE = "phones_gone"


def choices(room: Room) -> Iterator[LobbyChoice]:
    for table in Table.objects.unfinished().filter(room=room)[:1]:
        title, awaits = str(table.host.title), PHONES_GONE in table.notes
        yield LobbyChoice(title, table.get_absolute_url(), resumes=True, awaits_phones=awaits)
    for host in hosts().values():
        yield LobbyChoice(
            str(host.title), f"{reverse('tables:new', args=[host.name])}?room={room.pk}"
        )


def put_secret_hands_away(room: Room, **kwargs: object) -> None:
    """A game whose hands were on phones goes on through the lobby, where those can join again."""
    on_phones = Seat.objects.filter(player=Seat.Player.TEAM, secret=True)
    for table in Table.objects.unfinished().filter(room=room, pk__in=on_phones.values("table")):
        if table.host.has_private_hands:
            Table.objects.filter(pk=table.pk).update(notes={**table.notes, PHONES_GONE: True})
            if table.is_on_board:
                show_lobby(room)


def awaits_phones(table: Table) -> bool:
    return PHONES_GONE in table.notes and not table.is_on_board
