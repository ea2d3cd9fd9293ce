"""The options are in their right order. The form sends every place, first to last."""

from quiz.kinds.rules import AnswerProblem, Mark, PickingRules, Seed, UnreadableAnswer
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


rules = OrderRules()
