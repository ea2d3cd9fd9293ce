"""How a tap on a screen reaches a table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from games.engine.game import Refused
from games.tables.models import Table
from games.tables.session import GameSession, Stale, changing
from quiz.asking.marking import explain
from quiz.marking import UnreadableAnswer
from vedaclass import rows
from vedaclass.rooms.access import actor_or_404
from vedaclass.rooms.activities import Viewer
from vedaclass.rooms.models import Room
from vedaclass.ui.notices import notice

REFUSALS = {
    "game_over": _("The game is over."),
    "not_your_turn": _("It is another team’s turn."),
    "teacher_only": _("Only the teacher can do that."),
    "nothing_to_undo": _("There is no move to take back."),
    "time_is_up": _("Time is up. The points are being counted."),
    "not_on_the_board": _("This game is not on the board just now."),
}
CANNOT = _("That cannot be done just now.")


@dataclass(frozen=True)
class Tap:
    table: Table
    viewer: Viewer
    data: QueryDict

    @property
    def seen(self) -> int:
        """The revision that the screen showed."""
        seen = self.data.get("seen", "")
        return int(seen) if seen.isascii() and seen.isdecimal() and len(seen) < 10 else -1

    def must_be_teacher(self) -> None:
        if not self.viewer.is_teacher:
            raise Refused("teacher_only")

    def must_play(self, sitting: GameSession, seat: int | None) -> None:
        if not sitting.plays(self.viewer, seat):
            raise Refused("not_your_turn")


def table_or_404(request: HttpRequest, pk: int, game: str = "") -> tuple[Table, Viewer]:
    table = rows.first(Table.objects, pk=pk)
    room = table and rows.first(Room.objects, pk=table.room_id)
    if not (table and room) or (game and table.game != game):
        raise Http404
    table.room = room
    return table, actor_or_404(request, room)


def tap_view(
    game: str = "",
) -> Callable[[Callable[[Tap], HttpResponse | None]], Callable[..., HttpResponse]]:
    """A view of a function that takes a Tap. A refusal is a notice, and a stale tap is nothing."""

    def decorate(act: Callable[[Tap], HttpResponse | None]) -> Callable[..., HttpResponse]:
        @require_POST
        @wraps(act)
        def view(request: HttpRequest, pk: int) -> HttpResponse:
            table, viewer = table_or_404(request, pk, game)
            try:
                if not table.room.is_showing(table):
                    raise Refused("not_on_the_board")
                return act(Tap(table, viewer, request.POST)) or HttpResponse(status=204)
            except Stale:
                return HttpResponse(status=204, headers={"X-Stale": "1"})
            except UnreadableAnswer as error:
                return notice(explain(error))
            except Refused as refusal:
                sentence = table.host.refusals.get(refusal.code) or REFUSALS.get(refusal.code)
                return notice(str(sentence or CANNOT) % refusal.details)

        return view

    return decorate


def change_view(
    game: str = "",
) -> Callable[[Callable[[Tap, GameSession], None]], Callable[..., HttpResponse]]:
    """The same for a function that changes the table, on the revision that the screen showed."""

    def decorate(change: Callable[[Tap, GameSession], None]) -> Callable[..., HttpResponse]:
        @wraps(change)
        def act(tap: Tap) -> None:
            with changing(tap.table, tap.seen) as sitting:
                change(tap, sitting)

        return tap_view(game)(act)

    return decorate
