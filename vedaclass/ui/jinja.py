"""Jinja2 for live screens and their components, which lie in each app's `jinja2` folder."""

from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.safestring import SafeString
from jinja2 import Environment, StrictUndefined

from vedaclass.ui.templatetags.ui import icon, picture_url, static


def environment(**options: Any) -> Environment:
    options["undefined"] = StrictUndefined
    env = Environment(
        **options, extensions=["jinja2.ext.i18n"], trim_blocks=True, lstrip_blocks=True
    )
    env.install_gettext_translations(translation, newstyle=True)  # type: ignore[attr-defined]
    env.globals.update(url=url, static=static, icon=icon)
    env.filters.update(picture_url=picture_url)
    return env


@lru_cache(maxsize=4096)
def url(name: str, *args: int | str) -> str:
    return reverse(name, args=args)


def render(template: str, context: dict[str, Any]) -> SafeString:
    return SafeString(render_to_string(template, context, using="jinja2"))
