"""The options are in their right order. The form sends every place, first to last."""

import re

from quiz.kinds.rules import (
    AnswerProblem,
    Mark,
    MarkingContext,
    PickingRules,
    Seed,
    UnreadableAnswer,
)
from quiz.kinds.shuffling import faces, unsolved
from quiz.questions import Option, Question


class OrderRules(PickingRules):
    ordered = True

    def offered(self, question: Question, seed: Seed) -> list[Option]:
        return unsolved(question.options, question.options, seed)

    def key(self, question: Question, seed: Seed, offered: list[Option]) -> list[int]:
        places = {each.id: at for at, each in enumerate(offered)}
        return [places[each.id] for each in question.options]

    def mark_picks(self, question: Question, seed: Seed, picked: list[Option]) -> Mark:
        if len({each.id for each in picked}) < len(picked):
            raise UnreadableAnswer(AnswerProblem.REPEATED)
        right = faces(picked) == faces(question.options)
        return Mark(right, " → ".join(each.name for each in picked))

    def parts(self, question: Question) -> list[str]:
        return [f"{place}. {each.name}" for place, each in enumerate(question.options, 1)]

    def parts_right(self, question: Question, given: str, how: MarkingContext) -> list[bool]:
        names = [each.name for each in question.options]
        # The longest first, since an item may have an arrow of its own.
        known = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        placed = re.findall(f"({known})(?: → |$)", given)
        return [*map(str.__eq__, placed, names)] if len(placed) == len(names) else []


rules = OrderRules()
