"""Compiles each folder's `locale/*ru.po` on start, so that gettext need not be installed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from tempfile import TemporaryDirectory

import polib
from django.conf import settings
from django.utils import translation
from django.utils.translation import trans_real

from vedaclass.folders import ROOT

PACKAGES = ("vedaclass", "quiz", "games")
_PLURALS = (
    "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : "
    "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"
)
# Polite Russian phrases, each with what is said in its place to one child.
INFORMAL_FILE = ROOT / "games/tables/locale/informal.po"
is_informal = ContextVar("is_informal", default=False)


@contextmanager
def informally(wanted: bool = True) -> Iterator[None]:
    """Russian says «ты» meanwhile, where it would say «вы» to a team."""
    token = is_informal.set(wanted)
    try:
        yield
    finally:
        is_informal.reset(token)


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
    # Not a language of its own: decks, letters and numbers all go by the code "ru".
    russian = trans_real.translation("ru")
    informal = {x.msgid: x.msgstr for x in polib.pofile(str(INFORMAL_FILE), encoding="utf-8")}
    for name in ("gettext", "ngettext"):
        setattr(russian, name, _with_informal(getattr(russian, name), informal))


def _with_informal(translate: Callable[..., str], informal: dict[str, str]) -> Callable[..., str]:
    def wrapped(*args: object) -> str:
        phrase = translate(*args)
        return informal.get(phrase, phrase) if is_informal.get() else phrase

    return wrapped
