"""Whether a typed answer is right, and how it differs from the right one. No Django."""

from quiz.judging.difference import Change, WordDifference
from quiz.judging.equality import answer_key
from quiz.judging.verdict import LONGEST_GIVEN, Strictness, Verdict, judge

__all__ = [
    "LONGEST_GIVEN",
    "Change",
    "Strictness",
    "Verdict",
    "WordDifference",
    "answer_key",
    "judge",
]
