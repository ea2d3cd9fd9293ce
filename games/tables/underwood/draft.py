"""A word in the making: what it would take and score, or why it cannot be laid."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.http import QueryDict
from django.utils.http import urlencode

from games.engine.game import Refused
from games.rules.underwood.cards import PRIZES, TOPICS
from games.rules.underwood.planner import WordPlan, plans
from games.rules.underwood.view import UnderwoodView
from games.tables.underwood.referee import Referee, WordDoubt
from games.tables.underwood.refusals import REFUSALS
from games.wordfiles.parser import as_played
from vedaclass.language.letters import plain_word
from vedaclass.language.playable import LONGEST_WORD
from vedaclass.ui.params import number_in


@dataclass(frozen=True)
class Wish:
    """What the player has typed and chosen."""

    word: str
    way: int = 0
    # Prizes to hold back, and topics that the player claims though their lists lack the word.
    keep: frozenset[str] = frozenset()
    claim: frozenset[str] = frozenset()

    @classmethod
    def read(cls, query: QueryDict) -> "Wish":
        return cls(
            query.get("word", "")[: 3 * LONGEST_WORD],
            number_in(query.get("way", "")[:3]),
            frozenset(query.getlist("keep")).intersection(PRIZES),
            frozenset(query.getlist("claim")).intersection(TOPICS),
        )

    @property
    def query(self) -> str:
        chosen = [("keep", sorted(self.keep)), ("claim", sorted(self.claim))]
        return urlencode([("word", [self.word]), ("way", [str(self.way)]), *chosen], doseq=True)


@dataclass(frozen=True)
class PrizeOffer:
    """A prize card beside the word. A tap on it asks for `then`."""

    card: str
    laid: bool
    then: Wish


class WordDraft:
    def __init__(
        self, wish: Wish, view: UnderwoodView, referee: Referee, *, may_appeal: bool
    ) -> None:
        self.wish, self.view, self.referee, self.may_appeal = wish, view, referee, may_appeal
        self.ways: list[WordPlan] = []
        self.doubts: list[WordDoubt] = []
        self.problem = ""
        if len(typed := as_played(plain_word(wish.word.replace("’", "'")))) > 1:
            self._work_out(typed)

    def _work_out(self, typed: str) -> None:
        try:
            self.ways = plans(self.view, typed, self._topics_of, self.wish.keep)
        except Refused as refusal:
            lacking = ", ".join(str(refusal.details.get("letters", "")).upper())
            self.problem = str(REFUSALS[refusal.code]) % {**refusal.details, "letters": lacking}
            return
        self.doubts = self.referee.doubts(self.plan.word)
        if self.doubts and self.doubts[0].is_final:
            self.ways, self.problem = [], str(self.doubts[0])

    def _topics_of(self, text: str) -> set[str]:
        return {*self.referee.topics_of(text), *self.wish.claim}

    @cached_property
    def plan(self) -> WordPlan:
        return self.ways[self.wish.way % len(self.ways)]

    @property
    def another_way(self) -> Wish | None:
        return replace(self.wish, way=self.wish.way + 1) if len(self.ways) > 1 else None

    @property
    def may_be_laid_now(self) -> bool:
        return self.view.waiting_for == self.view.seat and self.view.words_left > 0

    @property
    def offers(self) -> list[PrizeOffer]:
        wish, plan = self.wish, self.plan
        found = []
        for card in plan.word.prizes:
            undone = replace(wish, claim=wish.claim - {card})
            held_back = replace(wish, keep=wish.keep | {card})
            found.append(PrizeOffer(card, True, undone if card in wish.claim else held_back))
        for card in plan.hand_after:
            if card in wish.keep:
                found.append(PrizeOffer(card, False, replace(wish, keep=wish.keep - {card})))
            elif card in TOPICS and self.may_appeal and not self.doubts:
                found.append(PrizeOffer(card, False, replace(wish, claim=wish.claim | {card})))
        return found
