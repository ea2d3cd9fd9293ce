"""Russian comes straight from each folder's `locale/ru.po`: no gettext, and nothing to compile."""

import gettext
import io
from pathlib import Path

import polib
from django.utils.translation import trans_real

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
    compiled = gettext.GNUTranslations(io.BytesIO(catalogue.to_binary()))
    trans_real.translation("ru").merge(compiled)
