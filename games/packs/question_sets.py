"""A question set in a pack. The teacher's overrules stay behind: they hold what pupils typed."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import pgettext

from games.packs.fields import Entry, Fields, InvalidEntry, heading_of, validate_heading
from quiz.bank.models import BankQuestion, QuestionSet
from quiz.bank.names import count_in_words
from quiz.kinds.registry import faults, kind_of
from quiz.questions import MOST_ANSWERS, Kind, Option, Question
from quiz.wording import fault_text
from vedaclass.school.models import Teacher

MODEL, COUNTED = QuestionSet, "questions"
MOST_QUESTIONS = 20_000
_LONGEST_SOURCE = 1000


def serialize(question_set: QuestionSet, teacher: Teacher) -> Entry:
    questions = question_set.questions.iterator()
    return with_questions(heading_of(vars(question_set)), questions, question_set.tolerant)


def with_questions(heading: Entry, questions: Iterable[BankQuestion], tolerant: bool) -> Entry:
    rows = [{**each.plain().to_json(ids=False), "source": each.source} for each in questions]
    return {**heading, "tolerant": tolerant, "questions": rows}


def validate(fields: Fields) -> Entry:
    questions = fields.parts("questions", MOST_QUESTIONS, pgettext("in a pack", "question"))
    heading = {**validate_heading(fields), "tolerant": fields.flag("tolerant")}
    return {**heading, "questions": list(map(_question, questions))}


def _question(fields: Fields) -> Entry:
    options = fields.parts("options", MOST_ANSWERS, pgettext("in a pack", "option"))
    question = Question(
        Kind(fields.one_of("kind", list(Kind))),
        fields.lines("text"),
        tuple(Option(o.line("text"), o.flag("right", True), o.line("match")) for o in options),
        tolerance=fields.number("tolerance") or 0.0,
        explanation=fields.lines("explanation"),
        picture=fields.picture("picture"),
        verbatim=fields.flag("verbatim"),
        **{name: fields.line(name) for name in ("unit", "topic", "age", "picture_description")},
    )
    if found := faults(question):
        raise InvalidEntry(fields.place, fault_text(found[0]))
    # Marking relies on this.
    if not kind_of(question).has_wrong_options and not all(
        option.right for option in question.options if option.text
    ):
        raise fields.wrong("right")
    return {**question.to_json(ids=False), "source": fields.lines("source", _LONGEST_SOURCE)}


def add(entry: Entry, teacher: Teacher) -> QuestionSet:
    question_set = QuestionSet.objects.create(
        owner=teacher, tolerant=entry["tolerant"], **heading_of(entry)
    )
    rows = (
        BankQuestion(question_set=question_set, position=position, **question)
        for position, question in enumerate(entry["questions"])
    )
    BankQuestion.objects.bulk_create(rows, batch_size=500)
    return question_set


def comparable(entry: Entry) -> Any:
    return entry["tolerant"], entry["questions"]


def summary(entry: Entry) -> str:
    return count_in_words(len(entry["questions"]))
