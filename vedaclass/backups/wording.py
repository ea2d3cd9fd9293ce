"""How a backup is named and described to a teacher."""

from django.utils import timezone
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from vedaclass.backups.archive import SUFFIX
from vedaclass.backups.manifest import Manifest

SIGN_IN_AS_THEN = _("The backup is restored. Sign in with the name and password that you had then.")


def file_name_for_today() -> str:
    return f"backup-{timezone.localtime():%Y-%m-%d-%H%M}{SUFFIX}"


def summary(manifest: Manifest) -> object:
    return format_lazy(
        _("Backup of {date}. Teachers: {teachers}, classes: {classes}, pupils: {pupils}."),
        date=f"{timezone.localtime(manifest.made_at):%Y-%m-%d %H:%M}",
        **manifest.people,
    )
