"""Compiles each folder's `locale/*ru.po` on start, so that gettext need not be installed."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import polib
from django.conf import settings
from django.utils import translation

from vedaclass.folders import ROOT

PACKAGES = ("vedaclass", "quiz", "games")
_PLURALS = (
    "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : "
    "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"
)


def catalogue_files() -> list[Path]:
    return sorted(file for name in PACKAGES for file in (ROOT / name).glob("**/locale/*ru.po"))


def install_russian() -> None:
    catalogue = polib.POFile()
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": _PLURALS}
    for file in catalogue_files():
        catalogue.extend(polib.pofile(str(file), encoding="utf-8"))
    # The installation may be read-only. A full disk leaves the site in English, but running.
    with suppress(OSError), TemporaryDirectory(prefix="vedaclass-") as folder:
        messages = Path(folder, "ru", "LC_MESSAGES")
        messages.mkdir(parents=True)
        catalogue.save_as_mofile(str(messages / "django.mo"))
        # Django reads a language's catalogues when it is first used, and keeps them.
        settings.LOCALE_PATHS = [folder]
        with translation.override("ru"):
            settings.LOCALE_PATHS = []
