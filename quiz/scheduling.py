"""When a question should come back, by FSRS. No Django and no clock.

The schedule is worked out from the answers each time, so an overruled or voided one just counts
as it now stands.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from functools import lru_cache

from fsrs import Card, Rating, Scheduler

LONGEST_GAP_DAYS = 365

# No steps within a day: a session brings its own misses back.
_FSRS = Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=LONGEST_GAP_DAYS, enable_fuzzing=False
)


@dataclass(frozen=True, slots=True)
class Review:
    day: date
    remembered: bool


def due_day(reviews: Iterable[Review]) -> date | None:
    """`reviews` are one pupil's, of one question, in the order in which they happened.

    Only a day's first counts: repeating an answer just seen says nothing about next week.
    """
    firsts: dict[date, Review] = {}
    for review in reviews:
        firsts.setdefault(review.day, review)
    return _replay(tuple(firsts[day] for day in sorted(firsts))) if firsts else None


@lru_cache(maxsize=4096)
def _replay(reviews: tuple[Review, ...]) -> date:
    card = Card(card_id=1, due=_noon(reviews[0].day))
    for review in reviews:
        rating = Rating.Good if review.remembered else Rating.Again
        card, _ = _FSRS.review_card(card, rating, _noon(review.day))
    return card.due.date()


def _noon(day: date) -> datetime:
    return datetime.combine(day, time(12), UTC)
