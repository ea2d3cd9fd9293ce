"""A quiz on the board, the desk and the phones. Only the desk gets an answer before its reveal."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import Any

from django.utils import timezone
from django.utils.translation import pgettext

from quiz.asking.counting import Share
from quiz.asking.models import Answer
from quiz.kinds.components import lettered
from quiz.kinds.registry import kind_of
from quiz.marking import Mark, solution
from quiz.rounds import grid, tally
from quiz.rounds.models import Quiz, Round, Stage, suits_cards
from quiz.rounds.pace import SECRET, phones_stop_first
from quiz.rounds.players import QuizPlayer, as_player, player_key, players_of
from quiz.rounds.repeats import due_again
from quiz.rounds.scores import RECAP_PAGE, Scores
from vedaclass.rooms.activities import Viewer
from vedaclass.rooms.models import Member, Team
from vedaclass.rooms.podium import STEPS, PodiumPlace
from vedaclass.ui.jinja import render

# More than this will not stand on a podium side by side.
MOST_ON_PODIUM = 6
# Past this many characters a question starts from a smaller type.
WORDY = 600

_QUESTION_STAGES = (*SECRET, Stage.REVEAL)
_PAGES = {Stage.ASKING: "question", Stage.CLOSED: "question"}


@dataclass(frozen=True)
class Own:
    """All that one phone shows of its player. Phones with equal ones share a rendering."""

    plays: bool
    team: QuizPlayer | None = None
    answered: bool = False
    given: str = ""
    mark: Mark | None = None
    silent: bool = False
    score: int = 0
    place: int | None = None
    missed: tuple[str, ...] = ()


class QuizScene:
    def __init__(self, quiz: Quiz) -> None:
        self.quiz, self.stage = quiz, Stage(quiz.stage)
        self.round = quiz.current()

    @cached_property
    def children(self) -> list[Member]:
        return self.quiz.room.children()

    @cached_property
    def players(self) -> dict[str, QuizPlayer]:
        players = players_of(self.quiz) if self.quiz.by_teams else map(as_player, self.children)
        return {player.key: player for player in players}

    @cached_property
    def replies(self) -> dict[str, Answer]:
        """The latest go's. A reveal shows the first if nobody answered again."""
        replies = tally.replies_to(self.round)
        return replies or (self.firsts if self._after_talking else {})

    @cached_property
    def firsts(self) -> dict[str, Answer]:
        """The answers that count."""
        return tally.replies_to(self.round.first_asking) if self.round.talked_from else self.replies

    @property
    def _after_talking(self) -> bool:
        return self.stage == Stage.REVEAL and bool(self.round.talked_from)

    @cached_property
    def sent(self) -> dict[str, Answer]:
        return {player: reply for player, reply in self.replies.items() if not reply.silent}

    @cached_property
    def scores(self) -> Scores:
        return Scores(self.quiz)

    def audience(self, viewer: Viewer) -> Hashable:
        return None if viewer.is_teacher else self._own(viewer)

    def render(self, viewer: Viewer) -> str:
        page = _PAGES.get(self.stage, self.stage.value)
        context = self._shared(viewer)
        if viewer.is_teacher:
            return render(f"rounds/{page}.html", context | self._teachers(viewer))
        return render("rounds/hand.html", context | self._pupils(self._own(viewer)))

    def _shared(self, viewer: Viewer) -> dict[str, Any]:
        quiz, current, due = self.quiz, self.round, self.quiz.room.due_at
        left = (due - timezone.now()).total_seconds() if due else 0
        return {
            "room": quiz.room,
            "viewer": viewer,
            "quiz": quiz,
            "stage": self.stage.value,
            "key": current.key,
            "language": current.asked.language,
            "shown": current.shown if self.stage in _QUESTION_STAGES else None,
            "void": current.void,
            "talking": bool(current.talked_from) and self.stage in SECRET,
            "is_repeat": current.is_repeat,
            "seconds_left": f"{max(0, left):.1f}" if due and self.stage == Stage.ASKING else "",
            "question": current.question if self._sees_answers(viewer) else None,
            "seed": current.seed if self._sees_answers(viewer) else None,
        }

    def _sees_answers(self, viewer: Viewer) -> bool:
        return self.stage == Stage.REVEAL or (self.stage in SECRET and viewer.screen == "desk")

    def _teachers(self, viewer: Viewer) -> dict[str, Any]:
        if self.stage not in (Stage.READY, *_QUESTION_STAGES):
            return self._results
        players = list(self.players.values())
        context = {"players": players, "some_phoneless": not all(p.has_phone for p in players)}
        if self.stage == Stage.READY:
            return context
        seen = self.sent if self._sees_answers(viewer) else {}
        teams = players if self.quiz.by_teams else []
        entries = [(team, team.key in self.sent, seen.get(team.key)) for team in teams]
        tallies = self._tallies if self._sees_answers(viewer) else {}
        own = {"teams": entries, "offers_talk": self._offers_talk}
        # Whether slates are right is said aloud, so the board takes them only with the key.
        takes_entries = self.round.by_letter or self._sees_answers(viewer)
        own["grid"] = self._grid if takes_entries and not self.quiz.by_teams else None
        return context | self._question | tallies | own

    @property
    def _offers_talk(self) -> bool:
        current = self.round
        if self.stage not in SECRET or self.quiz.by_teams or current.talked_from:
            return False
        if kind_of(current.shown).by_teacher:
            return False
        most_are_in = self.stage == Stage.CLOSED or 2 * len(self.replies) > len(self.players)
        return most_are_in and tally.divides(self.replies.values())

    @cached_property
    def _grid(self) -> dict[str, Any] | None:
        """None where every child has a phone. After the reveal it mends the answers that count."""
        current, children = self.round, self.children
        if children and all(child.device for child in children):
            return None
        replies = self.firsts if self._after_talking else self.replies
        verdicts = [
            (grid.RIGHT, pgettext("report", "Right")),
            (grid.WRONG, pgettext("report", "Wrong")),
        ]
        return {
            "key": current.first_key if self._after_talking else current.key,
            "rows": grid.seats_of(self.quiz.room, children),
            "replies": replies,
            "begun": bool(grid.commonest_in(replies.values())),
            "on_phones": {x.member_id for x in replies.values() if not (x.entered or x.silent)},
            "counted": [(x.value, x.letter) for x in self._question["letters"]] or verdicts,
        }

    @cached_property
    def _question(self) -> dict[str, Any]:
        current, shown, kind = self.round, self.round.shown, kind_of(self.round.shown)
        looks = {"judged": kind.judged, "paired": kind.paired, "wordy": shown.length > WORDY}
        counted = sum(key.isdigit() and reply.entered for key, reply in self.sent.items())
        # On the wall, a number that fell at a tap would tell who showed nothing.
        entered = {key for key, reply in self.replies.items() if reply.entered or not reply.silent}
        answered = counted + len(entered & self.players.keys())
        return {
            "answered": answered,
            "expected": max(answered, len(self.players)),
            "letters": lettered(shown, current.asked.language) if current.by_letter else [],
            "asked_again": current.was_asked_again,
            "suits_cards": suits_cards(current.question),
            "looks": "".join(f" {name}" for name, applies in looks.items() if applies),
            "phones_stop_first": self.stage == Stage.ASKING
            and phones_stop_first(current, self.players.values(), self.replies),
        }

    @property
    def _tallies(self) -> dict[str, Any]:
        sent, kind = self.sent.values(), kind_of(self.round.shown)
        awaiting = sum(reply.pending for reply in sent)
        return {
            "written": [
                (each, self._name(each)) for each in sent if kind.by_teacher and each.given
            ],
            "awaiting": awaiting,
            "bars": tally.bars(self.round, sent),
            "groups": tally.groups(sent) if kind.typed else [],
            "right": sum(reply.right for reply in sent),
            "nearly": sum(reply.nearly for reply in sent),
            "silent": len(self.replies) - len(sent),
            "total": len(self.replies) - awaiting,
            "awaited": [
                p.name for p in self.players.values() if p.has_phone and p.key not in self.sent
            ],
            "at_first": Share.of(self.firsts.values()) if self._after_talking else None,
            "repeats_follow": self.stage == Stage.REVEAL and bool(due_again(self.quiz)),
        }

    def _name(self, reply: Answer) -> str:
        return player.name if (player := self.players.get(reply.player)) else reply.team

    @cached_property
    def _results(self) -> dict[str, Any]:
        scores, recap = self.scores, self.stage == Stage.RECAP
        leaders = scores.leaders
        if self.stage != Stage.STANDINGS:
            leaders = [rank for rank in leaders if rank.place <= STEPS]
        unnamed = None
        if self.stage == Stage.PODIUM and self.quiz.is_played_with_cards:
            # Beside the whole class's names, a list of most of them points at the rest.
            named = accumulate(len(rank.players) for rank in leaders)
            few = [r for r, n in zip(leaders, named, strict=True) if 2 * n <= len(self.players)]
            unnamed, leaders = (leaders[0] if leaders and not few else None), few
        places = [
            PodiumPlace(r.place, p.name, p.colour, r.score) for r in leaders for p in r.players
        ]
        page = self.quiz.recap_page if recap else -1
        missed = scores.missed[page * RECAP_PAGE :][:RECAP_PAGE] if recap else []
        return {
            "leaders": leaders,
            "places": places,
            "unnamed": unnamed,
            "all_teams": self._teams if self.stage == Stage.PODIUM else [],
            "awaiting": scores.awaiting.total(),
            "fits_podium": len(places) <= MOST_ON_PODIUM,
            "missed": [{"tally": each, **_solved(each.round)} for each in missed],
            "page": page + 1,
            "pages": scores.recap_pages,
            "ended_early": self.stage == Stage.PODIUM and self.quiz.was_ended_early,
        }

    @property
    def _teams(self) -> list[Team]:
        return list(self.quiz.room.teams.filter(is_bot=False)) if self.quiz.by_teams else []

    def _own(self, viewer: Viewer) -> Own:
        assert viewer.member is not None
        key = player_key(self.quiz, viewer.member.pk, viewer.team_id)
        team = self.players.get(key) if key and self.quiz.by_teams else None
        if key is None or (self.quiz.by_teams and team is None):
            return Own(plays=False)
        own = Own(True, team)
        if self.stage == Stage.READY:
            return own
        reply, member = self.sent.get(key), viewer.member
        if self.stage in SECRET:
            if reply and self.round.asking.gives_way(reply, member):
                return own
            # A team sees what was sent for it. A child's own answer is kept from the neighbours.
            return replace(own, answered=bool(reply), given=reply.given if reply and team else "")
        own = replace(own, score=self.scores.points[key])
        if self.stage == Stage.REVEAL:
            if not reply and (first := self.firsts.get(key)) and not first.silent:
                reply = first
            mark = reply.mark if reply else None
            return replace(own, mark=mark, silent=not reply and key in self.replies)
        if self.stage == Stage.RECAP:
            return replace(own, missed=self.scores.missed_by(key))
        return replace(own, place=self._places.get(key))

    @cached_property
    def _places(self) -> dict[str, int]:
        return {player.key: rank.place for rank in self.scores.leaders for player in rank.players}

    def _pupils(self, own: Own) -> dict[str, Any]:
        return {"own": own, "missed": [_solved(self.scores.rounds[key]) for key in own.missed]}


def _solved(past: Round) -> dict[str, Any]:
    return {
        "question": past.question,
        "answer": solution(past.question, past.seed).answer,
        "language": past.asked.language,
    }
