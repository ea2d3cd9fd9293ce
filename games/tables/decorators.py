"""How a tap on a screen reaches a table."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import wraps

from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from games.engine.game import Refused
from games.tables.models import Table
from games.tables.session import GameSession
from games.tables.solo import is_held_back
from quiz.asking.marking import explain
from quiz.marking import UnreadableAnswer
from vedaclass.database import writing
from vedaclass.rooms.access import actor_or_404
from vedaclass.rooms.activities import Viewer
from vedaclass.rooms.models import Room, Stale
from vedaclass.ui.notices import notice
from vedaclass.ui.translations import informally

REFUSALS = {
    "game_over": _("The game is over."),
    "not_your_turn": _("It is another team’s turn."),
    "teacher_only": _("Only the teacher can do that."),
    "nothing_to_undo": _("There is no move to take back."),
    "time_is_up": _("Time is up. The points are being counted."),
    "not_on_the_board": _("This game is not on the board just now."),
}
CANNOT = _("That cannot be done just now.")
_TABLES = Table.objects.select_related("room")


@dataclass(frozen=True)
class Tap:
    table: Table
    viewer: Viewer
    data: QueryDict

    def must_be_teacher(self) -> None:
        if not self.viewer.is_teacher:
            raise Refused("teacher_only")

    def must_play(self, session: GameSession, seat: int | None) -> None:
        if not session.plays(self.viewer, seat):
            raise Refused("not_your_turn")


Act = Callable[[Tap], HttpResponse | None]
Change = Callable[[Tap, GameSession], None]
View = Callable[..., HttpResponse]


def table_or_404(
    request: HttpRequest, pk: int, game: str = "", *, lock: bool = False
) -> tuple[Table, Viewer]:
    """With `lock`, call it while writing. Its room then keeps what is read, to be painted from."""
    # SQLite has one writer anyway. A locking join would see the other rows as before the wait.
    if lock and connection.features.has_select_for_update:
        rooms = Room.objects.select_for_update(no_key=True, of=["self"])
        get_object_or_404(rooms, tables=pk)
    table = get_object_or_404(_TABLES, pk=pk)
    if game and table.game != game:
        raise Http404
    # Panels show clues too. A tap is let through, since it brings the screen that says to wait.
    if request.method == "GET" and table.room.solo and is_held_back(GameSession(table)):
        raise Http404
    if lock and table.is_on_board:
        table.room.activity, table.room.loaded = table.activity, {"playing": table}
    return table, actor_or_404(request, table.room)


def tap_view(game: str = "", *, lock: bool = False) -> Callable[[Act], View]:
    """A view of a function that takes a Tap. A refusal is a notice, and a stale tap is nothing."""

    def decorate(act: Act) -> View:
        @require_POST
        @wraps(act)
        def view(request: HttpRequest, pk: int) -> HttpResponse:
            try:
                with writing() if lock else nullcontext():
                    table, viewer = table_or_404(request, pk, game, lock=lock)
                    if not table.is_on_board:
                        raise Refused("not_on_the_board")
                    return act(Tap(table, viewer, request.POST)) or HttpResponse(status=204)
            except Stale:
                return HttpResponse(status=204, headers={"X-Stale": "1"})
            except UnreadableAnswer as error:
                return notice(explain(error))
            except Refused as refusal:
                sentence = table.host.refusals.get(refusal.code) or REFUSALS.get(refusal.code)
                with informally(table.room.solo):
                    return notice(str(sentence or CANNOT) % refusal.details)

        return view

    return decorate


def change_view(game: str = "", *, any_revision: bool = False) -> Callable[[Change], View]:
    """The same for a function that changes the table, on the revision that the screen showed."""

    def decorate(change: Change) -> View:
        @wraps(change)
        def act(tap: Tap) -> None:
            table = tap.table
            with table.room.saving():
                # The clock was set back, and the stored times with it.
                if table.room.loaded is None:
                    table.reread()
                table.activity.refuse_stale(None if any_revision else tap.data.get("seen", ""))
                session = GameSession(table)
                with table.room.unloading_on_updates():
                    change(tap, session)
                session.save()

        return tap_view(game, lock=True)(act)

    return decorate
