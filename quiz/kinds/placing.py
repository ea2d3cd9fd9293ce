"""What sorting and labelling share: each part of the question wants one answer. No Django.

The form sends, for each part as it is shown, a place in `Presented.options`. The log has
"part → answer" for each part, in the author's order.
"""

from abc import abstractmethod
from collections import defaultdict
from dataclasses import dataclass

from quiz.kinds.rules import Mark, MarkingContext, PickingRules, Seed
from quiz.questions import Option, Question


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
            _line(part, wanted if right else next(rest[part]))
            for (part, wanted), right in zip(pairs, suited, strict=True)
        ]
        return Mark(all(suited), "; ".join(answers))

    def placed(self, question: Question, given: str) -> list[Placed]:
        """The parts of a logged answer."""
        known, lines, placed = self.offered(question, 0), iter(given.split("; ")), []
        for part, wanted in self.pairs(question):
            answers = {_line(part, each.text): each.text for each in known}
            placed.append(Placed(part, wanted, answers.get(next(lines, ""), "")))
        return placed

    def parts(self, question: Question) -> list[str]:
        return [" → ".join(pair) for pair in self.pairs(question)]

    def parts_right(self, question: Question, given: str, how: MarkingContext) -> list[bool]:
        return [each.right for each in self.placed(question, given)]

    def mistakes_in(self, question: Question, given: str) -> str:
        wrong = (each for each in self.placed(question, given) if each.given and not each.right)
        return "; ".join(_line(each.part, each.given) for each in wrong) or given

    def near_misses(self, question: Question, seed: Seed) -> list[list[str]]:
        offered, swaps = self.offered(question, seed), super().near_misses(question, seed)
        picks = ([offered[int(value)] for value in swap] for swap in swaps)
        marks = (self.mark_picks(question, seed, each) for each in picks)
        return [swap for swap, marked in zip(swaps, marks, strict=True) if not marked.right]


def _line(part: str, answer: str) -> str:
    # A text's own semicolon gets a no-break space, which tells it from those between the parts.
    return f"{part} → {answer}".replace("; ", ";\xa0")
