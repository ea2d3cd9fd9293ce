"""Whether a question is new, being learnt or known, and what a round of Learn takes. No Django."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import IntEnum
from typing import Self

# An answer given sooner than this after the key was shown proves nothing.
REST = timedelta(minutes=5)
# About five minutes. A check is one step, and a climb about four.
ROUND_STEPS, CLIMB_STEPS = 26, 4
# While there is something to climb, checks leave room for it.
MOST_CHECKS = 14
# Questions of other sets that are due get so many of the checks, at most.
MOST_VISITORS = 4


class Rung(IntEnum):
    """A question skips those that make no sense for it. Only the last is unaided."""

    SEE = 0
    CHOOSE = 1
    HINT = 2
    # A word pair, the other way round.
    BACK = 3
    # Any other question, as it is, while its key is still fresh.
    TRY = 4
    CHECK = 5


@dataclass(frozen=True, slots=True)
class Memory:
    """What a learner's answers say of one question that they have met."""

    known: bool
    # The last answer was right, with help or without.
    climbed: bool
    seen_at: datetime
    awaits_teacher: bool = False

    def rest_left(self, now: datetime) -> timedelta:
        # A clock that was set back must not hold a question for long.
        return max(REST - abs(now - self.seen_at), timedelta())


@dataclass(frozen=True, slots=True)
class Mastery:
    new: int
    learning: int
    known: int

    @classmethod
    def of(cls, memories: Iterable[Memory], size: int) -> Self:
        known = Counter(each.known for each in memories)
        return cls(size - known.total(), known[False], known[True])

    @property
    def size(self) -> int:
        return self.new + self.learning + self.known


def next_round(
    questions: Sequence[int], memories: Mapping[int, Memory], due: Collection[int], now: datetime
) -> dict[int, Rung]:
    """The questions of a round, each with its first rung. Empty while all that are left rest.

    `due` may name questions of other sets too, the most overdue first.
    """
    asked = [pk for pk in questions if pk in memories and not memories[pk].awaits_teacher]
    met = {pk: memories[pk] for pk in sorted(asked, key=lambda pk: memories[pk].seen_at)}
    learning = [pk for pk in met if not met[pk].known]
    climbs = {pk: Rung.CHOOSE for pk in learning if not met[pk].climbed}
    climbs |= {pk: Rung.SEE for pk in questions if pk not in memories}
    wanted = [pk for pk in learning if met[pk].climbed]
    wanted += [pk for pk in met if met[pk].known and (pk in due or not (learning or climbs))]
    checks = [pk for pk in wanted if not met[pk].rest_left(now)]
    if not (learning or climbs):
        checks = sorted(checks or wanted, key=lambda pk: pk not in due)
    if not (checks or climbs):
        return {}
    own = set(questions)
    visitors = [pk for pk in due if pk not in own][:MOST_VISITORS]
    checks = checks[: (MOST_CHECKS if climbs else ROUND_STEPS) - len(visitors)] + visitors
    room = (ROUND_STEPS - len(checks)) // CLIMB_STEPS
    return dict.fromkeys(checks, Rung.CHECK) | dict(list(climbs.items())[:room])


def rest_left(memories: Collection[Memory], size: int, now: datetime) -> timedelta:
    """How long until a round has something to teach or to check."""
    learning = [each for each in memories if not (each.known or each.awaits_teacher)]
    if len(memories) < size or not all(each.climbed for each in learning):
        return timedelta()
    return min((each.rest_left(now) for each in learning), default=timedelta())
