"""The options, if there are any, are the paragraphs of a model answer."""

from quiz.faults import Fault
from quiz.kinds.rules import KindRules, Mark, MarkingContext, Seed, Solution
from quiz.questions import Question


class OpenRules(KindRules):
    by_teacher = True
    gives_rivals = False
    longest_given = 3000

    def key_fault(self, question: Question) -> Fault | None:
        return None

    def solution(self, question: Question, seed: Seed) -> Solution:
        return Solution("\n".join(question.right), tuple(question.right))

    def mark(self, question: Question, seed: Seed, values: list[str], how: MarkingContext) -> Mark:
        return Mark(False, "\n".join(values), pending=True)


rules = OpenRules()
