"""How a lesson's minutes are shared out. The figures are guesses at a class's pace."""

import math

from games.lessons.models import Lesson, LessonPart
from quiz.rounds.setup import DISCUSSION, QUICK, SLOW

GATHERING = 3
SUMMING_UP = 2
MORE_TIME = 5


def quiz_minutes(questions: int) -> int:
    return math.ceil(questions * ((QUICK + SLOW) / 2 + DISCUSSION) / 60)


def shares(lesson: Lesson) -> dict[LessonPart, int]:
    """The minutes of each part that it has. The game gets what the others leave."""
    minutes = {
        LessonPart.GATHERING: GATHERING,
        LessonPart.WARM_UP: quiz_minutes(lesson.warm_up),
        LessonPart.GAME: 0,
        LessonPart.RECAP: quiz_minutes(lesson.recap),
        LessonPart.SUMMARY: SUMMING_UP,
    }
    minutes[LessonPart.GAME] = max(1, lesson.minutes - sum(minutes.values()))
    return {part: share for part, share in minutes.items() if share}


def minutes_after(lesson: Lesson, part: str) -> int:
    later = LessonPart.values[LessonPart.values.index(part) + 1 :]
    return sum(share for each, share in shares(lesson).items() if each in later)
