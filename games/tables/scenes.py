"""What every game's screens have in common: the context of `tables/frame.html`."""

from collections.abc import Hashable
from typing import Any

from django.utils.translation import get_language

from games.tables.hands import covered_for, hand_held, unshown_at_the_end
from games.tables.models import CALLED, LAST_QUESTION, STARS_WON, STEP_BACK
from games.tables.session import GameSession
from games.tables.stars import star_podium, stars_at
from vedaclass.rooms.activities import Viewer
from vedaclass.rooms.podium import podium
from vedaclass.ui.jinja import render


class TableScene:
    """Renders the game's NAME/screen.html for each audience of one move."""

    def __init__(self, session: GameSession) -> None:
        self.session = session
        self._shared: dict[str, dict[str, Any]] = {}

    def audience(self, viewer: Viewer) -> Hashable:
        return self.session.seat_of(viewer), hand_held(self.session, viewer)

    def render(self, viewer: Viewer) -> str:
        if (language := get_language()) not in self._shared:
            self._shared[language] = self.shared_context()
        context = self._shared[language] | self.context(viewer)
        return render(f"{self.session.table.game}/screen.html", context)

    def shared_context(self) -> dict[str, Any]:
        """What everyone may see. It is worked out once for each language."""
        session = self.session
        table, outcome = session.table, session.outcome
        scores = zip(session.players, outcome.scores, strict=True)
        won = {int(team): count for team, count in session.notes.get(STARS_WON, {}).items()}
        return {
            "table": table,
            "room": table.room,
            "title": str(session.host.title),
            "language": table.language,
            "seen": table.revision,
            "players": session.players,
            "over": outcome.over,
            "between_rounds": outcome.waiting_for is None and not outcome.over,
            "can_undo": session.position.moves > 0 or STEP_BACK in session.notes,
            "moves": session.position.moves,
            "called": CALLED in session.notes and session.is_at_rest,
            "has_last_question": LAST_QUESTION in session.notes,
            "stars_won": [(p, won[p.team_id]) for p in session.players if p.team_id in won],
            "star_places": star_podium(stars_at(table)) if outcome.over else [],
            "last_circle": table.is_in_last_circle and not outcome.over,
            "time_is_up": session.time_is_up,
            "places": outcome.over and podium((p.name, p.colour, score) for p, score in scores),
        }

    def context(self, viewer: Viewer) -> dict[str, Any]:
        """What differs by audience. It may hold only what this one may see."""
        session = self.session
        seat = session.seat_of(viewer)
        return {
            "viewer": viewer,
            "own": None if seat is None else session.players[seat],
            "covered_for": covered_for(session, viewer),
            # At the end, a list of totals would tell the class who came last.
            "shows_totals": not session.outcome.over
            or viewer.screen == "desk"
            or session.table.room.solo,
            "unshown": unshown_at_the_end(session, viewer),
        }
