"""`{% load sets %}`: a question with its key, for a teacher's lists."""

from dataclasses import replace
from functools import partial
from typing import Any

from django import template

from quiz.bank.names import AGES, count_in_words
from quiz.kinds.display import show_text
from quiz.kinds.templatetags.asking import macro
from quiz.questions import Question

register = template.Library()
register.filter("questions_in_words", count_in_words)
register.filter("show_passage", lambda text: show_text(text, every_line=True))
register.filter("without_passage", lambda question: replace(question, passage=""))
register.simple_tag(partial(macro, "compared"), name="what_was_compared")


@register.simple_tag
def question_summary(question: Question, language: str = "", address: str = "") -> Any:
    return macro("summary", question, language, address, AGES.get(question.age))
