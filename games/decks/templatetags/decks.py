from django import template
from django.utils.safestring import SafeString

from games.decks.faces import Face
from vedaclass.ui.jinja import render_macro

register = template.Library()


@register.simple_tag
def card(face: Face) -> SafeString:
    return render_macro("decks/components.html", "card", face)
