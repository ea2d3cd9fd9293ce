"""What sorting and labelling share: each part of the question wants one answer. No Django.

The form sends, for each part as it is shown, a place in `Presented.options`. The log has
"part → answer" for each part, in the author's order.
"""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from quiz.kinds.rules import Mark, MarkingContext, PickingRules, Seed
from quiz.questions import Option, Question

_ARROW, _NEXT = " → ", "; "


@dataclass(frozen=True, slots=True)
class Placed:
    """An item and its group, or a spot's number and its label."""

    part: str
    wanted: str
    given: str

    @property
    def right(self) -> bool:
        return self.given == self.wanted


class PlacingRules(PickingRules):
    @abstractmethod
    def pairs(self, question: Question) -> list[tuple[str, str]]:
        """Each part and its right answer, in the author's order."""

    def shown_pairs(self, question: Question, seed: Seed) -> list[tuple[str, str]]:
        return self.pairs(question)

    def picks_wanted(self, question: Question) -> int:
        return len(self.pairs(question))

    def mark_picks(self, question: Question, seed: Seed, picked: list[Option]) -> Mark:
        given = defaultdict(list)
        for (part, _), pick in zip(self.shown_pairs(question, seed), picked, strict=True):
            given[part].append(pick.text)
        # Equal parts cannot be told apart, so each first takes an answer that suits it.
        pairs, suited = self.pairs(question), []
        for part, wanted in pairs:
            suited.append(wanted in given[part])
            if suited[-1]:
                given[part].remove(wanted)
        rest = {part: iter(sorted(answers)) for part, answers in given.items()}
        answers = [
            (part, wanted if right else next(rest[part]))
            for (part, wanted), right in zip(pairs, suited, strict=True)
        ]
        return Mark(all(suited), _NEXT.join(map(_ARROW.join, answers)))

    def placed(self, question: Question, given: str | None = None) -> list[Placed]:
        """The parts of a logged answer, or with none, of the right one."""
        pairs = self.pairs(question)
        if given is None:
            return [Placed(part, wanted, wanted) for part, wanted in pairs]
        known = [each.text for each in self.offered(question, 0)]
        answers = _answers_in(given, [part for part, _ in pairs], known) or [""] * len(pairs)
        return [Placed(*pair, answer) for pair, answer in zip(pairs, answers, strict=True)]

    def parts(self, question: Question) -> list[str]:
        return [_ARROW.join(pair) for pair in self.pairs(question)]

    def parts_right(self, question: Question, given: str, how: MarkingContext) -> list[bool]:
        return [each.right for each in self.placed(question, given)]

    def mistakes_in(self, question: Question, given: str) -> str:
        wrong = (each for each in self.placed(question, given) if each.given and not each.right)
        return _NEXT.join(each.part + _ARROW + each.given for each in wrong) or given

    def near_misses(self, question: Question, seed: Seed) -> list[list[str]]:
        offered, swaps = self.offered(question, seed), super().near_misses(question, seed)
        picks = ([offered[int(value)] for value in swap] for swap in swaps)
        marks = (self.mark_picks(question, seed, each) for each in picks)
        return [swap for swap, marked in zip(swaps, marks, strict=True) if not marked.right]


def _answers_in(logged: str, parts: Sequence[str], known: Sequence[str]) -> list[str]:
    """Looks for the known answers, since a text may have an arrow or a semicolon of its own."""
    # The line break stands for the end.
    rest, answers = f"{_NEXT}{logged}\n", []
    heads = [*(f"{_NEXT}{part}{_ARROW}" for part in parts), "\n"]
    for head, following in pairwise(heads):
        fitting = [each for each in known if rest.startswith(head + each + following)]
        if not fitting:
            return []
        answers.append(max(fitting, key=len))
        rest = rest[len(head + answers[-1]) :]
    return answers
