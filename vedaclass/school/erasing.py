"""Erasing a pupil or a class for good, with the copies of a name that no foreign key reaches."""

from django.db import connection

from vedaclass.backups.erasures import erased_marks, note_erased
from vedaclass.backups.scrubbing import NO_NAME, finish_erasing, spellings
from vedaclass.database import writing
from vedaclass.rooms.models import Member, Room, Team
from vedaclass.school.models import Pupil, SchoolClass
from vedaclass.school.names import same


def erase(subject: Pupil | SchoolClass) -> bool:
    """From the database and the kept backups. False if a backup is still to be reached."""
    with writing():
        pupils = [] if isinstance(subject, Pupil) else subject.pupils.all()
        marks = [subject.marks, *(pupil.marks for pupil in pupils)]
        _delete(subject)
        note_erased(marks)
    empty_the_journal()
    return finish_erasing()


def erase_again() -> None:
    """Erases those whom a restore has just brought back. Call it while writing."""
    if marks := erased_marks():
        subjects: list[Pupil | SchoolClass] = [*Pupil.objects.all(), *SchoolClass.objects.all()]
        for subject in subjects:
            if not marks.isdisjoint(subject.marks.split()):
                _delete(subject)


def _delete(subject: Pupil | SchoolClass) -> None:
    """`vedaclass.backups.scrubbing` does the same to a backup, and must be kept in step."""
    pupils = [subject] if isinstance(subject, Pupil) else subject.pupils.all()
    school_class = subject.school_class if isinstance(subject, Pupil) else subject
    joined = Room.objects.filter(pk__in=Member.objects.filter(pupil__in=pupils).values("room"))
    for room in joined | school_class.rooms.all():
        room.announce()
    joined.filter(solo=True).delete()
    if isinstance(subject, Pupil):
        _erase_name(subject)
    subject.delete()


def _erase_name(pupil: Pupil) -> None:
    """A child may have typed the name to join a lesson, or played as a team of one."""
    names = spellings(pupil.name)
    typed = Member.objects.filter(room__school_class=pupil.school_class, pupil=None)
    typed.filter(name__in=[each.name for each in typed if same(each.name) in names]).delete()
    teams = Team.with_retired.filter(room__school_class=pupil.school_class)
    teams.filter(name__in=[t.name for t in teams if same(t.name) in names]).update(name=NO_NAME)
    answers = pupil.school_class.answers
    logged = answers.values_list("team", flat=True).distinct()
    answers.filter(team__in=[team for team in logged if same(team) in names]).update(team=NO_NAME)


def empty_the_journal() -> None:
    """SQLite overwrites deleted rows, but their older pages lie in its journal until this."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
