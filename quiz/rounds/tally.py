"""How the class answered one question."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from quiz.asking.flow import Asking
from quiz.asking.models import Answer
from quiz.judging import answer_key
from quiz.kinds.components import lettered
from quiz.kinds.display import Lettered
from quiz.kinds.registry import kind_of
from quiz.marking import solution
from quiz.rounds.models import Round
from vedaclass.language.obscenity import is_obscene

WORTH_A_TALK = (35, 70)


@dataclass(frozen=True)
class Bar:
    option: Lettered
    count: int
    right: bool


@dataclass(frozen=True)
class AnswerGroup:
    """Typed answers that are the same to the judge."""

    answer_id: int
    given: str
    count: int
    right: bool
    nearly: bool

    @property
    def rude(self) -> bool:
        return any(is_obscene(word) for word in re.findall(r"\w+", self.given))


def replies_to(asking: Round | Asking) -> dict[str, Answer]:
    """The answers by player. One that is nobody's has a key of its own."""
    return {
        each.player if each.member_id or each.playing_team_id else str(each.pk): each
        for each in asking.answers
    }


def divides(replies: Collection[Answer]) -> bool:
    """Whether 35 to 70% are right."""
    right = sum(reply.right for reply in replies)
    least, most = (percent * len(replies) for percent in WORTH_A_TALK)
    return bool(right) and least <= 100 * right <= most


def bars(current: Round, replies: Collection[Answer]) -> list[Bar]:
    question = current.question
    if not kind_of(question).tallied:
        return []
    counts = Counter(value for reply in replies for value in reply.picked)
    right = solution(question, current.seed).given
    return [
        Bar(option, counts[option.value], option.value in right)
        for option in lettered(current.shown, current.asked.language)
    ]


def groups(replies: Collection[Answer]) -> list[AnswerGroup]:
    """The nearly right first, then the commonest. A group keeps its place when she rules on it."""
    equal = defaultdict(list)
    for reply in replies:
        if reply.given:
            equal[answer_key(reply.given)].append(reply)
    ordered = sorted(equal.values(), key=lambda its: ("nearly" not in its[0].details, -len(its)))
    return [
        AnswerGroup(first.id, first.given, 1 + len(rest), first.right, first.nearly)
        for first, *rest in ordered
    ]
