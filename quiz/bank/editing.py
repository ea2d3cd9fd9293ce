"""Saving questions from the editor, or over stored ones from a file."""

from collections.abc import Sequence

from django.utils import timezone
from django.utils.translation import gettext

from quiz.asking.marking import keeps_answer
from quiz.asking.models import Overrule
from quiz.bank.models import BankQuestion, QuestionSet
from quiz.bank.stocking import add_questions, in_turns, next_position
from quiz.judging import answer_key
from quiz.questions import Kind, Question
from vedaclass.database import writing
from vedaclass.school.content import LONGEST_TITLE
from vedaclass.school.models import Teacher


def add(question_set: QuestionSet, question: Question) -> BankQuestion:
    """At the end of the set. Sent twice, it is stored once."""
    with writing():
        alike = question_set.questions.filter(text=question.text)
        if same := next((each for each in alike if each.plain() == question), None):
            return same
        question_set.touch()
        position = next_position(question_set)
        return question_set.questions.create(position=position, **question.to_json())


def take_from_bin(teacher: Teacher, pk: int) -> bool:
    """Brings back her question, and its set, if they are in the bin. Says whether they were."""
    binned = QuestionSet.objects.binned_by(teacher).filter(questions=pk).first()
    if binned is None:
        return False
    home = binned.taken_from or binned
    with writing():
        binned.questions.filter(pk=pk).update(question_set=home)
        QuestionSet.objects.filter(pk=home.pk).update(deleted_at=None)
        if not binned.questions.exists():
            binned.delete()
    return True


def rewrite(stored: BankQuestion, question: Question) -> BankQuestion:
    with writing():
        _overwrite([(stored, question)])
        stored.question_set.touch()
    return stored


def rewrite_all(question_set: QuestionSet, pairs: Sequence[tuple[BankQuestion, Question]]) -> None:
    """As `rewrite`, but the earlier versions go to the bin first, as a set of their own."""
    if not pairs:
        return
    title = gettext("Before the import: %(title)s") % {"title": question_set.title}
    earlier = QuestionSet(
        owner=question_set.owner,
        title=title[:LONGEST_TITLE],
        language=question_set.language,
        deleted_at=timezone.now(),
    )
    add_questions(earlier, (stored.plain() for stored, _ in pairs))
    for some in in_turns(pairs):
        with writing():
            _overwrite(some)


def _overwrite(pairs: Sequence[tuple[BankQuestion, Question]]) -> None:
    """Overrules were given against the old key, and go when the new one contradicts them."""
    by_pk = {stored.pk: (stored.plain(), question) for stored, question in pairs}
    for overrule in Overrule.objects.filter(question__in=by_pk):
        old, new = by_pk[overrule.question_id]
        if not keeps_answer(old, new) or answer_key(overrule.given) in map(answer_key, new.right):
            overrule.delete()
    for stored, question in pairs:
        vars(stored).update(question.to_json())
        stored.save(update_fields=question.to_json())


def mark_all(question_set: QuestionSet, *, verbatim: bool) -> None:
    with writing():
        question_set.questions.filter(kind=Kind.TEXT).update(verbatim=verbatim)
        question_set.touch()
