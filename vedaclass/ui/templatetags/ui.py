from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.templatetags import static as static_files
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from vedaclass.ui import keeping
from vedaclass.ui.menu import MenuItem, menu_at

register = template.Library()


@register.simple_tag
@lru_cache(maxsize=512)
def static(name: str) -> str:
    """In place of Django's, which works the address out for every snapshot."""
    return static_files.static(name)


@register.simple_tag
def kept(name: str, /, **values: Hashable) -> SafeString:
    """As `include … only`, but rendered once for these values, which must be plain."""
    return keeping.kept(name, **values)


register.simple_tag(keeping.kept_url)


@register.simple_tag
@lru_cache
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("ui/icons.svg"),
        name,
    )


@register.filter
@lru_cache(maxsize=4096)
def picture_url(name: str) -> str:
    return reverse("picture", args=[name])


@register.simple_tag(takes_context=True)
def menu(context: template.Context) -> list[MenuItem]:
    return menu_at(context["request"].path)
