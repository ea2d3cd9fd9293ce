"""Templates that are rendered once and kept, for screens that are drawn again at every move."""

import re
from collections.abc import Hashable, Mapping
from functools import lru_cache

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import get_language

# Nothing that people type can pass for one, since their text is escaped.
_GAP = re.compile(r"<gap:(\w+)>")


def kept(name: str, gaps: Mapping[str, str] | None = None, /, **values: Hashable) -> SafeString:
    """The template on one line. It is rendered once for each language and set of `values`.

    `gaps` are texts that may differ every time. The template may print one or ask whether it is
    empty, and no more: it is given a stand-in, which the text replaces afterwards.
    """
    texts = {gap: text for gap, text in (gaps or {}).items() if text}
    pieces = list(_pieces(name, get_language(), tuple(texts), **values))
    for place in range(1, len(pieces), 2):
        text = texts[pieces[place]]
        pieces[place] = text if isinstance(text, SafeString) else escape(text)
    return SafeString("".join(pieces))


@lru_cache(maxsize=2048, typed=True)
def _pieces(
    name: str, language: str, gaps: tuple[str, ...], /, **values: Hashable
) -> tuple[str, ...]:
    """HTML, a gap's name, HTML again, and so on."""
    stand_ins = {gap: SafeString(f"<gap:{gap}>") for gap in gaps}
    return tuple(_GAP.split(on_one_line(render_to_string(name, {**values, **stand_ins}))))


@lru_cache(maxsize=2048)
def kept_url(name: str, pk: int) -> str:
    """As `reverse`, for an address that every snapshot has."""
    return reverse(name, args=[pk])


def on_one_line(html: str) -> str:
    """With no indentation either, which is much of a template's weight."""
    if "\n" not in html and "\r" not in html:
        return html
    return " ".join(filter(None, map(str.lstrip, html.replace("\r", "\n").split("\n"))))
