"""The teacher and the set that a command line names."""

import re

from django.core.management import CommandError
from django.db.models import QuerySet

from vedaclass.school.content import ContentType
from vedaclass.school.models import Teacher
from vedaclass.school.teachers.accounts import changing_accounts, first_teacher, teacher_named


def named_teacher(name: str) -> Teacher:
    if teacher := teacher_named(name):
        return teacher
    names = ", ".join(Teacher.objects.order_by("pk").values_list("username", flat=True))
    raise CommandError(f"No teacher is named “{name}”. The teachers are: {names or 'none yet'}.")


def owner_named(name: str | None) -> Teacher:
    """With no name, the first teacher.

    Before the first run there is none. Whoever sets VedaClass up then takes this one over.
    """
    if name:
        return named_teacher(name)
    with changing_accounts():
        return first_teacher() or Teacher.objects.create_user("Teacher")


def named_set(among: QuerySet[ContentType], name: str, noun: str = "set") -> ContentType:
    """By its number, or its title in any case. A teacher's set goes before a starter set."""
    if re.fullmatch("[0-9]{1,15}", name) and (numbered := among.filter(pk=int(name)).first()):
        return numbered
    found = [each for each in among if each.title.casefold() == name.strip().casefold()]
    found = [each for each in found if not each.is_starter] or found
    if len(found) == 1:
        return found[0]
    listed = "; ".join(f"{each.pk} “{each.title}”" for each in found or among[:20]) or "none"
    if found:
        raise CommandError(f"Several {noun}s have this title. Give the number of one: {listed}.")
    raise CommandError(f"No {noun} has the title or number “{name}”. The {noun}s are: {listed}.")
