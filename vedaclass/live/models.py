import secrets
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, NamedTuple, Self, cast

from django.apps import apps
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from vedaclass import rows
from vedaclass.database import writing
from vedaclass.live.activities import Activity, Agenda
from vedaclass.live.announcing import announce
from vedaclass.look.colours import Colour
from vedaclass.school.models import LONGEST_NAME, Pupil, SchoolClass, Teacher

CODE_DIGITS = 6
LONGEST_TEAM_NAME = 20


def free_code(among: "models.QuerySet[Any] | None" = None, field: str = "code") -> str:
    """Digits that no room has as its code, or that no row `among` these has in `field`."""
    among = Room.objects.all() if among is None else among
    while True:
        code = str(10 ** (CODE_DIGITS - 1) + secrets.randbelow(9 * 10 ** (CODE_DIGITS - 1)))
        if not among.filter(**{field: code}).exists():
            return code


def spaced(code: str) -> str:
    return f"{code[:3]}\N{NO-BREAK SPACE}{code[3:]}" if code else ""


class Headcount(NamedTuple):
    phones: int
    waiting: int


class Room(models.Model):
    """A board, its teams and their phones. They stay while games and quizzes come and go."""

    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="rooms")
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, null=True, related_name="rooms")
    # Empty while the room rests between lessons: see `forgetting`.
    code = models.CharField(max_length=CODE_DIGITS, blank=True, db_index=True)
    locked = models.BooleanField(default=False)
    # A pupil playing alone against bots: nobody can join, and no teacher is watching.
    solo = models.BooleanField(default=False)
    # The model's label, such as "tables.Table", since games and quizzes import this module.
    activity_kind = models.CharField(max_length=40, blank=True)
    activity_id = models.BigIntegerField(null=True)
    # What leads from one activity to the next, such as a lesson: a model with `agenda()`.
    agenda_kind = models.CharField(max_length=40, blank=True, default="")
    agenda_id = models.BigIntegerField(null=True)
    # When the activity next acts by itself: a timer's end or a bot's turn.
    due_at = models.DateTimeField(null=True, db_index=True)
    used_at = models.DateTimeField(default=timezone.now)
    # The teacher's own phone, and the one-time code by which it asks: see `pairing`.
    desk_device = models.CharField(max_length=64, blank=True)
    desk_code = models.CharField(max_length=CODE_DIGITS, blank=True, db_index=True)
    desk_code_until = models.DateTimeField(null=True)

    _roll: list["Member"] | None = None

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["code"], condition=~Q(code=""), name="one_room_a_code")
        ]

    def __str__(self) -> str:
        return f"Room {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("live:screen", args=[self.pk, "board"])

    @classmethod
    def open(cls, teacher: Teacher, school_class: SchoolClass | None = None) -> Self:
        with writing():
            return cls.objects.create(teacher=teacher, school_class=school_class, code=free_code())

    @property
    def spaced_code(self) -> str:
        return spaced(self.code)

    def reopen(self) -> None:
        """Gives a resting room a new code. Any change does the same."""
        if not (self.code or self.solo):
            with self.changing():
                pass

    @contextmanager
    def changing(self) -> Iterator[None]:
        """One change at a time in a room. It is saved, and shown on every screen once committed."""
        with writing():
            rows.refresh(self, lock=True)
            yield
            if not (self.code or self.solo):
                self.code = free_code()
            self.used_at = timezone.now()
            rows.update(self)
            self.announce()

    def announce(self, only: Collection[str] | None = None) -> None:
        """Repaints the screens after the commit: all, or "board", "desk", "team:3", "member:7"."""
        announce(self.pk, only)

    def activity(self) -> Activity | None:
        return cast("Activity | None", self._own(self.activity_kind, self.activity_id))

    def agenda(self) -> Agenda | None:
        leader = self._own(self.agenda_kind, self.agenda_id)
        return cast("Agenda", leader.agenda()) if leader else None

    def follow(self, leader: models.Model | None) -> None:
        """Call it while `changing`. None leaves the room with no agenda."""
        self.agenda_kind, self.agenda_id = (leader._meta.label, leader.pk) if leader else ("", None)

    def _own(self, kind: str, pk: int | None) -> Any:
        if pk is None:
            return None
        found = rows.first(apps.get_model(kind)._default_manager, pk=pk, room=self.pk)
        if found is not None:
            found.room = self
        return found

    def is_showing(self, activity: models.Model) -> bool:
        return (self.activity_kind, self.activity_id) == (activity._meta.label, activity.pk)

    def show(self, activity: models.Model) -> None:
        """Call it while `changing`."""
        self.activity_kind, self.activity_id, self.due_at = activity._meta.label, activity.pk, None
        self.find_teams()

    def show_lobby(self) -> None:
        """Call it while `changing`. What was being played stays stored, and can be resumed."""
        self.activity_kind, self.activity_id, self.due_at = "", None, None

    def find_teams(self) -> None:
        """Puts each child who has no team in the smallest one. Call it while `changing`."""
        members = list(self.members.admitted())
        teams: dict[int | None, list[Member]] = {
            team.pk: [each for each in members if each.team_id == team.pk]
            for team in self.teams.filter(is_bot=False)
        }
        loose = [each for each in members if each.team_id is None] if teams else []
        secrets.SystemRandom().shuffle(loose)
        # Phones go first, so that as many teams as possible have one.
        for member in sorted(loose, key=lambda each: not each.device):
            sizes = {pk: (len(its), sum(bool(m.device) for m in its)) for pk, its in teams.items()}
            member.team_id = min(sizes, key=sizes.__getitem__)
            teams[member.team_id].append(member)
        Member.objects.bulk_update(loose, ["team"])

    def everyone(self) -> list["Member"]:
        """Those waiting to be let in too."""
        return rows.select(Member.objects, room=self.pk) if self._roll is None else self._roll

    def call_the_roll(self) -> None:
        """For a copy of the room that is only looked at: `everyone` is read this once."""
        self._roll = self.everyone()

    def headcount(self) -> Headcount:
        everyone = self.everyone()
        return Headcount(
            phones=sum(each.admitted and bool(each.device) for each in everyone),
            waiting=sum(not each.admitted for each in everyone),
        )

    def wake_in(self, seconds: float | None) -> None:
        """Call it while `changing`. None cancels."""
        self.due_at = None if seconds is None else timezone.now() + timedelta(seconds=seconds)


class PlayingTeams(models.Manager["Team"]):
    def get_queryset(self) -> models.QuerySet["Team"]:
        return super().get_queryset().filter(retired=False)


class Team(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="teams")
    name = models.CharField(max_length=LONGEST_TEAM_NAME)
    colour = models.CharField(max_length=10, choices=Colour)
    # A bot plays for it, so no child is put in it.
    is_bot = models.BooleanField(default=False)
    # A team is never deleted, since stored games hold seats for it. `room.teams` leaves these out.
    retired = models.BooleanField(default=False)

    objects = PlayingTeams()
    with_retired = models.Manager["Team"]()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class MemberQuerySet(models.QuerySet["Member"]):
    def admitted(self) -> Self:
        return self.filter(admitted=True)

    def with_phones(self) -> Self:
        return self.admitted().exclude(device="")


class Member(models.Model):
    """A child in the room, with a phone or without."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="members")
    name = models.CharField(max_length=LONGEST_NAME)
    pupil = models.ForeignKey(Pupil, models.CASCADE, null=True, related_name="+")
    team = models.ForeignKey(Team, models.SET_NULL, null=True, related_name="members")
    # A digest of the phone's cookie; empty for a child with no phone.
    device = models.CharField(max_length=64, blank=True, db_index=True)
    admitted = models.BooleanField(default=True)
    spoke_at = models.DateTimeField(null=True)

    objects = MemberQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class DeskRequest(models.Model):
    """A phone that asks to be the desk. Only that phone is shown the number."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="desk_requests")
    device = models.CharField(max_length=64, db_index=True)
    number = models.CharField(max_length=CODE_DIGITS)

    def __str__(self) -> str:
        return f"Desk request {self.pk}"
