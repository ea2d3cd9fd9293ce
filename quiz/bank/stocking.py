"""Filling a teacher's sets from plain questions. A question that a set has is never added again."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from typing import TypeVar

from django.db.models import Max, QuerySet
from django.utils.translation import gettext

from quiz.asking.models import Asked, Overrule
from quiz.bank.models import BankQuestion, QuestionSet
from quiz.formats import fingerprint
from quiz.judging import answer_key
from quiz.questions import Kind, Question
from vedaclass.database import writing
from vedaclass.school.content import LONGEST_TITLE
from vedaclass.school.models import Teacher

Row = TypeVar("Row")

_AT_ONCE = 200


def make_set(
    teacher: Teacher,
    title: str,
    language: str,
    questions: Iterable[Question],
    description: str = "",
) -> QuestionSet:
    """A question's `picture` is the name of a stored picture, or empty."""
    question_set = QuestionSet(
        owner=teacher, title=title[:LONGEST_TITLE], language=language, description=description
    )
    add_questions(question_set, questions)
    return question_set


def add_questions(question_set: QuestionSet, questions: Iterable[Question]) -> int:
    """Appends those that the set lacks, and says how many. An unsaved set is saved with them."""
    rows = [BankQuestion(**each.to_json()) for each in lacking(question_set, questions)]
    with writing():
        question_set.save(update_fields=["changed_at"] if question_set.pk else None)
    for position, row in enumerate(rows, next_position(question_set)):
        row.question_set, row.position = question_set, position
    for some in in_turns(rows):
        with writing():
            BankQuestion.objects.bulk_create(some)
    return len(rows)


def in_turns(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    """Few enough to write at once, so that a class that is playing gets the lock in between."""
    return (rows[at : at + _AT_ONCE] for at in range(0, len(rows), _AT_ONCE))


def lacking(question_set: QuestionSet | None, questions: Iterable[Question]) -> list[Question]:
    """Each question once, unless the set has it."""
    stored = question_set.questions.iterator() if question_set and question_set.pk else ()
    seen = {identity(each.plain()) for each in stored}
    new = []
    for question in questions:
        if (mark := identity(question)) not in seen:
            seen.add(mark)
            new.append(question)
    return new


def next_position(question_set: QuestionSet) -> int:
    last: int | None = question_set.questions.aggregate(last=Max("position"))["last"]
    return 0 if last is None else last + 1


def report_of(added: int, offered: int) -> str:
    report = gettext("Questions added: %(count)s.") % {"count": added}
    if added < offered:
        report += " " + gettext("Already in the set: %(count)s.") % {"count": offered - added}
    return report


def free_title(teacher: Teacher, title: str) -> str:
    """The title, with a number after it if she has a set of that name."""
    taken = set(QuestionSet.objects.owned_by(teacher).values_list("title", flat=True))
    marks = chain([""], (f" ({number})" for number in count(2)))
    titles = (title[: LONGEST_TITLE - len(mark)] + mark for mark in marks)
    return next(each for each in titles if each not in taken)


def make_set_of_missed(teacher: Teacher, title: str, missed: Iterable[Asked]) -> QuestionSet:
    """The questions as they were asked, in the order given. There must be at least one.

    A set has one language, which is that of most of them. Her overrules go with the questions.
    """
    asked = list(missed)
    languages = [each.language for each in asked]
    language = max(dict.fromkeys(languages), key=languages.count)
    typed = [each.question_id for each in asked if each.plain().kind is Kind.TEXT]
    forgiving = BankQuestion.objects.filter(pk__in=typed, question_set__tolerant=True)
    made = QuestionSet(owner=teacher, title=title[:LONGEST_TITLE], language=language)
    made.tolerant = bool(typed) and forgiving.count() == len(set(typed))
    add_questions(made, (each.plain() for each in asked))
    carry_overrules(teacher, BankQuestion.objects.filter(asked__in=asked), made)
    return made


def carry_overrules(
    teacher: Teacher, originals: QuerySet[BankQuestion], question_set: QuestionSet
) -> None:
    """To the set's copies of these questions. What she has ruled on a copy itself stands."""
    hers = Overrule.objects.filter(teacher=teacher)
    carried = list(hers.filter(question__in=originals).select_related("question"))
    alike = question_set.questions.filter(text__in={each.question.text for each in carried})
    copies = {identity(each.plain()): each for each in alike}
    with writing():
        ruled = {
            (each.question_id, answer_key(each.given)) for each in hers.filter(question__in=alike)
        }
        for each in carried:
            copy = copies.get(identity(each.question.plain()))
            if copy and (copy.pk, answer_key(each.given)) not in ruled:
                ruled.add((copy.pk, answer_key(each.given)))
                copy.overrules.create(teacher=teacher, given=each.given, right=each.right)


def identity(question: Question) -> str:
    """Equal for questions that a set holds only once."""
    return fingerprint(question, question.picture.encode())
