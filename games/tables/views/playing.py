"""Moves, and the teacher's controls."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from games.engine.moves import read_move
from games.tables import hands
from games.tables.decorators import Tap, change_view, table_or_404, tap_view
from games.tables.models import END, SKIP, Seat
from games.tables.session import GameSession, changing
from games.tables.setup import PLAYERS

SEAT_CHOICES = {
    **PLAYERS,
    Seat.Player.TEAM: _("Children, on their phones if they have any"),
    Seat.Player.BOARD: _("Children, from the board"),
}


@change_view()
def move(tap: Tap, sitting: GameSession) -> None:
    text = " ".join(tap.data.get("move", "").split())
    read = read_move(text, len(sitting.players))
    if isinstance(read, str):
        tap.must_be_teacher()
        if text == SKIP and not sitting.time_is_up and sitting.host.end_pause(sitting):
            return
    else:
        tap.must_play(sitting, read.seat)
        if read.verb == "deal" and not tap.table.room.solo:
            tap.must_be_teacher()
        sitting.host.check(sitting, tap.viewer, text)
    sitting.play(text)


@change_view()
def undo(tap: Tap, sitting: GameSession) -> None:
    tap.must_be_teacher()
    sitting.undo()


@change_view()
def uncover(tap: Tap, sitting: GameSession) -> None:
    hands.uncover(sitting, tap.viewer, for_good="for_good" in tap.data)


# She has just confirmed it, so a move made meanwhile is no reason to ignore her.
@change_view(any_revision=True)
def end(tap: Tap, sitting: GameSession) -> None:
    if not tap.table.room.solo:
        tap.must_be_teacher()
    if tap.data.get("after") == "circle":
        sitting.call_last_circle()
    elif tap.data.get("after") == "never":
        sitting.call_off_last_circle()
    else:
        sitting.play(END)


@change_view(any_revision=True)
def pause_bots(tap: Tap, sitting: GameSession) -> None:
    tap.must_be_teacher()
    sitting.table.bots_paused = tap.data.get("paused") == "yes"


@require_safe
def seats(request: HttpRequest, pk: int) -> HttpResponse:
    table, viewer = table_or_404(request, pk)
    if not viewer.is_teacher:
        raise Http404
    choices = dict(SEAT_CHOICES)
    if not table.host.has_private_hands:
        del choices[Seat.Player.SHARED]
    context = {"table": table, "seats": table.seats.select_related("team"), "choices": choices}
    return render(request, "tables/seats.html", context)


@tap_view()
def hand_over(tap: Tap) -> HttpResponse | None:
    """Gives a seat to a bot, to the board or back to its phones. The panel asks before a hidden
    hand is laid open, since that cannot be undone."""
    tap.must_be_teacher()
    number, player = tap.data.get("seat", ""), tap.data.get("player", "")
    if player not in Seat.Player.values or number not in map(
        str, range(tap.table.host.game.seats[-1])
    ):
        raise Http404
    with changing(tap.table, None) as sitting:
        tap.table.seats.all().note_secrets()
        seat = get_object_or_404(tap.table.seats, number=number)
        is_hidden = seat.secret and sitting.host.has_private_hands
        if is_hidden and player == Seat.Player.BOARD and "ask" in tap.data:
            return HttpResponse(render_to_string("tables/lay_open.html", {"seat": seat}))
        tap.table.hand_over(seat, player)
        # A secret on show for the old player must not stay up for the new one.
        sitting.table.notes = sitting.host.without_secrets(sitting.notes)
    return None
