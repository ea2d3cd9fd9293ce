from quiz.bank import starter
from quiz.bank.models import BankQuestion, QuestionSet
from quiz.faults import tidy
from quiz.kinds.registry import faults
from tests.quiz.bank.questions import plain


def test_every_starter_question_would_pass_the_editor(db):
    questions = [each.plain() for each in BankQuestion.objects.all()]
    assert len(questions) > 300
    assert [each.text for each in questions if faults(tidy(each))] == []


def test_loading_again_mends_by_key_and_leaves_copies_alone(owner):
    original = QuestionSet.objects.starter().first()
    written, pks = plain(original), list(original.questions.values_list("pk", flat=True))
    copy = original.copy_for(owner)
    BankQuestion.objects.filter(question_set__in=[original, copy]).update(text="Changed")
    original.questions.create(key="withdrawn", kind="text", text="Old")
    starter.load()
    assert plain(original) == written
    assert list(original.questions.values_list("pk", flat=True)) == pks
    assert {each.text for each in plain(copy)} == {"Changed"}
