"""As a choice, but every right option must be picked."""

from quiz.faults import Fault
from quiz.kinds.choice.rules import ChoiceRules
from quiz.kinds.rules import Seed
from quiz.questions import Question


class MultiRules(ChoiceRules):
    one_tap = by_ear = fits_a_card = False

    def key_fault(self, question: Question) -> Fault | None:
        fault = super().key_fault(question)
        return None if fault is Fault.TOO_MANY_KEYS else fault

    def picks_wanted(self, question: Question) -> None:
        return None

    def near_misses(self, question: Question, seed: Seed) -> list[list[str]]:
        key = list(self.solution(question, seed).given)
        return [key[:-1] or key, *(key + wrong for wrong in super().near_misses(question, seed))]


rules = MultiRules()
