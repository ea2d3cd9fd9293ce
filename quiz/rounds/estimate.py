"""How long questions take in a live quiz. The figures are guesses, in seconds."""

from collections.abc import Iterable

from quiz.kinds.registry import kind_of
from quiz.questions import Question
from quiz.rounds.models import suits_cards
from vedaclass.richtext.text import seen_length

# Thinking over a question of one letter or of another kind, then its reveal.
QUICK, SLOW, DISCUSSION = 25, 50, 25
# An open answer is written, and then marked. A passage is read once.
WRITING, MARKING, LETTERS_A_SECOND = 150, 90, 12


def seconds_for(question: Question, timer: int = 0, *, as_choice: bool = False) -> int:
    """From its opening to the next one's, if its passage has been read."""
    is_open = kind_of(question).by_teacher
    thinking = WRITING if is_open else QUICK if as_choice or suits_cards(question) else SLOW
    return min(timer or thinking, thinking) + DISCUSSION + is_open * MARKING


def seconds_to_read(questions: Iterable[Question]) -> int:
    return sum(map(seen_length, {each.passage for each in questions})) // LETTERS_A_SECOND
