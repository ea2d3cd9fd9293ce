"""Which set a file's questions go to. The same file finds the same set again."""

import re
from collections import Counter
from collections.abc import Sequence

from django.utils.translation import get_language, gettext

from quiz.bank.importing.changes import as_shown
from quiz.bank.models import BankQuestion, QuestionSet
from quiz.formats import Reading
from quiz.kinds.registry import kind_of
from quiz.questions import Question
from vedaclass.language.letters import is_cyrillic
from vedaclass.school.models import Teacher

_SAMPLE = 50


def suggested_set(teacher: Teacher, reading: Reading) -> QuestionSet:
    """The teacher's set that this file was imported into before, or else a new one, unsaved."""
    title = reading.title or gettext("Imported questions")
    earlier = _earlier_set(teacher, reading.questions[:_SAMPLE], reading.title)
    sets = QuestionSet.objects
    return earlier or sets.build(teacher, sets.free_title(teacher, title), language_of(reading))


def language_of(reading: Reading) -> str:
    drafts = [each.draft for each in reading.skipped[:_SAMPLE] if each.draft]
    # A word and its translation are read out in the language of the side that is asked.
    texts = [
        each.text if kind_of(each).is_translation(each) else " ".join([each.text, *each.right])
        for each in reading.questions[:_SAMPLE] + drafts
    ]
    worded = [text for text in texts if re.search(r"[^\W\d_]{2}", text)]
    if not worded:
        return get_language()
    return "ru" if 2 * sum(map(is_cyrillic, worded)) > len(worded) else "en"


def _earlier_set(teacher: Teacher, sample: Sequence[Question], title: str) -> QuestionSet | None:
    """The set with most of the sample, whatever their keys, or with its title and one of them."""
    owned = QuestionSet.objects.owned_by(teacher).filter(archived=False)
    alike = BankQuestion.objects.filter(question_set__in=owned, text__in={q.text for q in sample})
    wanted = set(map(as_shown, sample))
    held = {(each.question_set_id, as_shown(each.plain())) for each in alike.iterator()}
    shares = Counter(pk for pk, mark in held if mark in wanted)
    likely = [
        each
        for each in owned.filter(pk__in=shares).order_by("pk")
        if each.title == title or 2 * shares[each.pk] > len(wanted)
    ]
    return max(likely, key=lambda each: (each.title == title, shares[each.pk]), default=None)
