"""One go at a few questions: what is left, what came of each, and what is on the screen."""

from collections.abc import Collection, Sequence
from dataclasses import astuple, dataclass, replace
from enum import StrEnum
from typing import Any, Self

from quiz.practice.mastery import Rung

# Nobody is held for ever by one question.
MOST_MISSES = 3
# So many other questions come before a missed one returns.
RETURNS_AFTER = 3


class Mode(StrEnum):
    LEARN = "learn"
    QUIZ = "quiz"
    CARDS = "cards"
    TEST = "test"
    DRILL = "drill"
    DUE = "due"


LENGTHS = {Mode.QUIZ: 10, Mode.CARDS: 20, Mode.TEST: 20, Mode.DRILL: 3, Mode.DUE: 20}


@dataclass(frozen=True, slots=True)
class Waiting:
    question: int
    misses: int = 0
    # In a drill, how many steps have been passed. In Learn, its rung.
    level: int = 0


@dataclass(frozen=True, slots=True)
class PracticeResult:
    question: int
    right: bool
    # As `Mark.answer`. Empty for "I don't know" and for a flash card.
    answer: str = ""
    # Given in a drill while some of the words were shown.
    helped: bool = False
    nearly: bool = False
    # It awaits the teacher's mark, or is a guest's, which gets none.
    pending: bool = False
    # It does not come back in this session: the pupil would only copy the model answer.
    once: bool = False


@dataclass(frozen=True, slots=True)
class PracticeSession:
    key: str
    mode: Mode
    # How many sessions in this mode came before.
    number: int
    size: int
    queue: tuple[Waiting, ...]
    turn: int = 0
    # Each question's first unaided result.
    results: tuple[PracticeResult, ...] = ()
    # The answer whose verdict is on the screen.
    verdict: PracticeResult | None = None
    flipped: bool = False
    # The nearly right answer that the pupil was told to check. It stays until the next question.
    checking: str = ""
    # In Learn, the answer before this screen was right and needed no page of its own.
    praised: bool = False

    @classmethod
    def begin(cls, key: str, mode: Mode, questions: Sequence[int], number: int = 0) -> Self:
        return cls(key, mode, number, len(questions), tuple(map(Waiting, questions)))

    @property
    def is_over(self) -> bool:
        return not self.queue

    @property
    def current(self) -> Waiting:
        return self.queue[0]

    @property
    def finished(self) -> int:
        return self.size - len(self.queue)

    @property
    def climbed_percent(self) -> int:
        """Of a round of Learn. A question that waits for its check has not begun."""
        rungs = self.finished * Rung.CHECK + sum(each.level % Rung.CHECK for each in self.queue)
        return 100 * rungs // (max(self.size, 1) * Rung.CHECK)

    @property
    def score(self) -> int:
        return sum(result.right for result in self.results)

    @property
    def marked(self) -> int:
        return sum(not result.pending for result in self.results)

    @property
    def questions(self) -> set[int]:
        return {each.question for each in self.queue} | {each.question for each in self.results}

    def flip(self) -> Self:
        return replace(self, flipped=True)

    def answered(self, result: PracticeResult) -> Self:
        if result.nearly and not self.checking and self.mode is not Mode.TEST:
            judged = replace(self, turn=self.turn + 1, checking=result.answer)
        else:
            judged = replace(self, verdict=result)
        gives_up = judged.verdict and not result.right and self.current.misses + 1 >= MOST_MISSES
        is_first = all(each.question != result.question for each in self.results)
        if is_first and (gives_up or not result.helped):
            judged = replace(judged, results=(*self.results, result))
        return judged.go_on() if self.mode in (Mode.TEST, Mode.CARDS) else judged

    def go_on(self) -> Self:
        assert self.verdict is not None
        current, rest = self.current, self.queue[1:]
        if self.verdict.right:
            if self.verdict.helped:
                rest = (replace(current, level=current.level + 1), *rest)
        elif not (self.mode is Mode.TEST or self.verdict.once) and current.misses + 1 < MOST_MISSES:
            gap = 0 if self.mode is Mode.DRILL else RETURNS_AFTER
            rest = (*rest[:gap], replace(current, misses=current.misses + 1), *rest[gap:])
        return self._turned_to(rest)

    def climbed(self, result: PracticeResult, rung: int | None) -> Self:
        """In Learn: the question comes back on this rung, or leaves with this result."""
        current, rest = self.current, self.queue[1:]
        misses = current.misses + (not result.right)
        if rung is None or misses >= MOST_MISSES:
            return replace(self, results=(*self.results, result))._turned_to(rest)
        again = Waiting(current.question, misses, int(rung))
        return self._turned_to((*rest[:RETURNS_AFTER], again, *rest[RETURNS_AFTER:]))

    def keeping(self, questions: Collection[int]) -> Self:
        """Without the questions that the teacher has deleted since it began."""
        kept = replace(
            self,
            size=self.size - len(self.questions.difference(questions)),
            queue=tuple(each for each in self.queue if each.question in questions),
            results=tuple(each for each in self.results if each.question in questions),
        )
        return kept if self.queue[:1] == kept.queue[:1] else kept._turned_to(kept.queue)

    def postponing(self, questions: Collection[int]) -> Self:
        """If one of these is on the screen, they all go to the end."""
        if self.is_over or self.current.question not in questions:
            return self
        queue, verdict = self.queue, self.verdict
        if verdict and self.mode is Mode.LEARN:
            # Its key has been shown, so it may not come back as an unaided check.
            queue = (
                replace(self.current, level=min(self.current.level, Rung.HINT.value)),
                *queue[1:],
            )
        elif verdict:
            queue = self.go_on().queue
        return self._turned_to(tuple(sorted(queue, key=lambda each: each.question in questions)))

    def _turned_to(self, queue: tuple[Waiting, ...]) -> Self:
        blank = replace(self, verdict=None, flipped=False, checking="", praised=False)
        return replace(blank, queue=queue, turn=self.turn + 1)

    def shortened(self, letters: int) -> Self:
        """With the answers cut short, the one on the screen last of all."""
        results = tuple(replace(each, answer=each.answer[:letters]) for each in self.results)
        shown = self.verdict and replace(self.verdict, answer=self.verdict.answer[: letters * 20])
        return replace(self, results=results, verdict=shown, checking=self.checking[: letters * 20])

    def to_json(self) -> list[Any]:
        return list(astuple(self))

    @classmethod
    def from_json(cls, data: list[Any]) -> Self:
        key, mode, number, size, queue, turn, results, verdict, *screen = data
        return cls(
            key,
            Mode(mode),
            number,
            size,
            tuple(Waiting(*each) for each in queue),
            turn,
            tuple(PracticeResult(*each) for each in results),
            PracticeResult(*verdict) if verdict else None,
            *screen,
        )
