"""An option's `text` goes with its `match`, and a `match` with no text is a spare one.

The form sends a place for each of the left-hand sides in turn.
"""

from collections.abc import Iterable
from dataclasses import replace

from quiz.kinds.rules import Mark, MarkingContext, PickingRules, Presented, Seed
from quiz.kinds.shuffling import faces, shuffled, unsolved
from quiz.questions import Option, Question


class MatchRules(PickingRules):
    paired = True

    def present(self, question: Question, seed: Seed) -> Presented:
        left = tuple(each.text for each in _pairs(question, seed))
        return replace(super().present(question, seed), left=left)

    def offered(self, question: Question, seed: Seed) -> list[Option]:
        sides = {side.face: side for side in _partners(question.options)}
        return unsolved([*sides.values()], _partners(_pairs(question, seed)), seed)

    def key(self, question: Question, seed: Seed, offered: list[Option]) -> list[int]:
        return list(map(faces(offered).index, faces(_partners(_pairs(question, seed)))))

    def mark_picks(self, question: Question, seed: Seed, picked: list[Option]) -> Mark:
        pairs, authors = _pairs(question, seed), faces(question.options)

        def joined(sides: list[Option]) -> list[tuple[int, str, str]]:
            both = zip(pairs, sides, strict=True)
            return sorted((authors.index(a.face), a.name, b.name) for a, b in both)

        written = "; ".join(f"{left} → {right}" for _, left, right in joined(picked))
        return Mark(joined(picked) == joined(_partners(pairs)), written)

    def parts(self, question: Question) -> list[str]:
        return [f"{each.text} → {each.match}" for each in question.options if each.text]

    def parts_right(self, question: Question, given: str, how: MarkingContext) -> list[bool]:
        return [f"; {pair}; " in f"; {given}; " for pair in self.parts(question)] if given else []

    def mistakes_in(self, question: Question, given: str) -> str:
        pairs, key = given.split("; "), self.solution(question, 0).answer.split("; ")
        if not all(" → " in pair for pair in pairs):  # A side has a semicolon of its own.
            return given
        return "; ".join(pair for pair in pairs if pair not in key) or given


def _pairs(question: Question, seed: Seed) -> list[Option]:
    return shuffled((each for each in question.options if each.text), f"{seed} left")


def _partners(pairs: Iterable[Option]) -> list[Option]:
    return [Option(each.match, id=each.id) for each in pairs]


rules = MatchRules()
