"""Veda-Universe's screens: who is shown which part."""

from collections.abc import Hashable
from functools import cached_property
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.tables.scenes import TableScene
from games.tables.session import GameSession
from games.tables.veda import guide, teaching
from games.tables.veda.parts import Parts
from games.tables.veda.phase import NoteKey, Phase, VedaStatus
from games.tables.veda.questions import asking_now
from quiz.asking.flow import Asking
from quiz.asking.models import Answer
from quiz.asking.overruling import JUDGED
from quiz.judging import answer_key
from quiz.marking import Mark
from vedaclass.rooms.activities import Viewer
from vedaclass.ui.keeping import kept

_ON_THE_FIELD = (Phase.STEP, Phase.LINGERING, Phase.AIMING, Phase.DIRECTION, Phase.LOOKING)
_COVERS = {Phase.QUESTION: "veda/question.html", Phase.LOOK_AWAY: "veda/look_away.html"}
_LESSONS = {
    Phase.BRIEFING: ("veda/briefing.html", teaching.briefing),
    Phase.OVER: ("veda/end.html", teaching.learned),
}
# Past this many letters, a question needs the whole board, or more of it than the field has.
_ROOM = ((900, "crowded"), (350, "wordy"))


class VedaScene(TableScene):
    def __init__(self, sitting: GameSession) -> None:
        super().__init__(sitting)
        self.moment = VedaStatus(sitting)
        self._parts: dict[str, Parts] = {}
        self._taught: dict[str, dict[str, Any]] = {}

    def audience(self, viewer: Viewer) -> Hashable:
        return self.sitting.seat_of(viewer), self._joined_in(viewer)

    def title(self) -> str:
        return self.moment.deck["title"] or super().title()

    def stage(self, viewer: Viewer) -> SafeString:
        moment, language = self.moment, get_language()
        if moment.phase in _LESSONS:
            template, teach = _LESSONS[moment.phase]
            if language not in self._taught:
                self._taught[language] = teach(moment)
            context = {**self._taught[language], "acts": moment.acts(viewer)}
            return self.rendered(template, viewer, context)
        if language not in self._parts:
            self._parts[language] = Parts(moment, language)
        return self._in_play(viewer, self._parts[language])

    def _in_play(self, viewer: Viewer, parts: Parts) -> SafeString:
        moment, own = self.moment, self.sitting.seat_of(viewer)
        acts, peeps = moment.acts(viewer), moment.sees_telescope(viewer)
        question = self._question(viewer)
        all_hands = viewer.is_teacher or self.sitting.table.room.solo
        seen_by = {
            "viewer": Viewer(viewer.screen),
            "picks": acts and moment.phase in _ON_THE_FIELD,
            "peeps": peeps,
        }
        gaps = {
            **parts.gaps,
            **(parts.secret_cards if peeps else parts.open_cards),
            "doing": parts.doing(**seen_by) if acts else "",
            "own_hand": "" if all_hands or own is None else parts.hand(own),
            "teams": parts.teams_with_hands if all_hands else parts.teams,
        }
        if cover := _COVERS.get(moment.phase):
            context = {"actor": moment.actor, "acts": acts, **question}
            gaps["cover"] = self.rendered(cover, viewer, context)
        return kept(
            "veda/screen.html",
            gaps,
            **parts.values,
            **parts.table_values,
            **seen_by,
            acts=acts,
            own_turn=own == moment.actor.number,
            all_hands=all_hands,
            wordy=question.get("wordy", ""),
            legend=guide.legend(moment) if viewer.screen == "board" and not parts.playable else (),
        )

    @cached_property
    def _asking(self) -> Asking | None:
        return asking_now(self.sitting) if self.moment.phase is Phase.QUESTION else None

    @cached_property
    def _mark(self) -> Mark | None:
        asking, given = self._asking, self.moment.notes.get(NoteKey.GIVEN)
        return asking.marker.mark(asking.seed, given) if asking and given else None

    @cached_property
    def _bystanders(self) -> dict[int | None, Answer]:
        return {each.member_id: each for each in self._asking.answers} if self._asking else {}

    def _nearly_right(self) -> list[Answer]:
        """The first of each spelling, since accepting one accepts its equals."""
        first: dict[str, Answer] = {}
        for answer in self._bystanders.values():
            if answer.nearly or JUDGED in answer.details:
                first.setdefault(answer_key(answer.given), answer)
        return list(first.values())

    def _joined_in(self, viewer: Viewer) -> str:
        """Whether it was right is told only with the answer."""
        if self._asking is None or viewer.member is None:
            return ""
        answer = self._bystanders.get(viewer.member.pk)
        if answer is None or self._asking.gives_way(answer, viewer.member):
            return ""
        if not self.moment.notes.get(NoteKey.REVEALED):
            return "sent"
        return "right" if answer.right else "wrong"

    def _question(self, viewer: Viewer) -> dict[str, Any]:
        asking, revealed = self._asking, self.moment.notes.get(NoteKey.REVEALED)
        if asking is None:
            return {}
        letters = sum(map(len, (asking.shown.text, *asking.shown.options)))
        letters += len(asking.question.explanation) if revealed else 0
        context = {
            "shown": asking.shown,
            "wordy": next((room for most, room in _ROOM if letters > most), ""),
            "asked_in": asking.asked.language,
            "verbatim": asking.question.verbatim,
            "revealed": revealed,
            "joined_in": self._joined_in(viewer),
            "bystanders": len(self._bystanders) if viewer.is_teacher else 0,
        }
        if revealed and viewer.is_teacher:
            context["nearly_right"] = self._nearly_right()
        if revealed or viewer.screen == "desk":
            context |= {"question": asking.question, "seed": asking.seed, "mark": self._mark}
        return context
