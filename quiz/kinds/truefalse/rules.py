"""The one option, and the form's value, is "true" or "false"."""

from quiz.faults import Fault
from quiz.kinds.rules import AnswerProblem, KindRules, Mark, MarkingContext, Seed, UnreadableAnswer
from quiz.questions import Question

VALUES = ("true", "false")


class TrueFalseRules(KindRules):
    one_tap = tallied = by_ear = True
    gives_rivals = False

    def key_fault(self, question: Question) -> Fault | None:
        if fault := super().key_fault(question):
            return fault
        return None if question.right[0] in VALUES else Fault.NOT_TRUE_OR_FALSE

    def mark(self, question: Question, seed: Seed, values: list[str], how: MarkingContext) -> Mark:
        if (value := " ".join(values)) not in VALUES:
            raise UnreadableAnswer(AnswerProblem.NOT_AN_OPTION)
        return Mark(value in question.right, value)

    def near_misses(self, question: Question, seed: Seed) -> list[list[str]]:
        return [[value] for value in VALUES if value not in question.right]

    def letters(self, question: Question) -> int:
        return len(VALUES)


rules = TrueFalseRules()
