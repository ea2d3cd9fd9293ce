"""The towers, as every screen shows them. No question is among it: the live quiz shows those."""

from typing import Any

from games.tables.scenes import TableScene
from games.tables.towers.building import TOWERS
from games.tables.towers.rules import TowersView, value_of
from games.tables.towers.scoring import quiz_of, shares_known, was_revealed
from vedaclass.rooms.activities import Viewer


class TowersScene(TableScene):
    def shared_context(self) -> dict[str, Any]:
        session = self.session
        view: TowersView = session.view(None)
        quiz = quiz_of(session) if view.opened else None
        has_scored = any(event.kind == "earned" for event in session.position.last_events)
        return super().shared_context() | {
            "view": view,
            "names": [tower["name"] for tower in session.position.content[TOWERS]],
            "value_of": value_of,
            "played": {each.window: each for each in view.played},
            "scored": view.played[-1] if has_scored and not view.opened else None,
            "picker": session.players[view.turn],
            "was_asked": quiz is not None,
            "shares": shares_known(session, quiz) if quiz and was_revealed(quiz) else None,
        }

    def context(self, viewer: Viewer) -> dict[str, Any]:
        view: TowersView = self.session.view(None)
        may_pick = not (view.opened or view.over) and self.session.plays(viewer, view.turn)
        return super().context(viewer) | {"may_pick": may_pick and not self.session.time_is_up}
