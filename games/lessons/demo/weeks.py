"""Five weeks in a class's life: a quiz and a game each week, and practice in the evenings."""

import math
import secrets
from collections import Counter
from collections.abc import Sequence
from datetime import datetime, time, timedelta
from random import Random

from django.utils import timezone

from quiz.asking.marking import marker_for
from quiz.asking.models import Answer, Asked
from quiz.bank.models import BankQuestion
from quiz.kinds.registry import kind_of
from quiz.marking import mark, solution
from quiz.practice.session import LENGTHS, Mode
from vedaclass.school.models import Pupil, SchoolClass

WEEKS = 5
QUIZ_LENGTH = 8
# By a starter question's right answer, the likeliest first. Some deserve to be overruled.
_TYPED_MISTAKES = {
    "Neptune": ("Pluto", "Uranus"),
    "The Pole Star": ("Sirius", "the one in the north"),
    "An orbit": ("a circle", "an ellipse"),
    "A meteorite": ("a meteor", "a comet"),
    "Armstrong": ("Gagarin", "Aldrin"),
    "Нептун": ("Плутон", "Уран"),
    "Полярная звезда": ("Сириус", "Северная звезда"),
    "Орбита": ("круг", "эллипс"),
    "Метеорит": ("метеор", "комета"),
    "Армстронг": ("Гагарин", "Леонов"),
}


def days_ago(days: int, hour: int) -> datetime:
    day = timezone.localdate() - timedelta(days=days)
    return timezone.make_aware(datetime.combine(day, time(hour)))


class Weeks:
    """Gathers unsaved `answers`. They are the same each time, but for their dates."""

    def __init__(self, school_class: SchoolClass, questions: Sequence[BankQuestion]) -> None:
        self.school_class, self.chance = school_class, Random(1961)
        self.answers: list[Answer] = []
        self._asked = {each: Asked.of(each) for each in questions}
        self._difficulty = {each: self.chance.gauss(0, 1) for each in questions}
        self._skill = {pupil: self.chance.gauss(0, 0.7) for pupil in school_class.roll()}
        self._met: Counter[tuple[Pupil | str, BankQuestion]] = Counter()

    def quiz(self, pupils: Sequence[Pupil], questions: Sequence[BankQuestion], ago: int) -> None:
        self._begin(Answer.Source.QUIZ, days_ago(ago, 10))
        present = [pupil for pupil in pupils if self.chance.random() < 0.9]
        for question in self.chance.sample(questions, QUIZ_LENGTH):
            for pupil in present:
                self._answer(pupil, question)

    def game(self, teams: Sequence[str], questions: Sequence[BankQuestion], ago: int) -> None:
        self._begin(Answer.Source.GAME, days_ago(ago, 11))
        for turn, question in enumerate(self.chance.sample(questions, len(questions))):
            answer = self._answer(teams[turn % len(teams)], question)
            answer.given, answer.silent, answer.nearly = "", False, False  # Said aloud.

    def practice(self, pupil: Pupil, questions: Sequence[BankQuestion], ago: int) -> None:
        self._begin(Answer.Source.PRACTICE, days_ago(ago, self.chance.randint(15, 19)))
        least_met = sorted(questions, key=lambda question: self._met[pupil, question])
        waiting = least_met[: LENGTHS[Mode.QUIZ]]
        for attempt in (1, 2):
            answers = {question: self._answer(pupil, question) for question in waiting}
            for answer in answers.values():
                answer.details = {"mode": Mode.QUIZ, "try": attempt}
            waiting = [question for question, answer in answers.items() if not answer.right]

    def _begin(self, source: Answer.Source, at: datetime) -> None:
        self._source, self._at = source, at
        self._session_key = secrets.token_hex(10)

    def _answer(self, who: Pupil | str, question: BankQuestion) -> Answer:
        self._at += timedelta(seconds=self.chance.randint(3, 12))
        weeks_in = WEEKS - (timezone.now() - self._at).days / 7
        skill = self._skill[who] if isinstance(who, Pupil) else 0.3
        edge = skill + 0.25 * weeks_in + 0.6 * self._met[who, question] - self._difficulty[question]
        right = self.chance.random() < 1 / (1 + math.exp(-edge))
        self._met[who, question] += 1
        given = (
            solution(question.plain(), 0).answer if right else _wrong_answer(question, self.chance)
        )
        answer = Answer(
            teacher_id=self.school_class.teacher_id,
            school_class=self.school_class,
            pupil=who if isinstance(who, Pupil) else None,
            team=who if isinstance(who, str) else "",
            asked=self._asked[question],
            given=given,
            right=right,
            nearly=not right and _is_nearly(question, given),
            silent=not given,
            signed_in=isinstance(who, Pupil),
            source=self._source,
            session_key=self._session_key,
            at=self._at,
        )
        self.answers.append(answer)
        return answer


def _wrong_answer(stored: BankQuestion, chance: Random) -> str:
    """A class shares its mistakes, so the first of them is the commonest."""
    question, language = stored.plain(), stored.question_set.language
    if kind_of(question).judged:
        mistakes = list(_TYPED_MISTAKES.get(question.right[0], ()))
    else:
        misses = kind_of(question).near_misses(question, 0)
        marks = (mark(question, 0, each, language=language) for each in misses)
        mistakes = [each.answer for each in marks if not each.right]
    if not mistakes or chance.random() < 0.08:
        return ""
    return chance.choices(mistakes, [0.4**place for place in range(len(mistakes))])[0]


def _is_nearly(stored: BankQuestion, given: str) -> bool:
    is_typed = bool(given) and kind_of(stored).judged
    return is_typed and marker_for(stored, None).mark(0, [given]).nearly
