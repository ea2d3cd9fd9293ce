"""A teacher who has assigned a colleague's set gets her own copy when it stops being shared."""

from dataclasses import replace

from django.dispatch import receiver

from quiz.asking.models import Asked
from quiz.bank.models import QuestionSet
from quiz.practice.models import StoredSitting
from quiz.practice.session import PracticeSession
from vedaclass.school.models import Teacher
from vedaclass.school.signals import leaving_colleagues


@receiver(leaving_colleagues, sender=QuestionSet)
def keep_assignments(instance: QuestionSet, **kwargs: object) -> None:
    others = instance.assignments.standing().exclude(school_class__teacher=instance.owner_id)
    for teacher in Teacher.objects.filter(pk__in=others.values("school_class__teacher")):
        _hand_over(instance, teacher)


def _hand_over(original: QuestionSet, teacher: Teacher) -> None:
    """The teacher's assignments, sessions and results move to the copy."""
    title = QuestionSet.objects.free_title(teacher, original.title)
    copy = original.copy_for(teacher)
    copy.title = title
    copy.save(update_fields=["title"])
    ids = (each.questions.values_list("pk", flat=True) for each in (original, copy))
    twins = dict(zip(*ids, strict=True))
    answered = Asked.objects.filter(question__question_set=original, answers__teacher=teacher)
    for asked in answered.distinct():
        twin = Asked.of_plain(asked.plain(), asked.language, twins[asked.question_id or 0])
        asked.answers.filter(teacher=teacher).update(asked=twin)
    assignments = original.assignments.filter(school_class__teacher=teacher)
    places = list(StoredSitting.objects.filter(assignment__in=assignments))
    for place in places:
        place.state = _moved(PracticeSession.from_json(place.state).keeping(twins), twins).to_json()
    StoredSitting.objects.bulk_update(places, ["state"])
    assignments.update(question_set=copy)


def _moved(session: PracticeSession, twins: dict[int, int]) -> PracticeSession:
    verdict = session.verdict
    return replace(
        session,
        queue=tuple(replace(each, question=twins[each.question]) for each in session.queue),
        results=tuple(replace(each, question=twins[each.question]) for each in session.results),
        verdict=verdict and replace(verdict, question=twins[verdict.question]),
    )
