"""An option's `text` is an item, and its `match` names the group. One with no text is a group
that stays empty. Groups stand in the order in which they are first named.
"""

from dataclasses import replace

from quiz.faults import Fault
from quiz.kinds.placing import PlacingRules
from quiz.kinds.rules import Presented, Seed
from quiz.kinds.shuffling import shuffled
from quiz.questions import Option, Question

GROUP_COUNTS = range(2, 7)


class SortingRules(PlacingRules):
    def faults(self, question: Question) -> list[Fault]:
        # An empty group is the only option that needs no text.
        named = (replace(each, text=each.text or each.match) for each in question.options)
        found = super().faults(replace(question, options=tuple(named)))
        if len(self.pairs(question)) < 2:
            return [*found, Fault.TOO_FEW_OPTIONS]
        return found

    def key_fault(self, question: Question) -> Fault | None:
        groups = self.groups(question)
        return (
            None
            if len(groups) in GROUP_COUNTS and all(map(str.strip, groups))
            else Fault.BAD_GROUPS
        )

    def groups(self, question: Question) -> list[str]:
        return list(dict.fromkeys(each.match for each in question.options))

    def pairs(self, question: Question) -> list[tuple[str, str]]:
        return [(each.text, each.match) for each in question.options if each.text]

    def shown_pairs(self, question: Question, seed: Seed) -> list[tuple[str, str]]:
        return [(each.text, each.match) for each in shuffled(question.options, seed) if each.text]

    def present(self, question: Question, seed: Seed) -> Presented:
        items = tuple(item for item, _ in self.shown_pairs(question, seed))
        return replace(super().present(question, seed), left=items)

    def offered(self, question: Question, seed: Seed) -> list[Option]:
        return list(map(Option, self.groups(question)))

    def key(self, question: Question, seed: Seed, offered: list[Option]) -> list[int]:
        groups = self.groups(question)
        return [groups.index(group) for _, group in self.shown_pairs(question, seed)]

    def near_misses(self, question: Question, seed: Seed) -> list[list[str]]:
        key, count = self.solution(question, seed).given, len(self.groups(question))
        return [[*key[:at], str((int(x) + 1) % count), *key[at + 1 :]] for at, x in enumerate(key)]


rules = SortingRules()
