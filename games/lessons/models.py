import math
from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.tables.host import Host, hosts
from games.tables.models import Table
from quiz.bank.models import QuestionSet
from quiz.practice.models import Assignment
from quiz.rounds.estimate import DISCUSSION, QUICK, SLOW
from quiz.rounds.models import Quiz
from vedaclass.rooms.models import Activity, Member, Room, Team
from vedaclass.school.content import LONGEST_TITLE
from vedaclass.school.models import Pupil, SchoolClass, Teacher

# Guesses at a class's pace.
GATHERING_MINUTES, SUMMARY_MINUTES = 3, 2
QUESTION_SECONDS = (QUICK + SLOW) / 2 + DISCUSSION
MORE_TIME = 5


class LessonPart(models.TextChoices):
    """In the order in which they come."""

    PLANNED = "planned", pgettext_lazy("lesson", "Planned")
    GATHERING = "gathering", pgettext_lazy("lesson", "Getting into teams")
    WARM_UP = "warm-up", pgettext_lazy("lesson", "Warm-up")
    GAME = "game", pgettext_lazy("lesson", "Game")
    RECAP = "recap", pgettext_lazy("lesson", "Recap quiz")
    SUMMARY = "summary", pgettext_lazy("lesson", "Summing up")


class WhenShort(models.TextChoices):
    CIRCLE = "circle", _("End it after a full circle")
    SAVE = "save", _("Save it for next time")


class Lesson(models.Model):
    """A plan, and how far it has got. Its results are in the answer log."""

    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="lessons")
    # A plan outlives its class. A lesson that has begun is erased with the class's room.
    school_class = models.ForeignKey(
        SchoolClass, models.SET_NULL, null=True, related_name="lessons"
    )
    title = models.CharField(max_length=LONGEST_TITLE)
    day = models.DateField(default=timezone.localdate)
    minutes = models.PositiveSmallIntegerField(default=45)
    teams = models.PositiveSmallIntegerField(default=3)
    game = models.CharField(max_length=20)
    # What the teacher chose in the game's own set-up form.
    options = models.JSONField(default=dict)
    question_set = models.ForeignKey(QuestionSet, models.SET_NULL, null=True, related_name="+")
    # How many questions; 0 leaves the part out.
    warm_up = models.PositiveSmallIntegerField(default=3)
    recap = models.PositiveSmallIntegerField(default=5)
    when_short = models.CharField(max_length=10, choices=WhenShort, default=WhenShort.CIRCLE)
    # Choices set by hand, which refitting leaves alone. A game's own fields are "GAME.NAME".
    picked = models.JSONField(default=dict)
    # The plan page that made it, so that Back or a double tap makes no second one.
    form_key = models.CharField(max_length=16, blank=True, default="")

    part = models.CharField(max_length=10, choices=LessonPart, default=LessonPart.PLANNED)
    room = models.ForeignKey(Room, models.CASCADE, null=True, related_name="lessons")
    # From its beginning. It leads the room, and is on the board for the summary.
    activity = models.OneToOneField(Activity, models.SET_NULL, null=True, related_name="lesson")
    # In a plan, a saved game to go on with.
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="+")
    begun_at = models.DateTimeField(null=True)
    # The bell.
    ends_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)
    # The answer log's last key when it began and when it ended. Times fail if the clock is set.
    log_start = models.BigIntegerField(default=0)
    log_end = models.BigIntegerField(null=True)
    assignment = models.ForeignKey(Assignment, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["day", "pk"]

    def __str__(self) -> str:
        return f"{self.title}, {self.day}"

    def get_absolute_url(self) -> str:
        return reverse("lessons:lesson", args=[self.pk])

    @property
    def is_running(self) -> bool:
        return self.part not in (LessonPart.PLANNED, LessonPart.SUMMARY)

    @property
    def can_be_replanned(self) -> bool:
        """Whether it has begun, but nothing has been played in it."""
        gathering = LessonPart.GATHERING
        return self.part == gathering and not self.parts_left.exclude(part=gathering).exists()

    @property
    def previous_part(self) -> LessonPart | None:
        """The part to which a step back leads, if there is one."""
        if self.part == LessonPart.SUMMARY and self._has_successor():
            return None
        earlier = LessonPart.values[: LessonPart.values.index(self.part)]
        left = self.parts_left.filter(part__in=earlier).last()
        return LessonPart(left.part) if left else None

    def _has_successor(self) -> bool:
        """Whether another lesson is under way in its room, or has had answers there since."""
        since = models.Q(ended_at=None) | models.Q(log_end__gt=self.log_end or 0)
        return (
            Lesson.objects.filter(since, room=self.room_id)
            .exclude(part=LessonPart.PLANNED)
            .exists()
        )

    def has_begun(self) -> bool:
        """As stored, since another window may have begun it. Call it while writing: it locks."""
        stored = Lesson.objects.select_for_update(no_key=True).filter(pk=self.pk or 0).first()
        return stored is not None and stored.part != LessonPart.PLANNED

    def before_the_bell(self, minutes: float) -> datetime:
        assert self.ends_at is not None
        return self.ends_at - timedelta(minutes=minutes)

    def shares(self) -> dict[LessonPart, int]:
        """The minutes of each part that it has. The game gets what the others leave."""
        minutes = {
            LessonPart.GATHERING: GATHERING_MINUTES,
            LessonPart.WARM_UP: math.ceil(self.warm_up * QUESTION_SECONDS / 60),
            LessonPart.GAME: 0,
            LessonPart.RECAP: math.ceil(self.recap * QUESTION_SECONDS / 60),
            LessonPart.SUMMARY: SUMMARY_MINUTES,
        }
        minutes[LessonPart.GAME] = max(1, self.minutes - sum(minutes.values()))
        return {part: share for part, share in minutes.items() if share}

    def minutes_after(self, part: str) -> int:
        later = LessonPart.values[LessonPart.values.index(part) + 1 :]
        return sum(share for each, share in self.shares().items() if each in later)

    @property
    def host(self) -> Host:
        return hosts()[self.game]

    @property
    def saved_game(self) -> Table | None:
        return self.table if self.table and not self.table.over else None

    def is_assigned(self) -> bool:
        """Whether its practice is assigned, and has not been withdrawn or lost its set."""
        return Assignment.objects.standing().filter(pk=self.assignment_id or 0).exists()

    @property
    def running_room(self) -> Room:
        """The room of a lesson that has begun."""
        assert self.room is not None
        return self.room


class PartLeft(models.Model):
    """A part of a lesson as the teacher left it, so that she can go back to it."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="parts_left")
    part = models.CharField(max_length=10, choices=LessonPart)
    # What was on the board.
    activity = models.ForeignKey(Activity, models.SET_NULL, null=True, related_name="+")
    # The lesson's game at that moment.
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="+")
    # The quizzes that leaving ended.
    ended = models.ManyToManyField(Quiz, related_name="ended_by")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.part


class Participant(models.Model):
    """A child who was in the room when the lesson ended. It holds no name, so erasing is whole."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="participants")
    pupil = models.ForeignKey(Pupil, models.CASCADE, null=True, related_name="+")
    # Only for a child who is not on the class list.
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    team = models.ForeignKey(Team, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return str(self.pupil or self.member)
