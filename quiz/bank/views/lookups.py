"""Finding what a request names, among what its teacher may see."""

import re

from django.http import HttpRequest, QueryDict
from django.shortcuts import get_object_or_404

from quiz.bank.models import BankQuestion, QuestionSet
from vedaclass.school.access import teacher_of


def numbers_in(sent: QueryDict, name: str) -> list[int]:
    return [int(value) for value in sent.getlist(name) if re.fullmatch("[0-9]{1,15}", value)]


def question_or_404(request: HttpRequest, pk: int) -> BankQuestion:
    visible = QuestionSet.objects.visible_to(teacher_of(request))
    questions = BankQuestion.objects.filter(question_set__in=visible)
    return get_object_or_404(questions.select_related("question_set"), pk=pk)
