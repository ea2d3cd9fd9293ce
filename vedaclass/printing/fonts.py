"""Which font prints each character. One that no font has is printed as its code, never dropped."""

import os
import unicodedata
from functools import cache
from html import escape
from itertools import groupby
from pathlib import Path

import font_source_sans_pro
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from vedaclass.language.letters import visible

REGULAR, BOLD = "SourceSansPro-Regular", "SourceSansPro-Bold"
SOFT_HYPHEN = "\u00ad"
_WINDOWS = Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"
# Opened only when a text needs them.
SYSTEM_FONTS = (
    *(_WINDOWS / name for name in ("seguisym.ttf", "seguiemj.ttf", "msyh.ttc", "malgun.ttf")),
    Path("/System/Library/Fonts/Supplemental/Arial Unicode.ttf"),
    Path("/System/Library/Fonts/Apple Symbols.ttf"),
    Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"),
    Path("/usr/share/fonts/truetype/ancient-scripts/Symbola_hint.ttf"),
    Path("/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf"),
)
# Every PDF reader has these two.
_BUILT_IN = ("Symbol", "ZapfDingbats")
_LOOK_ALIKES = str.maketrans("\u2011\u2009\u202f", "-\u00a0\u00a0")

_OURS = [
    TTFont(name, Path(font_source_sans_pro.__file__).parent / "files" / f"{name}.ttf")
    for name in (REGULAR, BOLD)
]
for _font in _OURS:
    pdfmetrics.registerFont(_font)
pdfmetrics.registerFontFamily(REGULAR, REGULAR, BOLD, REGULAR, BOLD)


def markup(text: object, line_breaks: int = 0) -> str:
    """Any text as a Paragraph must be given it. Further line breaks become spaces."""
    parts = []
    for font, signs in groupby(as_printed(str(text)), _font_for):
        run = escape("".join(signs))
        parts.append(f'<font name="{font}">{run}</font>' if font else run)
    return "".join(parts).replace("\n", "<br/>", line_breaks)


def runs_of(text: str, usual: str) -> list[tuple[str, str]]:
    """A line's runs of characters, each with the font that prints it."""
    runs = groupby(as_printed(text).replace(SOFT_HYPHEN, ""), _font_for)
    return [(font or usual, "".join(signs)) for font, signs in runs]


def as_printed(text: str) -> str:
    runs = groupby(_cleaned(text), lambda sign: _font_for(sign) is None)
    return "".join(
        " ".join(f"[U+{ord(sign):04X}]" for sign in signs) if lacking else "".join(signs)
        for lacking, signs in runs
    )


def unprintable(text: str) -> list[str]:
    """The characters that are printed as their codes."""
    return [sign for sign in dict.fromkeys(_cleaned(text)) if _font_for(sign) is None]


def _cleaned(text: str) -> str:
    lines = unicodedata.normalize("NFC", text).translate(_LOOK_ALIKES).split("\n")
    return "\n".join(SOFT_HYPHEN.join(map(visible, line.split(SOFT_HYPHEN))) for line in lines)


def _font_for(sign: str) -> str | None:
    """The font for a character, or "" for our own."""
    if sign.isspace() or sign == SOFT_HYPHEN or _has(_OURS[0], sign):
        return ""
    # Set letter by letter, Arabic and Hebrew would come out backwards.
    if unicodedata.bidirectional(sign) in ("R", "AL"):
        return None
    for file in SYSTEM_FONTS:
        if (font := _opened(file)) and _has(font, sign):
            return str(font.fontName)
    encodings = ((name, pdfmetrics.getFont(name).encName) for name in _BUILT_IN)
    return next((name for name, encoding in encodings if sign.encode(encoding, "ignore")), None)


def _has(font: TTFont, sign: str) -> bool:
    return bool(font.face.charToGlyph.get(ord(sign)))


@cache
def _opened(file: Path) -> TTFont | None:
    if not file.is_file():
        return None
    try:
        font = TTFont(file.stem.replace(" ", ""), file)
    except (TTFError, OSError):
        return None
    pdfmetrics.registerFont(font)
    return font
