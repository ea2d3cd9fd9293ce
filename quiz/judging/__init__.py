"""Whether a typed answer is right, and how it differs from the right one. No Django."""

from quiz.judging.difference import WordChange, WordDifference
from quiz.judging.equality import answer_key
from quiz.judging.spellings import as_typed
from quiz.judging.verdict import LONGEST_GIVEN, Strictness, Verdict, judge

__all__ = [
    "LONGEST_GIVEN",
    "Strictness",
    "Verdict",
    "WordChange",
    "WordDifference",
    "answer_key",
    "as_typed",
    "judge",
]
