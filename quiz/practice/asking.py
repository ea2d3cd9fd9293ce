"""The question that a session has on the screen, and what a tap does to it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.crypto import salted_hmac

from quiz.asking.marking import marker_for
from quiz.bank.models import BankQuestion
from quiz.kinds.registry import kind_of
from quiz.marking import Mark, Presented, UnreadableAnswer, present
from quiz.practice.drill import Piece, filled, with_gaps
from quiz.practice.session import Mode, PracticeResult, PracticeSession
from quiz.questions import Question
from vedaclass.richtext.text import readable


@dataclass(frozen=True)
class PracticeQuestion:
    session: PracticeSession
    stored: BankQuestion
    teacher_id: int

    @cached_property
    def question(self) -> Question:
        return self.stored.plain()

    @property
    def language(self) -> str:
        return self.stored.question_set.language

    @cached_property
    def seed(self) -> str:
        """New each turn, so that a question comes back with its options elsewhere."""
        return _secret("seed", self.session.key, self.session.turn)

    @cached_property
    def shown(self) -> Presented:
        return present(self.question, self.seed)

    @cached_property
    def step(self) -> str:
        """Names the screen. A tap made on another, or before the question was edited, is stale."""
        return _secret("step", self.seed, self.shown, self.session.verdict, self.session.flipped)

    @cached_property
    def gaps(self) -> list[Piece]:
        if self.session.mode is not Mode.DRILL or not kind_of(self.question).judged:
            return []
        answer = readable(self.question.right[0])
        return with_gaps(answer, self.session.current.level, self.session.key)

    @property
    def checked(self) -> list[str]:
        """The form values of the nearly right answer that the pupil was told to check."""
        answer = self.session.checking
        return kind_of(self.question).values_of(self.question, self.seed, answer) if answer else []

    def tapped(
        self, act: str, given: Sequence[str]
    ) -> tuple[PracticeSession, PracticeResult | None]:
        """The session after the tap, and the result to log. Raises `UnreadableAnswer`."""
        session, once = self.session, kind_of(self.question).by_teacher
        if session.verdict:
            return session.go_on(), None
        if session.mode is Mode.CARDS:
            if not session.flipped:
                return session.flip(), None
            result = PracticeResult(self.stored.pk, act == "knew")
        elif act == "pass":
            result = PracticeResult(self.stored.pk, False, helped=bool(self.gaps), once=once)
        else:
            values = [filled(self.gaps, given)] if self.gaps else given
            mark = marker_for(self.stored, self.teacher_id).mark(self.seed, values)
            result = PracticeResult(
                self.stored.pk,
                mark.right,
                mark.answer,
                bool(self.gaps),
                mark.nearly,
                mark.pending,
                once,
            )
        return session.answered(result), result


def mark_of(result: PracticeResult, stored: BankQuestion) -> Mark | None:
    """A result as the reveal shows it, with the difference word by word. None for no answer."""
    if not result.answer:
        return None
    nearly = result.nearly and not result.right
    if (kind := kind_of(stored)).judged or kind.follows_strictness:
        with suppress(UnreadableAnswer):
            values = kind.values_of(stored.plain(), "", result.answer)
            mark = marker_for(stored, None).mark("", values)
            return replace(mark, right=result.right, nearly=nearly)
    return Mark(result.right, result.answer, nearly=nearly, pending=result.pending)


def _secret(*parts: object) -> str:
    return salted_hmac("practice", repr(parts), algorithm="sha256").hexdigest()[:16]
