"""An option is a label, and its `spot` is where it goes. A wrong one is spare, and has no spot.

Spots are numbered in the order of the options.
"""

from dataclasses import dataclass

from quiz.faults import Fault
from quiz.kinds.placing import PlacingRules
from quiz.kinds.rules import AnswerProblem, Mark, MarkingContext, Presented, Seed, UnreadableAnswer
from quiz.kinds.shuffling import unsolved
from quiz.questions import Option, Question


@dataclass(frozen=True, slots=True)
class PresentedDiagram(Presented):
    """Its picture is `diagram` and not `picture`, so that nothing draws it without the spots."""

    diagram: str = ""


class LabelsRules(PlacingRules):
    def faults(self, question: Question) -> list[Fault]:
        misplaced = any(
            not is_spot(each.spot) if each.right else each.spot for each in question.options
        )
        found = {Fault.NO_PICTURE: not question.picture, Fault.BAD_SPOT: misplaced}
        return [*(fault for fault in found if found[fault]), *super().faults(question)]

    def key_fault(self, question: Question) -> Fault | None:
        few = len({each.face for each in question.options}) < 2
        return Fault.TOO_FEW_OPTIONS if few else None if question.right else Fault.NO_KEY

    def pairs(self, question: Question) -> list[tuple[str, str]]:
        return [(str(number), each.text) for number, each in enumerate(_on_spots(question), 1)]

    def present(self, question: Question, seed: Seed) -> Presented:
        return PresentedDiagram(
            question.kind,
            question.text,
            picture_description=question.picture_description,
            options=tuple(each.text for each in self.offered(question, seed)),
            passage=question.passage,
            diagram=question.picture,
            spots=tuple(each.spot for each in _on_spots(question)),
        )

    def offered(self, question: Question, seed: Seed) -> list[Option]:
        return unsolved(question.options, _on_spots(question), seed)

    def key(self, question: Question, seed: Seed, offered: list[Option]) -> list[int]:
        places = {each.id: at for at, each in enumerate(offered)}
        return [places[each.id] for each in _on_spots(question)]

    def mark(self, question: Question, seed: Seed, values: list[str], how: MarkingContext) -> Mark:
        if len(set(values)) < len(values):
            raise UnreadableAnswer(AnswerProblem.REPEATED)
        return super().mark(question, seed, values, how)

    def near_misses(self, question: Question, seed: Seed) -> list[list[str]]:
        key, last = self.solution(question, seed).given, _on_spots(question)[-1]
        offered = enumerate(self.offered(question, seed))
        spares = [str(at) for at, each in offered if not each.right and each.face != last.face]
        return [*super().near_misses(question, seed), *([*key[:-1], each] for each in spares)]


def is_spot(spot: tuple[float, ...]) -> bool:
    return len(spot) == 2 and all(0 <= each <= 100 for each in spot)


def _on_spots(question: Question) -> list[Option]:
    return [each for each in question.options if is_spot(each.spot)]


rules = LabelsRules()
