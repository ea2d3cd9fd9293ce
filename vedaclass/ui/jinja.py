"""Jinja2 for live screens and their components, which lie in each app's `jinja2` folder."""

from collections.abc import Callable, Hashable, MutableMapping
from functools import lru_cache
from typing import Any

from django.template import defaultfilters, engines
from django.template.loader import render_to_string
from django.templatetags import static as static_files
from django.urls import reverse
from django.utils import translation
from django.utils.html import format_html
from django.utils.safestring import SafeString
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from vedaclass.richtext.parsing import is_rich
from vedaclass.richtext.text import readable, seen_length
from vedaclass.ui.mascots import mascot
from vedaclass.ui.translations import is_informal


class FlatEnvironment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja2 walks its usual ChainMap at every import, which was a seventh of a screen's time.
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> Environment:
    options.update(undefined=StrictUndefined, cache_size=-1)
    env = FlatEnvironment(
        **options, extensions=["jinja2.ext.i18n"], trim_blocks=True, lstrip_blocks=True
    )
    env.install_gettext_translations(translation, newstyle=True)  # type: ignore[attr-defined]
    env.globals.update(url=url, static=static, icon=icon, get_language=translation.get_language)
    env.globals.update(_=_translate, cached=cached, mascot=mascot)
    env.filters.update(
        picture_url=picture_url,
        readable=readable,
        seen_length=seen_length,
        date=defaultfilters.date,
        slugify=defaultfilters.slugify,
        truncatechars=defaultfilters.truncatechars,
    )
    env.tests.update(rich=is_rich)
    return env


def _translate(message: str, /, **values: Any) -> Markup:
    """As Jinja2's own `_`, which copies the whole context when called in a block or a loop."""
    text = Markup(translation.gettext(message))
    return text % values if "%" in text else text


def cached(macro: Callable[..., Markup], *args: Hashable) -> Markup:
    """Calls an imported macro once for each language and arguments: plain values, never rows."""
    return _drawn((translation.get_language(), is_informal.get()), macro, *args)


@lru_cache(maxsize=2048)
def _drawn(speech: tuple[str, bool], macro: Callable[..., Markup], *args: Hashable) -> Markup:
    return macro(*args)


def render(template: str, context: dict[str, Any]) -> SafeString:
    return SafeString(render_to_string(template, context, using="jinja2"))


def render_macro(template: str, name: str, /, *args: Any, **kwargs: Any) -> SafeString:
    """One component, for a Django template tag."""
    module = engines["jinja2"].env.get_template(template).module  # type: ignore[attr-defined]
    return SafeString(getattr(module, name)(*args, **kwargs))


@lru_cache(maxsize=4096)
def url(name: str, *args: int | str) -> str:
    return reverse(name, args=args)


def picture_url(name: str) -> str:
    return url("picture", name)


@lru_cache(maxsize=512)
def static(name: str) -> str:
    return static_files.static(name)


@lru_cache
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("ui/icons.svg"),
        name,
    )
