"""A stored set as a file."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress

from quiz.bank.models import QuestionSet
from quiz.formats import Export, Loss, write
from quiz.questions import Question
from vedaclass.language.letters import visible
from vedaclass.pictures.store import path_of
from vedaclass.school.models import Teacher

# Formats whose files are remembered, registered by their apps. Given the places of the questions
# wanted, each returns the file, how many it holds, and what to tell the teacher.
SENDERS: dict[str, Callable[[Teacher, QuestionSet, range], tuple[bytes, int, list[str]]]] = {}
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)\s*(\..*)?", re.IGNORECASE)
# In letters, so that it stays under 255 bytes in any alphabet.
_LONGEST_NAME = 60


def export(format: str, questions: Sequence[Question], title: str) -> Export:
    """Slow. A picture whose file has gone is reported among the losses."""
    pictures = {}
    for name in {name for question in questions for name in question.pictures}:
        with suppress(OSError):
            pictures[name] = path_of(name).read_bytes()
    return write(format, questions, title, pictures)


def numbers_by_loss(made: Export) -> dict[Loss, list[int]]:
    """The questions, counted from 1, that suffer each loss. The worst losses come first."""
    numbers = defaultdict(list)
    for position, losses in made.losses.items():
        for loss in losses:
            numbers[loss].append(position + 1)
    return {loss: numbers[loss] for loss in Loss if loss in numbers}


def left_out(made: Export) -> int:
    return sum(any(loss.leaves_out for loss in losses) for losses in made.losses.values())


def file_name(title: str, suffix: str) -> str:
    """One that Windows, macOS and Linux all accept."""
    words = re.sub(r'[\\/:*?"<>|]', " ", visible(title)).split()
    name = " ".join(words)[:_LONGEST_NAME].strip(". ") or "questions"
    return f"_{name}{suffix}" if _DEVICES.fullmatch(name) else name + suffix
