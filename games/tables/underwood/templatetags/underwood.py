from django import template
from django.utils.safestring import SafeString

from games.tables.underwood.prizes import KeyFaces
from vedaclass.ui.jinja import render_macro

register = template.Library()


@register.simple_tag
def key(faces: KeyFaces, card: str, stands_for: str = "") -> SafeString:
    return render_macro("underwood/components.html", "key", faces, card, stands_for)


@register.simple_tag
def keys(faces: KeyFaces, cards: str) -> SafeString:
    return render_macro("underwood/components.html", "keys", faces, cards)
