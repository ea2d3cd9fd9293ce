"""Marking a stored question as one teacher would: with her overrules, against the set's answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from quiz.bank.models import Answer, Asked, BankQuestion, Overrule
from quiz.marking import Mark, Problem, Unreadable, mark
from quiz.questions import Kind, Question
from quiz.vocabulary import asks_for_a_form, other_translations
from vedaclass.database import writing
from vedaclass.language import fold
from vedaclass.school.models import Teacher

TYPED = (Kind.TEXT, Kind.NUMBER)

_PROBLEMS = {
    Problem.EMPTY: _("There is no answer yet."),
    Problem.INCOMPLETE: _("Part of the answer is still missing."),
    Problem.REPEATED: _("Each item can stand in one place only."),
    Problem.NOT_AN_OPTION: _("That is not one of the options."),
    Problem.NOT_A_NUMBER: _("The answer is a number, written in digits."),
    Problem.OTHER_UNIT: _("The answer is needed in the unit shown beside the box."),
    Problem.TOO_LONG: _("That answer is too long."),
}


def explain(error: Unreadable) -> str:
    """Why what was sent is no answer yet, in words that suit a pupil, a team or a teacher."""
    return str(_PROBLEMS[error.code])


@dataclass(frozen=True)
class Marker:
    """Prepared once for a question; marking then touches no database."""

    question: Question
    language: str
    # By folded answer.
    overrules: Mapping[str, bool] = field(default_factory=dict)
    rivals: frozenset[str] = frozenset()
    # The set's choice to forgive slips.
    tolerant: bool = False

    @cached_property
    def _as_meant(self) -> tuple[Question, list[str]]:
        if asks_for_a_form(self.question):
            return replace(self.question, verbatim=True), []
        return self.question, other_translations(self.question)

    def mark(self, seed: int | str, given: Sequence[str]) -> Mark:
        """`given` is `request.POST.getlist("given")`. Raises `Unreadable`: see `explain`."""
        question, also = self._as_meant
        marked = mark(
            question, seed, given, language=self.language, also_accepted=also, rivals=self.rivals
        )
        if self.overrules and (right := self.overrules.get(fold(marked.answer))) is not None:
            return replace(marked, right=right)
        return marked


def marker_for(question: BankQuestion | Asked, teacher: Teacher | int | None) -> Marker:
    if isinstance(question, Asked):
        return prepare(question.plain(), question.language, question.question_id, teacher)
    return prepare(question.plain(), question.question_set.language, question.pk, teacher)


def prepare(
    question: Question, language: str, question_id: int | None, teacher: Teacher | int | None
) -> Marker:
    """For a wording kept elsewhere; `question_id` is the bank's question that it came from."""
    if question_id is None or question.kind not in TYPED:
        return Marker(question, language)
    hers = Overrule.objects.filter(question=question_id, teacher=teacher) if teacher else ()
    overrules = {fold(each.given): each.right for each in hers}
    forgiving = question.kind is Kind.TEXT and not question.verbatim
    return Marker(question, language, overrules, _rivals(question_id) if forgiving else frozenset())


def _rivals(question_id: int) -> frozenset[str]:
    in_its_set = BankQuestion.objects.filter(question_set__questions=question_id)
    return answers_of(in_its_set.exclude(pk=question_id))


def answers_of(questions: QuerySet[BankQuestion]) -> frozenset[str]:
    """Every worded answer, right or wrong. A slip that makes one of them is not forgiven."""
    worded = questions.exclude(kind__in=(Kind.TRUEFALSE, Kind.NUMBER))
    others = worded.order_by().values_list("options", flat=True)
    texts = (option[side] for options in others for option in options for side in ("text", "match"))
    return frozenset(filter(None, texts))


def overrule(answer: Answer, right: bool) -> list[Answer]:
    """Corrects this result and the equal ones of its occasion, and returns those that changed.

    A typed answer is remembered for the teacher.
    """
    with writing():
        changed = [each for each in _equal_answers(answer) if each.right != right]
        Answer.objects.filter(pk__in=[each.pk for each in changed]).update(right=right)
        for each in (answer, *changed):
            each.right = right
        asked = answer.asked
        if asked.question_id is not None:
            remember(asked.plain(), asked.question_id, answer.teacher_id, answer.given, right)
    return changed


def take_back_overrule(answer: Answer, before: bool) -> None:
    """The result, the equal ones and what is remembered are again as they were `before`."""
    overrule(answer, before)
    asked = answer.asked
    if asked.plain().kind in TYPED and fold(answer.given):
        unaided = marker_for(asked, None).mark(0, [answer.given])
        if unaided.right == before:
            _forget(asked.question_id, answer.teacher_id, fold(answer.given))


def remember(question: Question, question_id: int, teacher: int, given: str, right: bool) -> None:
    key = fold(given)
    if not key or question.kind not in TYPED:
        return
    with writing():
        stored = BankQuestion.objects.filter(pk=question_id).first()
        if stored is None or not keeps_answer(question, stored.plain()):
            return
        _forget(question_id, teacher, key)
        # One slip of her finger must not make the key itself wrong for every later class.
        if key not in map(fold, (*question.right, *stored.plain().right)):
            stored.overrules.create(teacher_id=teacher, given=given, right=right)


def keeps_answer(old: Question, new: Question) -> bool:
    """Whether an overrule given against the old wording still says anything of the new."""
    return new.kind in TYPED and not set(map(fold, old.right)).isdisjoint(map(fold, new.right))


def _forget(question_id: int | None, teacher: int, key: str) -> None:
    hers = Overrule.objects.filter(question=question_id, teacher=teacher)
    hers.filter(pk__in=[each.pk for each in hers if fold(each.given) == key]).delete()


def _equal_answers(answer: Answer) -> list[Answer]:
    together = Answer.objects.filter(
        teacher=answer.teacher_id, occasion=answer.occasion, asked=answer.asked_id
    )
    if not answer.given:  # Said aloud: nobody knows what was equal to it.
        return list(together.filter(pk=answer.pk))
    same = fold if answer.asked.plain().kind in TYPED else str
    key = same(answer.given)
    return [each for each in together if same(each.given) == key]
