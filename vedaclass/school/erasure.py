"""Erasing a pupil or a class for good. Other apps erase their copies on `pre_erase`."""

from django.db import connection
from django.utils.translation import gettext_lazy as _

from vedaclass.database import writing
from vedaclass.school.marks import erased_marks, note_erased
from vedaclass.school.models import Pupil, SchoolClass
from vedaclass.school.signals import post_erase, pre_erase

NOT_ERASED_YET = _(
    "What was erased is still in a backup that could not be changed. "
    "Close any program that has a backup open, and VedaClass will finish by itself."
)


def erase(subject: Pupil | SchoolClass) -> bool:
    """Erases from the database and the backups. False if a backup is still to be cleaned."""
    with writing():
        pupils = [] if isinstance(subject, Pupil) else subject.pupils.all()
        marks = [subject.marks, *(pupil.marks for pupil in pupils)]
        _delete(subject)
        note_erased(marks)
    empty_the_journal()
    return all(finished for receiver, finished in post_erase.send(type(subject)))


def erase_again() -> None:
    """Erases those whom a restore has just brought back. Call it while writing."""
    if marks := erased_marks():
        subjects: list[Pupil | SchoolClass] = [*Pupil.objects.all(), *SchoolClass.objects.all()]
        for subject in subjects:
            if not marks.isdisjoint(subject.marks.split()):
                _delete(subject)


def _delete(subject: Pupil | SchoolClass) -> None:
    pre_erase.send(type(subject), subject=subject)
    subject.delete()


def empty_the_journal() -> None:
    """SQLite overwrites deleted rows, but their older pages lie in its journal until this."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
