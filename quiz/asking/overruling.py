"""The teacher's verdict over the marker's."""

from contextlib import suppress

from quiz.asking.marking import marker_for
from quiz.asking.models import Answer, AnswerQuerySet, Overrule
from quiz.bank.models import BankQuestion, keeps_answer
from quiz.judging import answer_key
from quiz.kinds.registry import kind_of
from quiz.marking import UnreadableAnswer, solution
from quiz.questions import Question
from vedaclass.database import writing

# In an answer's details: the verdict to go back to on Undo.
JUDGED = "judged"


def overrule(answer: Answer, right: bool) -> list[Answer]:
    """Corrects this result and the equal ones given with it, and returns those that changed.

    A typed answer is remembered for the teacher. Once she has ruled, it is no longer nearly right.
    """
    with writing():
        equal = _equal_answers(answer)
        changed = [each for each in equal if each.right != right]
        Answer.objects.filter(pk__in=[each.pk for each in equal]).update(right=right, nearly=False)
        for each in (answer, *changed):
            each.right, each.nearly = right, False
        asked = answer.asked
        if asked.question_id is not None:
            remember(asked.plain(), asked.question_id, answer.teacher_id, answer.given, right)
    return changed


def take_back_overrule(answer: Answer, before: bool) -> None:
    """The result, the equal ones and what is remembered are again as they were `before`."""
    asked, unaided = answer.asked, None
    if (kind := kind_of(asked.plain())).typed:
        # Said aloud, or taken by an older release that read it otherwise.
        with suppress(UnreadableAnswer):
            values = kind.values_of(asked.plain(), 0, answer.given)
            unaided = marker_for(asked, None).mark(0, values)
    with writing():
        overrule(answer, before)
        if unaided and unaided.right == before:
            _forget(asked.question_id, answer.teacher_id, answer_key(answer.given))
            equal = [each.pk for each in _equal_answers(answer)]
            Answer.objects.filter(pk__in=equal).update(nearly=unaided.nearly)
            answer.nearly = unaided.nearly


def overrule_until_undone(answer: Answer, right: bool) -> None:
    answer.details[JUDGED] = answer.right
    answer.save(update_fields=["details"])
    overrule(answer, right)


def undo_overrules(answers: AnswerQuerySet) -> None:
    for answer in answers.filter(details__has_key=JUDGED):
        take_back_overrule(answer, answer.details.pop(JUDGED))
        answer.save(update_fields=["details"])


def remember(question: Question, question_id: int, teacher: int, given: str, right: bool) -> None:
    key = answer_key(given)
    if not key or not kind_of(question).typed:
        return
    with writing():
        stored = BankQuestion.objects.filter(pk=question_id).first()
        if stored is None or not keeps_answer(question, stored.plain()):
            return
        _forget(question_id, teacher, key)
        # One slip of her finger must not make the key itself wrong for every later class.
        wordings = (question, stored.plain())
        keys = (text for each in wordings for text in (*each.right, solution(each, 0).answer))
        if key not in map(answer_key, keys):
            stored.overrules.create(teacher_id=teacher, given=given, right=right)


def _forget(question_id: int | None, teacher: int, key: str) -> None:
    stored = Overrule.objects.filter(question=question_id, teacher=teacher)
    stored.filter(pk__in=[each.pk for each in stored if answer_key(each.given) == key]).delete()


def _equal_answers(answer: Answer) -> list[Answer]:
    together = Answer.objects.filter(
        teacher=answer.teacher_id,
        activity=answer.activity_id,
        session_key=answer.session_key,
        asked=answer.asked_id,
    )
    if not answer.given:  # Said aloud: nobody knows what was equal to it.
        return list(together.filter(pk=answer.pk))
    same = answer_key if kind_of(answer.asked.plain()).typed else str
    key = same(answer.given)
    return [each for each in together if same(each.given) == key]
