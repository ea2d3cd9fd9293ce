from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import IntegrityError, connection
from django.utils import timezone

from quiz.asking.models import Asked
from quiz.bank.models import BankQuestion, QuestionSet
from tests.cast import make_class, make_set
from tests.quiz.bank.questions import RED, cards, log


def test_a_result_keeps_the_question_as_it_was_asked(owner, fifth):
    question = make_set(owner, "Sky", "en", [RED]).questions.get()
    answer = log(fifth, question, False)
    assert Asked.of(question) == answer.asked
    question.text = "Which planet is blue?"
    question.save()
    assert Asked.of(question) != answer.asked
    question.question_set.delete()
    assert fifth.answers.get().asked.plain() == RED


def test_a_double_tap_counts_once(owner, fifth):
    question = make_set(owner, "Sky", "en", [RED]).questions.get()
    log(fifth, question, True, number=1)
    with pytest.raises(IntegrityError):
        log(fifth, question, True, number=1)


def test_missed_questions_come_worst_first(owner, fifth):
    sky = make_set(owner, "Sky", "en", cards(6))
    half, once, twice, known, voided, theirs = sky.questions.all()
    for question, right in [(half, True), (half, False), (once, False), (known, True)]:
        log(fifth, question, right)
    log(fifth, twice, False, team="Comets")
    log(fifth, twice, False, pupil=fifth.pupils.first())
    log(fifth, voided, False, void=True)
    log(make_class(owner, name="6Б"), theirs, False)
    elsewhere = make_set(owner, "Other", "en", [RED]).questions.get()
    log(fifth, elsewhere, False)
    assert sky.questions.missed_by(fifth) == [twice, once, half]
    assert BankQuestion.objects.missed_by(fifth) == [twice, once, elsewhere, half]


@pytest.mark.parametrize("change", [{"shared": False}, {"deleted_at": timezone.now()}])
def test_a_missed_question_that_she_may_no_longer_see_is_not_asked(colleague, fifth, change):
    theirs = make_set(colleague, "Sky", "en", [RED])
    QuestionSet.objects.filter(pk=theirs.pk).update(shared=True)
    log(fifth, theirs.questions.get(), False)
    assert len(BankQuestion.objects.missed_by(fifth)) == 1
    QuestionSet.objects.filter(pk=theirs.pk).update(**change)
    assert BankQuestion.objects.missed_by(fifth) == []
    assert [each.plain() for each in fifth.answers.missed()] == [RED]


def test_the_upgrade_tells_helped_and_silent_practice_from_a_cancelled_answer(owner, fifth):
    question = make_set(owner, "Sky", "en", [RED]).questions.get()
    for source, void in (("practice", True), ("quiz", True), ("practice", False)):
        answer = log(fifth, question, False, void=void)
        fifth.answers.filter(pk=answer.pk).update(source=source, given="")
    migration = import_module("quiz.bank.migrations.0007_helped_is_not_void")
    migration.split(apps, SimpleNamespace(connection=connection))
    assert list(fifth.answers.order_by("pk").values_list("void", "helped", "silent")) == [
        (False, True, False),
        (True, False, False),
        (False, False, True),
    ]
