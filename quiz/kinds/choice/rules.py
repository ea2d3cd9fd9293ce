"""The options are in the author's order, each right or not."""

from quiz.faults import Fault
from quiz.kinds.rules import KindRules, Mark, PickingRules, Seed
from quiz.kinds.shuffling import faces, shuffled_choices
from quiz.questions import Option, Question


class ChoiceRules(PickingRules):
    one_tap = tallied = has_wrong_options = by_ear = fits_a_card = True

    def key_fault(self, question: Question) -> Fault | None:
        few = len(question.options) < 2
        return Fault.TOO_FEW_OPTIONS if few else KindRules.key_fault(self, question)

    def offered(self, question: Question, seed: Seed) -> list[Option]:
        return shuffled_choices(question.options, seed)

    def key(self, question: Question, seed: Seed, offered: list[Option]) -> list[int]:
        right = {each.face for each in offered if each.right}
        return [at for at, each in enumerate(offered) if each.face in right]

    def picks_wanted(self, question: Question) -> int | None:
        return 1

    def mark_picks(self, question: Question, seed: Seed, picked: list[Option]) -> Mark:
        chosen = set(faces(picked))
        names = {each.face: each.name for each in question.options if each.face in chosen}
        right = chosen == {each.face for each in question.options if each.right}
        return Mark(right, "; ".join(names.values()))

    def near_misses(self, question: Question, seed: Seed) -> list[list[str]]:
        places = {each.id: str(at) for at, each in enumerate(self.offered(question, seed))}
        return [[places[each.id]] for each in question.options if not each.right]

    def letters(self, question: Question) -> int:
        return len(question.options) if self.one_tap else 0


rules = ChoiceRules()
