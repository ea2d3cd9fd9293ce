"""A gapped text's key, gap by gap.

The text has ⟦1⟧, ⟦2⟧ and so on, in that order. The options of part N are gap N's accepted answers
and wrong choices. A gap with wrong choices is chosen from its own options. The others are typed,
unless there is a bank: their answers and the words of part 0. A bank with no spare word repeats an
answer in part 0.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from quiz.questions import Option, Question

GAP = re.compile(r"⟦([0-9]{1,4})⟧")


class Gap(NamedTuple):
    # A number may have a tolerance: 3.14 ± 0.01.
    accepted: Sequence[str]
    wrong: Sequence[str] = ()


def options_for(gaps: Sequence[Gap], spare: Sequence[str] | None = None) -> tuple[Option, ...]:
    """With `spare`, even an empty one, there is a bank."""
    options = [
        Option(text, right, part=number)
        for number, gap in enumerate(gaps, 1)
        for right, texts in ((True, gap.accepted), (False, gap.wrong))
        for text in texts
    ]
    bank = [] if spare is None else spare or _banked(gaps)[:1]
    return (*options, *(Option(text, False) for text in bank))


def gaps_of(question: Question) -> list[Gap]:
    def texts(part: int, right: bool) -> list[str]:
        return [each.text for each in question.options if (each.part, each.right) == (part, right)]

    count = len(GAP.findall(question.text))
    return [Gap(texts(part, True), texts(part, False)) for part in range(1, count + 1)]


def bank_of(question: Question) -> list[str]:
    """Every word of the bank, once. Empty if there is no bank."""
    listed = [each.text for each in question.options if not each.part]
    answers = _banked(gaps_of(question)) if listed else []
    return list(dict.fromkeys(answers + listed)) if answers else []


def spare_words(question: Question) -> list[str]:
    answers = _banked(gaps_of(question))
    return [each.text for each in question.options if not each.part and each.text not in answers]


def _banked(gaps: Sequence[Gap]) -> list[str]:
    return [text for gap in gaps if not gap.wrong for text in gap.accepted]
