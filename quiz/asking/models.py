"""One log for games, quizzes and practice. It knows a game only by the name of the occasion."""

import hashlib
import json
from typing import Self

from django.db import models
from django.db.models import Count, Q
from django.utils import timezone

from quiz.bank.models import BankQuestion
from quiz.questions import Question
from vedaclass.school.models import Pupil, SchoolClass, Teacher


class Asked(models.Model):
    """A question as it was asked. Editing or deleting the original never changes it."""

    question = models.ForeignKey(BankQuestion, models.SET_NULL, null=True, related_name="asked")
    digest = models.CharField(max_length=64, unique=True)
    language = models.CharField(max_length=2)
    wording = models.JSONField()

    class Meta:
        app_label = "bank"

    def __str__(self) -> str:
        return str(self.wording["text"])

    @classmethod
    def of(cls, question: BankQuestion) -> Self:
        return cls.of_plain(question.plain(), question.question_set.language, question.pk)

    @classmethod
    def of_plain(cls, question: Question, language: str, question_id: int | None = None) -> Self:
        wording = question.to_json()
        digest = hashlib.sha256(json.dumps([question_id, language, wording]).encode()).hexdigest()
        rest = {"question_id": question_id, "language": language, "wording": wording}
        return cls.objects.get_or_create(digest=digest, defaults=rest)[0]

    def plain(self) -> Question:
        return Question.from_json(self.wording)


class AnswerQuerySet(models.QuerySet["Answer"]):
    def counted(self) -> Self:
        """Neither cancelled nor helped."""
        return self.filter(void=False, helped=False)

    def missed_question_ids(self) -> list[int]:
        """Questions still in the bank that were answered wrongly, the worst first."""
        kept = self.filter(
            asked__question__isnull=False, asked__question__question_set__deleted_at=None
        )
        return kept._worst_first("asked__question")

    def missed(self) -> list[Asked]:
        """Whatever was answered wrongly, as it was asked, the worst first."""
        worst_first = self._worst_first("asked")
        asked = Asked.objects.in_bulk(worst_first)
        return [asked[pk] for pk in worst_first]

    def _worst_first(self, field: str) -> list[int]:
        tally = (
            self.counted()
            .order_by(field)
            .values_list(field)
            .annotate(misses=Count("pk", filter=Q(right=False)), answers=Count("pk"))
            .filter(misses__gt=0)
        )
        return [row[0] for row in sorted(tally, key=lambda row: (-row[1] / row[2], -row[1]))]


class Answer(models.Model):
    """A pupil's or a team's. A team's counts towards what the class missed, not a pupil's."""

    class Source(models.TextChoices):
        GAME = "game"
        QUIZ = "quiz"
        PRACTICE = "practice"

    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="answers")
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, null=True, related_name="answers")
    pupil = models.ForeignKey(Pupil, models.CASCADE, null=True, related_name="answers")
    team = models.CharField(max_length=60, blank=True)
    asked = models.ForeignKey(Asked, models.PROTECT, related_name="answers")
    # As a person would read it. Empty when it was said aloud.
    given = models.TextField(blank=True)
    right = models.BooleanField()
    # The judge found a slip, another form or another order. It is not right unless she accepts it.
    nearly = models.BooleanField(default=False)
    # Was there and was asked, but sent nothing. It is not right.
    silent = models.BooleanField(default=False)
    # The pupil proved who they are, and did not only tap a name.
    signed_in = models.BooleanField(default=False)
    # Cancelled: undone, or of a question that the teacher struck out.
    void = models.BooleanField(default=False)
    # Given with help, so no result: a flash card, a half-shown drill, a second try after "nearly".
    helped = models.BooleanField(default=False)
    source = models.CharField(max_length=10, choices=Source)
    # Such as "table:12". With the slot it names one chance to answer, so a double tap counts once.
    occasion = models.CharField(max_length=40)
    slot = models.CharField(max_length=60)
    # The occasion's own notes, such as the options picked.
    details = models.JSONField(default=dict)
    at = models.DateTimeField(default=timezone.now)

    objects = AnswerQuerySet.as_manager()

    class Meta:
        app_label = "bank"
        constraints = [models.UniqueConstraint(fields=["occasion", "slot"], name="answered_once")]
        indexes = [
            models.Index(fields=["school_class", "at"]),
            # Its first column is always null, but without it SQLite prefers the index above.
            models.Index(
                fields=["school_class", "teacher", "at"],
                condition=Q(school_class=None),
                name="answered_with_no_class",
            ),
        ]

    def __str__(self) -> str:
        return self.given


class Overrule(models.Model):
    """A teacher's word on a typed answer, which stands from then on, for her alone."""

    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="+")
    question = models.ForeignKey(BankQuestion, models.CASCADE, related_name="overrules")
    given = models.TextField()
    right = models.BooleanField()

    class Meta:
        app_label = "bank"

    def __str__(self) -> str:
        return self.given
