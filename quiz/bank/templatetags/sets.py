"""`{% load sets %}`: a question with its key, for a teacher's lists."""

from typing import Any

from django import template

from quiz.bank.names import AGES, KINDS, count_in_words
from quiz.formats.parsing.numbers import written
from quiz.questions import Question

register = template.Library()
register.filter("questions_in_words", count_in_words)


@register.inclusion_tag("bank/summary.html")
def question_summary(question: Question, language: str = "", address: str = "") -> dict[str, Any]:
    return {
        "question": question,
        "language": language,
        "address": address,
        "kind": KINDS[question.kind],
        "age": AGES.get(question.age),
        "tolerance": written(question.tolerance) if question.tolerance else "",
    }


@register.inclusion_tag("bank/compared.html")
def what_was_compared(question: Question, language: str = "") -> dict[str, Any]:
    """For a list that gives only the key: "Which is larger?" says nothing without its options."""
    return {"options": question.compared, "language": language}
