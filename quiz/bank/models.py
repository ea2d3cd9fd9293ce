from dataclasses import fields
from itertools import islice
from typing import ClassVar, Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from quiz.questions import Question
from vedaclass.database import writing
from vedaclass.school.content import Content, ContentQuerySet
from vedaclass.school.models import SchoolClass, Teacher

_PLAIN = [field.name for field in fields(Question)]
_COPIED_AT_ONCE = 200


class QuestionSet(Content):
    # Deleted questions wait in the bin as a set of their own, and keep their results.
    taken_from = models.ForeignKey(
        "self", models.CASCADE, null=True, editable=False, related_name="+"
    )
    # A slip, another form or another order counts as right, except in word-for-word questions.
    tolerant = models.BooleanField(default=False, editable=False)

    objects: ClassVar[ContentQuerySet["QuestionSet"]] = ContentQuerySet.as_manager()  # type: ignore[assignment]

    class Meta(Content.Meta):
        abstract = False
        verbose_name = _("question set")
        verbose_name_plural = _("question sets")

    def copy_for(self, teacher: Teacher) -> Self:
        """Call it outside `writing()`: it writes in batches, so a class can play in between."""
        rows = iter(list(self.questions.values("pk", *_PLAIN, "position", "source")))
        hers = self.questions.filter(overrules__teacher=teacher)
        ruled = list(hers.values_list("pk", "overrules__given", "overrules__right"))
        with writing():
            copy = super().copy_for(teacher)
            # It waits in the bin until it is whole, so that nobody is offered half a set.
            QuestionSet.objects.filter(pk=copy.pk).update(deleted_at=timezone.now())
        copies: dict[int, BankQuestion] = {}
        while batch := {
            row.pop("pk"): BankQuestion(question_set=copy, **row)
            for row in islice(rows, _COPIED_AT_ONCE)
        }:
            with writing():
                BankQuestion.objects.bulk_create(batch.values())
            copies |= batch
        with writing():
            for pk, given, right in ruled:
                if pk in copies:
                    copies[pk].overrules.create(teacher=teacher, given=given, right=right)
            copy.save(update_fields=["deleted_at"])
        return copy


class BankQuestionQuerySet(models.QuerySet["BankQuestion"]):
    def missed_by(self, school_class: SchoolClass) -> list["BankQuestion"]:
        """Those of these questions that the class or its teams got wrong, the worst first.

        A question that its teacher may no longer see is left out.
        """
        worst_first = school_class.answers.missed_question_ids()
        visible = QuestionSet.objects.visible_to(school_class.teacher)
        hers = self.filter(question_set__in=visible).select_related("question_set")
        found = hers.in_bulk(worst_first)
        return [found[pk] for pk in worst_first if pk in found]


class BankQuestion(models.Model):
    """A stored question. `plain()` is what gets asked, marked and exported."""

    question_set = models.ForeignKey(QuestionSet, models.CASCADE, related_name="questions")
    key = models.CharField(max_length=60, blank=True)
    position = models.PositiveIntegerField(default=0)
    kind = models.CharField(max_length=10)
    text = models.TextField()
    options = models.JSONField(default=list)
    tolerance = models.FloatField(default=0)
    unit = models.TextField(blank=True)
    explanation = models.TextField(blank=True)
    topic = models.TextField(blank=True)
    age = models.CharField(max_length=5, blank=True)
    picture = models.CharField(max_length=32, blank=True)
    picture_description = models.TextField(blank=True)
    verbatim = models.BooleanField(default=False)
    source = models.TextField(blank=True)

    objects = BankQuestionQuerySet.as_manager()

    class Meta:
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return self.text

    def plain(self) -> Question:
        return Question.from_json({name: getattr(self, name) for name in _PLAIN})
