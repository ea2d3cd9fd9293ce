"""A set's questions, a page at a time."""

import re
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Count, Q

from quiz.bank.models import BankQuestion, QuestionSet
from quiz.kinds.registry import kinds_where
from vedaclass.admin.search import patterns
from vedaclass.richtext.text import readable

PAGE = 50


def listing(question_set: QuestionSet, words: str, page_number: str | None) -> dict[str, Any]:
    """A question keeps its number in the whole set, also among search results."""
    numbered, total = _numbered(question_set, words)
    page = Paginator(numbered, PAGE).get_page(page_number)
    stored = BankQuestion.objects.in_bulk([pk for _, pk in page])
    kinds = kinds_where(lambda kind: kind.follows_strictness)
    typed = question_set.questions.filter(kind__in=kinds).aggregate(
        typed=Count("pk"), word_for_word=Count("pk", filter=Q(verbatim=True))
    )
    return {
        **typed,
        "words": words,
        "page": page,
        "total": total,
        "rows": [(number, pk, stored[pk].plain()) for number, pk in page if pk in stored],
    }


def _numbered(question_set: QuestionSet, words: str) -> tuple[list[tuple[int, int]], int]:
    wanted = [re.compile(pattern) for pattern in patterns(words)]
    if not wanted:
        everything = list(enumerate(question_set.questions.values_list("pk", flat=True), 1))
        return everything, len(everything)
    # Not in SQL: stored JSON spells Cyrillic as escapes.
    rows = question_set.questions.values_list(
        "pk", "options", "text", "topic", "explanation", "passage"
    )
    found = []
    for number, (pk, options, *texts) in enumerate(rows, 1):
        sides = (option[side] for option in options for side in ("text", "match"))
        text = " ".join(map(readable, [*texts, *sides]))
        if all(pattern.search(text) for pattern in wanted):
            found.append((number, pk))
    return found, len(rows)


def number_of(question: BankQuestion) -> int:
    earlier = Q(position__lt=question.position) | Q(position=question.position, pk__lt=question.pk)
    return question.question_set.questions.filter(earlier).count() + 1


def address_in_set(question: BankQuestion) -> str:
    page = (number_of(question) - 1) // PAGE + 1
    return f"{question.question_set.get_absolute_url()}?page={page}#question-{question.pk}"
