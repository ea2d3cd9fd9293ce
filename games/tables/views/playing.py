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
def move(tap: Tap, session: GameSession) -> None:
    text = " ".join(tap.data.get("move", "").split())
    read = read_move(text, len(session.players))
    if isinstance(read, str):
        tap.must_be_teacher()
        if text == SKIP and not session.time_is_up and session.host.end_pause(session):
            return
    else:
        tap.must_play(session, read.seat)
        if read.verb == "deal" and not tap.table.room.solo:
            tap.must_be_teacher()
        session.host.check(session, tap.viewer, text)
    session.play(text)


@change_view()
def undo(tap: Tap, session: GameSession) -> None:
    tap.must_be_teacher()
    session.undo()


@change_view()
def uncover(tap: Tap, session: GameSession) -> None:
    hands.uncover(session, tap.viewer, for_good="for_good" in tap.data)


# She has just confirmed it, so a move made meanwhile is no reason to ignore her.
@change_view(any_revision=True)
def end(tap: Tap, session: GameSession) -> None:
    if not tap.table.room.solo:
        tap.must_be_teacher()
    if tap.data.get("after") == "circle":
        session.call_last_circle()
    elif tap.data.get("after") == "never":
        session.call_off_last_circle()
    else:
        session.play(END)


@change_view(any_revision=True)
def pause_bots(tap: Tap, session: GameSession) -> None:
    tap.must_be_teacher()
    session.table.bots_paused = tap.data.get("paused") == "yes"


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
    with changing(tap.table, None) as session:
        tap.table.seats.all().note_secrets()
        seat = get_object_or_404(tap.table.seats, number=number)
        is_hidden = seat.secret and session.host.has_private_hands
        if is_hidden and player == Seat.Player.BOARD and "ask" in tap.data:
            return HttpResponse(render_to_string("tables/lay_open.html", {"seat": seat}))
        tap.table.hand_over(seat, player)
        # A secret on show for the old player must not stay up for the new one.
        session.table.notes = session.host.without_secrets(session.notes)
    return None
