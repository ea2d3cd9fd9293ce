from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.tables.decorators import table_or_404
from games.tables.hands import hand_held
from games.tables.session import GameSession
from games.tables.stops import wait_for_typing
from games.tables.underwood.appeals import APPEAL, DECLINED
from games.tables.underwood.draft import Wish, WordDraft
from games.tables.underwood.prizes import KeyFaces
from games.tables.underwood.referee import Referee
from vedaclass.ui.translations import informally


@require_safe
@never_cache
def draft(request: HttpRequest, pk: int) -> HttpResponse:
    """What a typed word would do, for the one hand that this screen holds."""
    table, viewer = table_or_404(request, pk, "underwood")
    session = GameSession(table)
    if (seat := hand_held(session, viewer)) is None:
        return HttpResponse(status=204)
    wait_for_typing(table)
    view, referee = session.view(seat), Referee(session)
    context = {
        "draft": WordDraft(Wish.read(request.GET), view, referee, may_appeal=not table.room.solo),
        "viewer": viewer,
        "table": table,
        "seen": table.revision,
        "language": table.language,
        "faces": KeyFaces(view.letters.prices, referee.lists.titles),
        "appealed": session.notes.get(APPEAL, {}).get("word"),
        "declined": session.notes.get(DECLINED, ()),
    }
    with informally(table.room.solo):
        return render(request, "underwood/draft.html", context, using="jinja2")
