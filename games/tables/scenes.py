"""What every game's screens have in common: the frame, and part of the stage's context."""

from collections.abc import Hashable
from typing import Any, ClassVar

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.tables.hands import covered_for, hand_held
from games.tables.models import STEP_BACK
from games.tables.players import TablePlayer
from games.tables.session import GameSession
from vedaclass.rooms.activities import Viewer
from vedaclass.rooms.bar import RoomInBar, agenda_bar
from vedaclass.rooms.podium import podium
from vedaclass.ui.keeping import kept


class TableScene:
    template: ClassVar[str]

    def __init__(self, sitting: GameSession) -> None:
        self.sitting = sitting
        table, outcome = sitting.table, sitting.outcome
        # For the frame and the stage alike.
        self._state = {
            "table_id": table.pk,
            "language": table.language,
            "over": outcome.over,
            "between_rounds": outcome.waiting_for is None and not outcome.over,
        }
        self._frame = {
            "game": table.game,
            "room": RoomInBar.of(table.room),
            "can_undo": sitting.position.moves > 0 or STEP_BACK in sitting.notes,
            "last_circle": table.is_in_last_circle and not outcome.over,
            "time_is_up": sitting.time_is_up,
            "has_bots": any(player.bot for player in sitting.players),
            "bots_paused": table.bots_paused,
        }

    def audience(self, viewer: Viewer) -> Hashable:
        return self.sitting.seat_of(viewer), hand_held(self.sitting, viewer)

    def title(self) -> str:
        return str(self.sitting.host.title)

    def context(self, viewer: Viewer) -> dict[str, Any]:
        """The game's own part. It may hold only what this audience may see."""
        raise NotImplementedError

    def stage(self, viewer: Viewer) -> SafeString:
        """All that is under the bar."""
        return self.rendered(self.template, viewer, self.context(viewer))

    def render(self, viewer: Viewer) -> str:
        table, own = self.sitting.table, self.own(viewer)
        gaps = {
            "seen": str(table.revision),
            "own_tag": tag_of(own) if own else "",
            "agenda_bar": agenda_bar(table.room, viewer),
            "stage": self.stage(viewer),
        }
        values = {"viewer": Viewer(viewer.screen), "title": self.title(), **self._state}
        return kept("tables/frame.html", gaps, **values, **self._frame)

    def rendered(self, template: str, viewer: Viewer, context: dict[str, Any]) -> SafeString:
        sitting = self.sitting
        table, outcome = sitting.table, sitting.outcome
        scores = zip(sitting.players, outcome.scores, strict=True)
        shared = {
            "room": table.room,
            "viewer": viewer,
            "host": sitting.host,
            "seen": str(table.revision),
            "head": table.head,
            "own": self.own(viewer),
            "covered_for": covered_for(sitting, viewer),
            "places": outcome.over and podium((p.name, p.colour, score) for p, score in scores),
        }
        return render_to_string(template, {**self._state, **shared, **context})

    def own(self, viewer: Viewer) -> TablePlayer | None:
        seat = self.sitting.seat_of(viewer)
        return None if seat is None else self.sitting.players[seat]


def tag_of(player: TablePlayer) -> SafeString:
    return kept("ui/team_tag.html", team=player.tag)
