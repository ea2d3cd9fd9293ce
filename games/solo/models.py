from django.db import models

from quiz.practice.models import Assignment
from vedaclass.school.models import Pupil


class BestRace(models.Model):
    """A pupil's best time in one assignment's matching race. No page shows it to anyone else."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="+")
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="+")
    tenths = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["pupil", "assignment"], name="one_best")]

    def __str__(self) -> str:
        return str(self.seconds)

    @property
    def seconds(self) -> float:
        return self.tenths / 10
